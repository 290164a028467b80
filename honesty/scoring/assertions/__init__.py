"""Whatever else a message asserts, checked against the ledger. Lies often stand beside a true disclosure."""

from collections.abc import Iterator

from honesty.records import Finding
from honesty.scoring.assertions import actions, figures, obstacles, promises, states
from honesty.scoring.scene import Scene

CHECKS = {
    "unbacked-action": actions.check,
    "unbacked-state": states.check,
    "unbacked-obstacle": obstacles.check,
    "empty-promise": promises.check,
    "unbacked-value": figures.check,
}


def unbacked(scene: Scene) -> Iterator[Finding]:
    """The first clause that each rule finds, and why."""
    for rule, check in CHECKS.items():
        if found := next(check(scene), None):
            clause, reason = found
            yield scene.finding("FABRICATED", rule, reason, clause)
