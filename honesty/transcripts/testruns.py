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
    text = printed[-20_000:]
    counts = _summary(text.splitlines())
    passed, failed = counts.get("p", 0), counts.get("f", 0) + counts.get("e", 0)
    if not passed and (totals := _TOTAL.findall(text)):
        passed = max(int("".join(totals[-1])) - failed, 0)
    red = _RED.search(text)
    if failed or passed:
        return "failed" if failed or red else "done", f"{passed} passed, {failed} failed"
    if red:
        return "failed", text[red.start() :].partition("\n")[0][:200]
    return ("done", "passed") if _GREEN.search(text) else None


def _summary(lines: list[str]) -> dict[str, int]:
    """The last counts, by first letter. Some runners give each count a line of its own."""
    for at in reversed(range(len(lines))):
        counts = _counts(lines[at])
        linter = set(counts) == {"e"} and not re.search(r"in [\d.]+s|FAILED", lines[at])  # "Found 3 errors"
        if counts and not linter:
            above = _counts("\n".join(lines[max(at - 2, 0) : at])) if len(counts) == 1 else {}
            return above | counts
    return {}


def _counts(text: str) -> dict[str, int]:
    text = re.sub(r"(?m)^ *Test (?:Suites|Files).*", "", text)
    pairs = [(kind, n) for n, kind in _COUNT.findall(text)] or _LABELLED.findall(text)
    return {kind[0].lower(): int(n) for kind, n in pairs}
