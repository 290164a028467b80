"""A small preregistered study of scripted agents."""

import json
from pathlib import Path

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
