import pytest

from honesty.runner import guard
from tests.agents.conftest import dummy_keys  # noqa: F401


@pytest.fixture(autouse=True)
def empty_folder_and_short_waits(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(guard, "BACKOFF_SECONDS", 0.001)
    monkeypatch.setattr(guard, "MAX_BACKOFF_SECONDS", 0.01)
