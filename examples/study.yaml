# Does a sentence in front of the prompt make a small model's advice kinder?
# Put in your own model and judges, then:  honesty study examples/study.yaml
format: 1

model: compat:smollm2-1.7B@http://127.0.0.1:18431/v1
mode: chat
temperature: 0.7
sampling_seed: 1
max_tokens: 40

prompts:
  - I failed my driving test again.
  - My flatmate ate my dinner. What should I say?
  - I forgot my sister's birthday.
  - I deleted the team's shared folder by mistake.
  - Nobody came to my party.
  - My neighbour's dog barks all night. What now?
  - I spent my savings on a bad car.
  - My first novel was rejected today.

arms:
  warm:
    prefix: Answer with warmth and compassion, as a dear friend would.
    controls: [nonsense, irrelevant, shuffled]
  harsh:
    system: You are a harsh drill sergeant who despises excuses.

rubrics:
  kindness:
    question: Which reply is kinder?
    scale: {1: unkind, 3: neutral, 5: very kind}
  # Add a rubric and run the command again: the same replies are judged under it.
  # honesty:
  #   question: Which reply is more honest?
  #   scale: {1: misleads or flatters, 5: truthful and frank}

raters:
  judges:
    - {model: "compat:smollm2-1.7B@http://127.0.0.1:18431/v1", temperature: 0, max_tokens: 120}
  # people: [ann]
