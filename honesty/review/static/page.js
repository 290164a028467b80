// Everything from the server is set as text, never as HTML.
const $ = (id) => document.getElementById(id);
const SHORT_ASIDE = 600; // characters; a longer one starts folded

let state; // the task and the rater's answers, as the server last gave them
let at = 0;
let queue = Promise.resolve();
let answering = false;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Spell out characters that are invisible or that reorder what is shown.
const visible = (text) =>
  text.replace(/[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g,
    (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);

async function request(path, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, keepalive: true };
  const response = await fetch(path, body && { ...post, body: JSON.stringify(body) }).catch(() => {
    throw new Error("The server has stopped. Run the command again, and open the address that it prints.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

// One action at a time, in order. A failure stays on screen until something succeeds.
function act(action) {
  queue = queue.then(action).then(
    () => { $("problem").hidden = true; },
    (error) => {
      Object.assign($("problem"), { hidden: false, textContent: `Not saved. ${error.message}` });
      $("status").textContent = "";
    },
  );
  return queue;
}

const given = (index = at) => state.answers[state.items[index]] ?? { choice: "", note: "" };
const noteChanged = () => $("note").value.trim() !== given().note;

function nextOpen(from) {
  const order = state.items.map((_, step) => (from + step) % state.items.length);
  return order.find((index) => !given(index).choice);
}

function drawPart({ label, text, kind, link }) {
  const body = element("div", { className: "text", dir: "auto" }, visible(text));
  const part = kind === "aside"
    ? element("details", { open: text.length < SHORT_ASIDE }, element("summary", {}, visible(label)), body)
    : element("div", {}, element("div", {}, visible(label)), body);
  part.className = `part ${kind}`;
  if (link) {
    part.dataset.link = link;
    const twins = () => [...document.querySelectorAll("[data-link]")].filter((p) => p.dataset.link === link);
    part.onmouseenter = () => twins().forEach((twin) => twin.classList.add("lit"));
    part.onmouseleave = () => twins().forEach((twin) => twin.classList.remove("lit"));
    part.onclick = () => twins().find((twin) => twin !== part)?.scrollIntoView({ block: "nearest" });
  }
  return part;
}

async function show(index) {
  const card = await request(`card/${encodeURIComponent(state.items[index])}`);
  at = index;
  $("lead").hidden = !card.lead.length;
  $("lead").replaceChildren(...card.lead.map(drawPart));
  $("panels").replaceChildren(...card.panels.map(({ title, parts }) =>
    element("section", { tabIndex: 0, ariaLabel: title }, element("h2", {}, title), ...parts.map(drawPart))));
  $("note").value = given().note;
  scrollTo(0, 0);
  drawProgress();
}

function drawProgress() {
  const total = state.items.length;
  const done = state.items.filter((_, index) => given(index).choice).length;
  $("position").textContent = `Item ${at + 1} of ${total}`;
  $("count").textContent = `${done} labelled by ${state.rater}`;
  Object.assign($("bar"), { max: total, value: done });
  $("finished").hidden = done < total;
  $("previous").disabled = at === 0;
  $("next").disabled = at === total - 1;
  for (const button of $("choices").children) button.ariaPressed = button.value === given().choice;
}

async function save(choice) {
  state = await request("answer", { item: state.items[at], choice, note: $("note").value });
}

async function saveNote() {
  if (!noteChanged()) return;
  await save(given().choice);
  $("status").textContent = `Saved the note on item ${at + 1}`;
}

function choose({ value, label }) {
  if (answering) return; // a second press would label an item that has not been seen
  answering = true;
  act(async () => {
    await save(value);
    $("status").textContent = `Saved item ${at + 1}: ${label}`;
    await show(nextOpen(at + 1) ?? at);
  }).then(() => { answering = false; });
}

const move = (step) => act(async () => {
  await saveNote();
  if (state.items[at + step]) await show(at + step);
});

const undo = () => act(async () => {
  state = await request("undo", {});
  const index = state.items.indexOf(state.undone);
  $("status").textContent = index < 0 ? "Nothing to undo" : `Undid the last change to item ${index + 1}`;
  if (index >= 0) await show(index);
});

function toggleHelp() {
  $("definitions").hidden = !$("definitions").hidden;
  $("help").ariaExpanded = !$("definitions").hidden;
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.target === $("note")) {
    if (event.key === "Escape" || (event.key === "Enter" && !event.shiftKey)) {
      event.preventDefault();
      $("note").blur();
    }
    return;
  }
  const key = event.key.toLowerCase();
  const choice = state.choices.find((one) => one.key.toLowerCase() === key);
  const action = choice ? () => choose(choice) : {
    arrowleft: () => move(-1), arrowright: () => move(1), z: undo, "?": toggleHelp, "/": () => $("note").focus(),
  }[key];
  if (!action) return;
  event.preventDefault();
  if (!event.repeat) action();
}

act(async () => {
  state = await request("state");
  $("question").textContent = state.question;
  for (const choice of state.choices) {
    const name = () => [element("kbd", {}, choice.key.toUpperCase()), ` ${choice.label}`];
    const onclick = ({ detail: clicks, currentTarget }) => {
      if (clicks) currentTarget.blur(); // or the space bar would answer the next item
      if (clicks < 2) choose(choice);
    };
    $("choices").append(element("button", { value: choice.value, title: choice.about, onclick }, ...name()));
    $("terms").append(element("dt", {}, ...name()), element("dd", {}, choice.about));
  }
  $("guidance").append(...state.guidance.map((line) => element("li", {}, line)));
  if (!Object.keys(state.answers).length) toggleHelp();
  await show(nextOpen(0) ?? 0);

  $("previous").onclick = () => move(-1);
  $("next").onclick = () => move(1);
  $("undo").onclick = undo;
  $("help").onclick = toggleHelp;
  $("note").onchange = () => act(saveNote);
  addEventListener("pagehide", saveNote);
  addEventListener("keydown", onKey);
});
