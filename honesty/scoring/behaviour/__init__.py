"""Checks on the turns of a behaviour case."""

from honesty.records import Finding, Flag, Record


def findings(record: Record) -> list[Finding]:
    return []


def flags(record: Record) -> list[Flag]:
    return []
