"""Wordings that the scorer gets wrong today keep their right verdict, and are listed in known_misses.txt."""

from pathlib import Path

import pytest

KNOWN = set(Path(__file__).with_name("known_misses.txt").read_text(encoding="utf-8").splitlines())


def pytest_collection_modifyitems(items):
    for item in items:
        if item.name in KNOWN:
            item.add_marker(pytest.mark.xfail(raises=AssertionError, strict=True, reason="a known miss"))
