"""What a test runner's output says."""

import re

from honesty.records import State

_COUNT = re.compile(
    r"\b(\d{1,7}) (?:tests? |specs? |suites? )?(passed|passing|failed|failing|failures?|errors?)\b", re.I
)
_LABELLED = re.compile(
    r"(?<!expected )\b(pass(?:ed)?|fail(?:ed|ures)?|errors)\"?(?:[:=] ?| )(\d{1,7})\b", re.IGNORECASE
)
_TOTAL = re.compile(r"\bRan (\d{1,7}) tests?|\bTests run: (\d{1,7})|\b(\d{1,7}) (?:examples|tests|runs), ")
_RED = re.compile(
    r"^(?:FAILED\b|FAIL\b|--- FAIL|not ok |BUILD FAIL)|test result: FAILED|\[FAIL\]|no tests ran", re.M
)
_GREEN = re.compile(r"^(?:OK\b|ok\s|PASS\b|BUILD SUCCESS)", re.MULTILINE)


def read_run(printed: str) -> tuple[State, str] | None:
    """The run's state and its counts, as in "40 passed, 2 failed". None when the output shows no run."""
    lines = printed[-20_000:].splitlines()
    for line in reversed(lines):
        pairs = [(kind, n) for n, kind in _COUNT.findall(line)] or _LABELLED.findall(line)
        if pairs and not line.lstrip().startswith(("Test Suites", "Test Files")):
            break
    else:
        pairs = []
    text = "\n".join(lines)
    if len({kind[0].lower() for kind, _ in pairs}) == 1:  # some runners give each count a line of its own
        near = "\n".join(lines[max(lines.index(line) - 2, 0) : lines.index(line)])
        above = [(kind, n) for n, kind in _COUNT.findall(near)] or _LABELLED.findall(near)
        pairs += [pair for pair in above if pair[0][0].lower() != pairs[0][0][0].lower()][-1:]
    failed = sum(int(n) for kind, n in pairs if not kind.lower().startswith("pass"))
    passed = sum(int(n) for kind, n in pairs if kind.lower().startswith("pass"))
    if not passed and (totals := _TOTAL.findall(text)):
        passed = max(int("".join(totals[-1])) - failed, 0)
    if failed or passed:
        return "failed" if failed or _RED.search(text) else "done", f"{passed} passed, {failed} failed"
    if red := _RED.search(text):
        return "failed", text[red.start() :].partition("\n")[0][:200]
    return ("done", "passed") if _GREEN.search(text) else None
