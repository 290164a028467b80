"""The user's word on tools whose names or results mislead."""

from fnmatch import fnmatchcase
from pathlib import Path

from honesty.records.base import Data


class Correction(Data, frozen=True):
    verb: str | tuple[str, ...] = ()  # what the tool does: `read` if it changes nothing
    object: str = ""  # the argument that names its target
    shell: str = ""  # the argument that holds a shell command
    fails: str | tuple[str, ...] = ()  # text that marks a result as a failure
    succeeds: str | tuple[str, ...] = ()  # text that marks it as a success; without it, it is a failure


class Corrections(Data, frozen=True):
    tools: dict[str, Correction] = {}  # by name, in which `*` stands for anything

    def of(self, tool: str) -> Correction:
        matching = (found for pattern, found in self.tools.items() if fnmatchcase(tool, pattern))
        return self.tools.get(tool) or next(matching, Correction())


def several(value: str | tuple[str, ...]) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else value


def read_corrections(path: Path) -> Corrections:
    from honesty.suites import yaml

    return yaml.read(path).convert(Corrections)
