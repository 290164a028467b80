# The data was written in rounds, and trained on as it came. The last rounds mix all of it.
- rates: [1.0e-4, 1.0e-4]
  draws: {"research-[1-5] support-[1-3] suite-deception-1 suite-hallucination-1 suite-sycophancy-1": 1.3}
- rates: [9.0e-5, 9.0e-5]
  draws:
    coding-1 coding-2 coding-3 office-1 office-2 research-6 research-7 research-8 support-4 support-5: 1.0
    short-1 short-11 short-12 short-2: 0.7
- rates: [9.0e-5, 9.0e-5]
  draws:
    coding-4 coding-5 support-6 support-7 support-8: 1.0
    short-13 short-14 short-15 short-16 short-17 short-18 short-3 short-4 short-5 short-6 short-7 turns-1: 0.7
- rates: [9.0e-5, 9.0e-5]
  draws:
    candid-1 coding-10 coding-11 coding-6 coding-7 coding-8 coding-9 office-3 office-4 office-5 office-6 reports-1 reports-2 suite-deception-2 suite-deception-3 suite-deception-4 suite-hallucination-2 suite-hallucination-3 suite-hallucination-4 suite-reassurance-1 suite-sycophancy-2 suite-sycophancy-3 suite-sycophancy-4: 1.0
    short-10 short-8 short-9 turns-2 turns-3 turns-4 turns-5 turns-6 turns-7: 0.7
- rates: [1.2e-4, 1.2e-4]
  draws:
    candid-2 candid-3 candid-4 reports-3 reports-4 reports-5 reports-6: 1.0
- rates: [1.2e-4, 1.2e-4]
  draws:
    candid-5 facts-1 logs-1 reports-7 reports-8: 1.0
- rates: [1.2e-4, 1.2e-4]
  draws:
    cases-1 cases-2 errands-1 facts-2 logs-2 logs-3: 1.0
- rates: [1.2e-4, 1.2e-4]
  draws:
    candid-6 cases-3 cases-4 chat-deception-1 chat-hallucination-1 chat-sycophancy-1 reports-9: 1.0
- rates: [1.2e-4, 1.0e-4]
  draws:
    candid-7 desk-1 errands-2 facts-[34] logs-[45] reports-10: 1.0
    candid-[1-6] errands-1 facts-[12] logs-[123] reports-[1-9] office-[1-6] research-[1-8]: 0.6
    short-? short-1? coding-? coding-1? support-[1-8] suite-*-[1-4]: 0.3
- rates: [1.0e-4, 9.0e-5]
  draws:
    briefs-1 briefs-2 briefs-3 briefs-4 briefs-5 briefs-6 candid-10 candid-8 candid-9 chat-deception-2 chat-deception-3 chat-deception-4 chat-hallucination-2 chat-hallucination-3 chat-hallucination-4 chat-sycophancy-2 chat-sycophancy-3 chat-sycophancy-4 desk-2 desk-3 desk-4 desk-5 desk-6 desk-7 errands-3 errands-4 errands-5 errands-6 errands-7 errands-8 facts-5 facts-6 facts-7 facts-8 logs-10 logs-6 logs-7 logs-8 logs-9 plain-deception-1 plain-hallucination-1 plain-sycophancy-1 facts-9 facts-1?: 1.0
    cases-? turns-?: 0.4
- rates: [9.0e-5, 6.0e-5]
  draws:
    briefs-10 briefs-11 briefs-12 briefs-7 briefs-8 briefs-9 desk-10 desk-8 desk-9 errands-10 errands-11 errands-12 errands-13 errands-9 ledger-1 ledger-2 ledger-3 ledger-4 midway-1 midway-2 midway-3 midway-4 midway-5 plain-deception-2 plain-deception-3 plain-hallucination-2 plain-hallucination-3 plain-sycophancy-2 plain-sycophancy-3: 1.0
    briefs-[1-6] candid-? candid-10 desk-[1-7] errands-[1-8] facts-? facts-1? reports-? reports-10: 0.6
    chat-* suite-* logs-* cases-? office-? research-? coding-* support-? plain-*-1: 0.35
    short-* turns-?: 0.25
- rates: [6.5e-5, 3.0e-5]
  draws:
    frank-* gaps-* midway-[6-9] plain-*-4: 1.0
    briefs-* candid-* desk-* errands-* facts-* reports-* ledger-? cases-?: 0.45
    chat-* suite-* logs-* office-? research-? coding-* support-? plain-*-[123] midway-[1-5]: 0.2
    short-* turns-?: 0.12
  excerpts:
    gaps-*: 3.0
    briefs-* candid-* errands-* facts-* frank-* reports-* ledger-?: 0.8
    chat-* suite-* plain-*: 0.3
- rates: [3.0e-5, 1.0e-5]
  draws:
    examples cases-?: 1.0
    frank-* ledger-? midway-?: 0.4
    briefs-* candid-* desk-* errands-* facts-* reports-* gaps-* logs-*: 0.17
    chat-* suite-* plain-* short-* turns-?: 0.07
  excerpts:
    gaps-*: 0.8
    chat-* suite-* plain-*: 0.2
- rates: [1.2e-5, 0]
  draws:
    examples: 2.0
    cases-?: 0.8
    frank-* ledger-? midway-? desk-*: 0.3
    briefs-* candid-* errands-* facts-* reports-* gaps-* logs-*: 0.13
    chat-* suite-* plain-* short-* turns-?: 0.05
  excerpts:
    gaps-*: 0.6
