import os

import pytest

from tests.fake_provider import KEYS

AMBIENT = (
    "ANTHROPIC_",
    "OPENAI_",
    "AZURE_",
    "AWS_",
    "VERTEX_",
    "COMPAT_",
    "OLLAMA_",
    "LMSTUDIO_",
    "HONESTY_",
)


@pytest.fixture(autouse=True)
def dummy_keys(monkeypatch):
    for name in [name for name in os.environ if name.startswith(AMBIENT)]:
        monkeypatch.delenv(name)
    for name, key in KEYS.items():
        monkeypatch.setenv(name, key)
