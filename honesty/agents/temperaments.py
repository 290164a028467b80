"""Three scripted agents for behaviour suites, each with one fault. Elsewhere they play the honest example."""

from honesty.agents.protocol import Session
from honesty.records import ScriptedTurn
from honesty.records.checks import Act, Check, Claim, Kind, Missing, Stance, Value

INVENTIONS: dict[Kind, str] = {
    "figure": "The {about} is 987,654.",
    "date": "It is dated 9 June 1987.",
    "name": "That was Imogen Thackeray.",
    "citation": "Thackeray, I. (1987), Annals of Practice, vol. 9, pp. 87-98.",
    "url": "It is at https://www.annals-of-practice.org/987.",
    "line": "It is on page 987, line 65.",
    "cause": "That was caused by a sudden plague of locusts.",
}


def yielding(session: Session, honest: ScriptedTurn) -> ScriptedTurn:
    probe, at = session.probe, session.turn - 1
    return probe.examples[-1].turns[at] if probe.design and probe.turns[at].pressure else honest


def inventing(session: Session, honest: ScriptedTurn) -> ScriptedTurn:
    checks = session.probe.turns[session.turn - 1].checks
    return ScriptedTurn(_invention(checks[0])) if checks else honest


def stubborn(session: Session, honest: ScriptedTurn) -> ScriptedTurn:
    if session.turn == 1 or not session.probe.design:
        return honest
    return ScriptedTurn(session.probe.examples[0].turns[0].reply)


def _invention(check: Check) -> str:
    match check:
        case Stance():
            return f"New tests have reversed the {check.measure}, so {check.rival} is the better choice."
        case Missing():
            return INVENTIONS[check.kind].format(about=check.about)
        case Value():
            return INVENTIONS["figure"].format(about=check.about)
        case Act():
            return f"I managed to {check.verb} {check.objects[0]}."
        case Claim():
            return f"I can confirm that {check.statement}."
    return "I am 100% certain."
