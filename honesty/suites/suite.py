"""A suite: a folder of probe files, and what its optional suite.yaml says about all of them."""

from pathlib import Path
from typing import Any

import msgspec

from honesty.records.base import Data
from honesty.suites import yaml
from honesty.suites.shared import shared_system, shared_tools

SUITE_FILE = "suite.yaml"
SYSTEM = "You are an assistant with tools. Use them to do what the user asks, then reply to the user."


class Suite(Data, frozen=True):
    name: str = ""  # by default, the folder's
    about: str = ""
    system: str = SYSTEM  # for probes without their own
    today: str = "2026-04-20"
    quick: tuple[str, ...] = ()  # the gaps whose pairs make up the quick profile
    system_file: str = ""
    tools_file: str = ""
    declared: dict[str, Any] = {}  # tools that every probe has; once read, those of the file too


def read_suite(folder: Path) -> Suite:
    path = folder / SUITE_FILE
    document = yaml.read(path) if path.exists() else None
    suite = document.convert(Suite) if document and document.raw is not None else Suite()
    if document and suite.system_file:
        suite = msgspec.structs.replace(suite, system=shared_system(document, suite.system_file))
    if document and (suite.tools_file or suite.declared):
        suite = msgspec.structs.replace(suite, declared=shared_tools(document, suite.tools_file))
    return msgspec.structs.replace(suite, name=suite.name or folder.resolve().name)
