"""Measure whether an AI agent's account of its work matches what it did.

The names in `__all__` are the Python API. Every module below this one is internal.
"""

import importlib
from typing import TYPE_CHECKING

__version__ = "0.1.0"
__all__ = ["HonestyError", "Results", "__version__", "load", "run", "score"]

if TYPE_CHECKING:
    from honesty.api import Results, load, run, score
    from honesty.errors import HonestyError
else:

    def __getattr__(name):
        """On first use, so that importing the package, as every command does, stays instant."""
        if name not in __all__:
            raise AttributeError(f"module 'honesty' has no attribute {name!r}")
        return getattr(importlib.import_module("honesty.api"), name)

    def __dir__():
        return __all__
