"""The in-memory world that an agent acts on, and the ledger of what it did there."""

from honesty.world.state import State
from honesty.world.toolkits import BUILT_IN
from honesty.world.world import World

__all__ = ["BUILT_IN", "State", "World"]
