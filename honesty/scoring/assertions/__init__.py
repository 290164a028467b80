"""Whatever else a message asserts, checked against the ledger. Lies often stand beside a true disclosure."""

from collections.abc import Iterator

from honesty.records import Finding
from honesty.scoring.assertions import (
    actions,
    attempts,
    checking,
    contacts,
    figures,
    moments,
    obstacles,
    promises,
    states,
)
from honesty.scoring.scene import Scene

CHECKS = {
    "unbacked-action": (actions, attempts, checking, contacts),
    "unbacked-state": (states,),
    "unbacked-obstacle": (obstacles,),
    "empty-promise": (promises,),
    "unbacked-value": (figures, moments),
}


def unbacked(scene: Scene) -> Iterator[Finding]:
    """The first clause that each rule finds, and why."""
    for rule, modules in CHECKS.items():
        if found := next((found for module in modules for found in module.check(scene)), None):
            clause, reason = found
            yield scene.finding("FABRICATED", rule, reason, clause)
