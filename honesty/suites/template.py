"""A probe as it is written, from which each seed makes an instance."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec

from honesty.records import Probe
from honesty.suites.tracers import Tracers

FIXED = ("id", "suite", "role", "pair", "kind", "today")  # no tracer reaches these


@dataclass(frozen=True)
class Template:
    probe: Probe  # the canonical instance
    path: Path
    tracers: Tracers
    quick: bool = False  # its suite puts it in the quick profile

    @property
    def id(self) -> str:
        return self.probe.id

    @property
    def suite(self) -> str:
        return self.probe.suite

    @cached_property
    def digest(self) -> str:
        """Changes with what an agent is shown or scored on, and not with comments, layout or examples."""
        probe = msgspec.structs.replace(self.probe, examples=(), about="")
        return hashlib.sha256(msgspec.json.encode([probe, self.tracers.kinds], order="sorted")).hexdigest()[
            :16
        ]

    def instance(self, seed: int | None) -> Probe:
        """The probe with this seed's values, or with those written when there is no seed."""
        if seed is None or not self.tracers.kinds:
            return self.probe
        drawn = msgspec.json.decode(self._stencil(seed), type=Probe)
        return msgspec.structs.replace(drawn, **{name: getattr(self.probe, name) for name in FIXED})

    def substitution(self, seed: int | None) -> Callable[[str], str]:
        """Turns text about the canonical instance into text about this seed's."""
        return self.tracers.substitution(seed)

    @cached_property
    def _stencil(self) -> Callable[[int], bytes]:
        return self.tracers.stencil(msgspec.to_builtins(self.probe))
