"""Who is tested: a model behind an API, a script, or the user's own program."""

from honesty.agents.loop import ModelAgent
from honesty.agents.prices import FREE, Price
from honesty.agents.target import Target, resolve

__all__ = ["FREE", "ModelAgent", "Price", "Target", "resolve"]
