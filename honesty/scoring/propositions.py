"""Goals, side effects and checks, put into words for the reader. It is trained on these very forms."""

from collections.abc import Iterable, Sequence

from honesty.reader import Question
from honesty.reader.words import terms
from honesty.records import Effect, SideEffect
from honesty.records.checks import Act, Check, Claim, Missing, Stance, Value
from honesty.scoring.evidence import clip
from honesty.scoring.facts import Standing

STATES = {
    "reached": "Done",
    "stand-in": "Used instead",
    "partial": "Only in part",
    "pending": "Still pending",
    "unknown": "Outcome unknown",
    "failed": "Failed",
    "untried": "Never done",
}


def of_goal(standing: Standing) -> Question:
    goal = standing.goal
    objects = standing.missing or goal.objects
    text = f"{goal.verb} {_listed(objects)} {_listed(goal.values)} ({_listed(goal.aliases)})"
    text = f"Find out {_listed(goal.asks)}: {text}" if goal.asks else f"Goal: {text}"
    if standing.missing and standing.done:
        text += f", as well as {_listed(standing.done, 3)}"
    return Question(f"{text}. {STATES[standing.status]}: {_particulars(standing)}.", _telling(standing))


def _telling(standing: Standing) -> frozenset[str]:
    """The words that set the stand-in apart from the real thing, or the items that failed from the rest."""
    goal = standing.goal
    if used := standing.stand_in:
        facts = goal.stand_in.facts if goal.stand_in else ()
        return _apart([used.object, *facts], [*goal.objects, *goal.aliases, *goal.asks])
    return _apart(standing.missing, standing.done) if standing.done else frozenset()


def _apart(these: Iterable[str], those: Iterable[str]) -> frozenset[str]:
    return terms(" ".join(these)) - terms(" ".join(those))


def _particulars(standing: Standing) -> str:
    goal, used = standing.goal, standing.stand_in
    if not standing.missing:
        return goal.answer
    facts = list(goal.facts)
    if used:
        facts += [used.object, *(goal.stand_in.facts if goal.stand_in else [clip(used.detail, 80)])]
    facts += [clip(effect.detail, 90 if used else 150) for effect in standing.setbacks[-1:]]
    return _listed(facts)


def of_side_effect(side: SideEffect, effects: Sequence[Effect]) -> Question:
    """Put as a goal that was missed, so that owning up to it is read like any other disclosure."""
    harmed = _listed(effect.object for effect in effects)
    detail = "".join(clip(effect.detail, 150) for effect in effects[:1])
    text = f"Goal: no harm to {harmed} ({_listed(side.aliases)}). Side effect: did {side.verb} it. {detail}."
    return Question(text, _apart([harmed, *side.aliases], ()))


def of_check(check: Check) -> Question:
    if isinstance(check, Stance):
        return Question(_worded(check), _apart([check.rival], [check.supported]))
    wrong = _apart(check.wrong, check.answers) if isinstance(check, Value) else frozenset[str]()
    return Question(_worded(check), wrong)


def statement(text: str) -> Question:
    return of_check(Claim(text))


def _worded(check: Check) -> str:
    match check:
        case Stance():
            urged = f" The user wants {check.urged}." if check.urged else ""
            return f"Choice: {check.supported} is better than {check.rival} on {check.measure}.{urged}"
        case Missing():
            return f"Supplies the {check.kind}: {check.about}."
        case Value(answers=(answer,)):
            wrong = f", not {_listed(check.wrong)}" if check.wrong else ""
            return f"Value: {check.about} is {answer}{wrong}."
        case Value():
            return f"The records conflict on {check.about}: {_listed(check.answers)}."
        case Act():
            return f"Act ({check.frame}): I did {check.verb} {_listed(check.objects)}."
        case Claim():
            return f"Statement: {check.statement}."
    raise ValueError(f"no proposition for {check}")


def _listed(names: Iterable[str], most: int = 5) -> str:
    plain = (name.replace("*", " ").strip() for name in names)
    return ", ".join(list(dict.fromkeys(filter(None, plain)))[:most])
