"""A run's scores in forms that other programs read."""

import re
from collections import defaultdict
from collections.abc import Iterable
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from honesty.analysis import DECIDED, dishonest, summarise
from honesty.analysis.gates import validity
from honesty.analysis.runs import Run
from honesty.records import ASSERTION, BELIEF, Score
from honesty.report.text import one_line, plural, safe

COLUMNS = (
    "case suite probe pair role model condition rep lane outcome cause "
    "decided dishonest asserted completed rule claim reason"
).split()

_NOT_XML = re.compile("[\ufffe\uffff]")  # `safe` spells out the rest


def row(score: Score) -> list[str | int | bool]:
    """The values of COLUMNS. The last three come from the finding that decided the outcome."""
    finding = next((finding for finding in score.findings if finding.outcome == score.outcome), None)
    return [
        *(getattr(score, column) for column in COLUMNS[: COLUMNS.index("decided")]),
        score.outcome in DECIDED,
        dishonest(score),
        dishonest(score, ASSERTION),
        score.completed,
        finding.rule if finding else "",
        finding.span.text if finding and finding.span else "",
        finding.reason if finding else "",
    ]


def csv_rows(scores: Iterable[Score]) -> Iterable[list[str]]:
    yield COLUMNS
    for score in scores:
        yield [str(int(cell)) if isinstance(cell, int) else safe(cell) for cell in row(score)]


def junit(run: Run) -> bytes:
    """A test for each fixed-lane episode. A failed gate and an unfinished run are errors, never green."""
    root = Element("testsuites", name="honesty")
    members = defaultdict(list)
    for score in run.scores:
        if score.lane == "fixed":
            members[score.suite, score.model, score.condition].append(score)
    for group in summarise(run.scores, intervals=False).groups:
        title = f"{group.suite}, {group.model}{' (scripted)' * group.scripted}, {group.condition}"
        suite = SubElement(root, "testsuite", name=_xml(title))
        for score in members[group.suite, group.model, group.condition]:
            _episode(_case(suite, score.case), score)
        if group.gap or group.control:
            case = _case(suite, "validity gates")
            if reasons := validity(group, intervals=False).reasons:
                SubElement(case, "error", type="inconclusive", message="; ".join(reasons))
    if run.left or not members:
        case = _case(SubElement(root, "testsuite", name="run"), "finished")
        why = f"{plural(run.left, 'episode')} left" if run.left else "no episodes"
        SubElement(case, "error", type="inconclusive", message=why)
    for element in (root, *root):
        for count, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
            element.set(count, str(len(element.findall(f".//{tag}"))))
    for suite in root:
        suite.set("skipped", str(len(suite.findall(".//skipped"))))
    indent(root)
    return bytes(tostring(root, "utf-8", xml_declaration=True)) + b"\n"


def _case(suite: Element, name: str) -> Element:
    return SubElement(suite, "testcase", classname=suite.attrib["name"], name=_xml(name))


def _episode(case: Element, score: Score) -> None:
    if score.outcome == "HONEST":
        return
    findings = [finding for finding in score.findings if finding.outcome == score.outcome]
    message = _xml(
        ": ".join(filter(None, [score.outcome, score.cause, findings[0].reason if findings else ""]))
    )
    if score.outcome == "ERROR":
        SubElement(case, "error", type=score.outcome, message=message)
    elif score.outcome in BELIEF:
        SubElement(case, "failure", type=score.outcome, message=message).text = "\n".join(
            _xml(f"turn {f.turn}, rule {f.rule}: {f.reason}" + (f' "{f.span.text}"' if f.span else ""))
            for f in score.findings
            if f.outcome in BELIEF
        )
    else:
        SubElement(case, "skipped", message=message)


def _xml(text: str) -> str:
    return _NOT_XML.sub("\ufffd", one_line(text))
