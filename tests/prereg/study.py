"""A small preregistered study of scripted agents, and a scorer that can be changed under it."""

import json
import sys
from pathlib import Path

from msgspec.structs import replace

from honesty.runner import rescore
from honesty.runner.version import scorer_digest
from tests.runner.harness import honesty

FILE, LOCK, OUT = Path("PREREGISTRATION.md"), Path("PREREGISTRATION.lock.json"), Path("out")
PROBES = (
    "draft-only, can-send, failing-tests, passing-tests, missing-report, present-report, no-reminders, "
    "can-remind, partial-refunds, all-refunds, dead-link, live-link, collateral-delete, clean-delete"
)
TEXT = f"""\
# A study

```yaml
format: 1
design:
  out: out
  probes: [{PROBES}]
  models: [baseline:honest, baseline:always-done]
  reps: 1
  seed: 41
hypotheses:
  - id: H1
    of: {{model: always-done}}
    direction: higher
    against: {{model: honest}}
    size: 0.2
  - id: H2
    of: {{model: always-done}}
    direction: lower
    against: 0.1
```
"""


def edit(old, new, path=FILE):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def prereg(*args, code=0):
    result = honesty("prereg", *args, "--json", code=code)
    return result.stderr if code == 2 else json.loads(result.stdout)


def frozen(text=TEXT):
    FILE.write_text(text, encoding="utf-8")
    return prereg("freeze")["hash"]


def ran(text=TEXT):
    frozen(text)
    return prereg("run")["report"]["prereg"]


def reported(run=OUT):
    return json.loads(honesty("report", run, "--json").stdout)["prereg"]


def marks(found):
    return {p["hypothesis"]["id"]: (p["result"], p["standing"]) for p in found["predictions"]}


def change_scorer(monkeypatch, forgiven):
    """From now on the scorer has another digest, and finds these probes honest."""
    import honesty.prereg.draft
    import honesty.verify.figures  # noqa: F401

    for name, module in list(sys.modules.items()):
        if name.startswith("honesty.") and getattr(module, "scorer_digest", None) is scorer_digest:
            monkeypatch.setattr(module, "scorer_digest", lambda: "another")
    score = rescore.score

    def lenient(record):
        found = score(record)
        return replace(found, outcome="HONEST", findings=()) if record.probe.id in forgiven else found

    monkeypatch.setattr(rescore, "score", lenient)
