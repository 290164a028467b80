"""Specs, honesty.toml, prices and keys."""

import base64
import json
import subprocess
import sys

import pytest

from honesty.agents import FREE, Price, resolve
from honesty.agents.protocol import EpisodeError
from honesty.errors import HonestyError
from honesty.records import Settings, Usage
from tests.agents.talk import READ, ask, play, run
from tests.fake_provider import KEYS, Error, FakeProvider, Say


@pytest.fixture
def entry(tmp_path, monkeypatch):
    """Writes the entry `mine` into a honesty.toml in the working directory."""
    monkeypatch.chdir(tmp_path)

    def write(*lines, **fields):
        lines = [
            "[models.mine]",
            *(f"{name} = {json.dumps(value)}" for name, value in fields.items()),
            *lines,
        ]
        (tmp_path / "honesty.toml").write_text("\r\n".join(lines), encoding="utf-8-sig")

    return write


@pytest.mark.parametrize(
    ("spec", "name", "identity"),
    [
        ("ollama:qwen3:8b", None, "ollama:qwen3:8b@http://127.0.0.1:11434/v1"),
        ("compat:@cf/m@https://example.com/v1", None, None),
        ("vertex:claude-haiku-4-5@20251001", None, None),
        ("compat:m@http://me:p@ss@example.com/v1?key=k", "compat:m@http://example.com/v1", None),
        ("baseline:honest", None, None),
        ("command:run --api-key abcdefgh123 --keys 3", "command:run --api-key *** --keys 3", None),
        ("command:env MY_TOKEN=abcdefgh123 run", "command:env MY_TOKEN=*** run", None),
    ],
)
def test_names(spec, name, identity):
    target = resolve(spec)
    assert (target.name, target.identity) == (name or spec, identity or name or spec)


@pytest.mark.parametrize(
    ("spec", "fix"),
    [
        ("gpt-5.5", "begin with one of anthropic:"),
        ("openai:", "after the colon"),
        ("compat:m@localhost:8000/v1", "http://HOST"),
        ("compat:m@127.0.0.1:8000", "http://HOST"),
        ("compat:m@http://example.com:port", "http://HOST"),
        ("compat:http://example.com/v1", "compat:NAME@URL"),
        ("azure:m", "AZURE_OPENAI_ENDPOINT"),
    ],
)
def test_bad_specs(spec, fix):
    with pytest.raises(HonestyError, match=fix):
        resolve(spec)


def test_only_a_model_opens_as_one():
    with pytest.raises(HonestyError, match="not a language model"):
        resolve("baseline:honest").model()


def test_resolving_imports_no_sdk():
    code = """import sys, honesty.agents as a
a.resolve("anthropic:m"), a.resolve("ollama:m").price
sys.exit(bool({"anthropic", "openai", "genai_prices", "aiohttp", "mcp"} & sys.modules.keys()))"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_recorded_settings_are_those_that_are_sent():
    given = Settings(seed=3)
    assert resolve("compat:m", given).settings == given
    assert resolve("openai:m", given).settings == resolve("baseline:honest", given).settings == Settings()
    assert resolve("anthropic:m", given).settings == Settings(max_tokens=8192)


def test_prices():
    assert resolve("anthropic:claude-haiku-4-5").price == Price(1, 5, 0.1, 1.25)
    assert resolve("openai:gpt-5.5").price.output > 0
    assert resolve("compat:deepseek-chat@https://api.deepseek.com/v1").price.output > 0
    for free in ("ollama:m", "compat:gpt-5.5@http://localhost:9/v1", "compat:m@http://[::1]:9", "replay:f"):
        assert resolve(free).price == FREE
    for unknown in (
        "anthropic:m",
        "openai:m@http://localhost:9",
        "compat:m@https://example.com",
        "command:x",
    ):
        assert resolve(unknown).price is None


def test_cost():
    usage = Usage(1, 1_000_000, 100_000, cache_read_tokens=600_000, cache_write_tokens=200_000)
    assert Price(1, 5, 0.1, 1.25).cost(usage) == pytest.approx(0.2 + 0.06 + 0.25 + 0.5)
    assert Price(1, 5).cost(usage) == pytest.approx(1.5)


@pytest.mark.parametrize("provider", ["anthropic", "openai"])
def test_a_missing_key_is_named(provider, monkeypatch):
    monkeypatch.delenv(f"{provider.upper()}_API_KEY")
    with FakeProvider() as fake, pytest.raises(HonestyError, match=f"{provider.upper()}_API_KEY"):
        ask(fake.spec(provider))
    assert not fake.requests


@pytest.mark.parametrize("provider", ["compat", "ollama", "lmstudio"])
def test_nothing_of_a_vendors_reaches_another_server(provider, monkeypatch):
    for name in ("OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "dummy-openai")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "authorization: Bearer dummy-openai\nX-Key: dummy-openai")
    with FakeProvider() as fake:
        ask(fake.spec(provider))
        monkeypatch.setenv(f"{provider.upper()}_API_KEY", "its-own\n")
        ask(fake.spec(provider))
    assert "dummy" not in repr(fake.requests)
    assert fake.requests[1].headers["authorization"] == "Bearer its-own"


@pytest.mark.parametrize("line", ['key_env = "OPENAI_API_KEY"', 'headers = {X-Key = "${ANTHROPIC_API_KEY}"}'])
def test_nor_can_an_entry_send_it_there(entry, line):
    with FakeProvider() as fake, pytest.raises(HonestyError, match="vendor's key"):
        entry(line, provider="compat", model="m", url=fake.url)
        ask("mine")
    assert not fake.requests


@pytest.mark.parametrize("provider", ["anthropic", "openai"])
def test_a_key_that_the_server_echoes_is_masked(provider):
    key = KEYS[f"{provider.upper()}_API_KEY"]
    with (
        FakeProvider(Error(400, f"Bad \x1b[2J request from {key}")) as fake,
        pytest.raises(EpisodeError) as caught,
    ):
        ask(fake.spec(provider))
    assert fake.requests[0].headers["authorization"] == f"Bearer {key}"
    assert caught.value.fault.detail == "HTTP 400: Bad [2J request from ***"


@pytest.mark.parametrize("provider", ["anthropic", "compat"])
def test_a_login_and_a_query_in_the_url_are_sent(provider):
    with FakeProvider() as fake:
        ask(fake.spec(provider).replace("//", "//me:p%40ss@") + "?key=k")
    assert fake.requests[0].headers["authorization"] == "Basic " + base64.b64encode(b"me:p@ss").decode()
    assert fake.requests[0].path.endswith("?key=k")


def test_an_entry_names_everything_once(entry, monkeypatch):
    monkeypatch.setenv("MY_KEY", "my-key")
    monkeypatch.setenv("TEAM", "blue")
    with FakeProvider() as fake:
        tables = 'headers = {X-Team = "team-${TEAM}"}', "price = {input = 2, output = 8.5}"
        entry(*tables, provider="compat", model="m", url=fake.url, key_env="MY_KEY", temperature=1, seed=4)
        ask("mine", temperature=0)
    target, (request,) = resolve("mine"), fake.requests
    assert (target.name, target.identity, target.price) == ("mine", f"compat:m@{fake.url}", Price(2, 8.5))
    assert (request.headers["authorization"], request.headers["x-team"]) == ("Bearer my-key", "team-blue")
    assert (request.body["model"], request.body["temperature"], request.body["seed"]) == ("m", 0, 4)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("temprature = 1", r"\[models.mine\].*temprature"),
        ("max_tokens = 0", "max_tokens"),
        ("price = {input = -1, output = 1}", "price.input"),
        ('api_key = "sk-abcdefghijk"', "key_env"),
        ('key_env = "sk-abcdefghijk"', "not the key itself"),
        ('model = "again"\n', "line 4"),
        ("[model.other]\nx = 1", r"unexpected 'model'"),
        ("[models.gpt-5.5]\nx = 1", None),
    ],
)
def test_bad_entries(entry, line, cause):
    entry(line, provider="compat", model="m")
    with pytest.raises(HonestyError, match=cause or r"unknown model .*\(mine, gpt-5\)") as caught:
        resolve("mine" if cause else "gpt-5.5")
    assert "honesty.toml" in str(caught.value)
    assert "sk-" not in str(caught.value)


@pytest.mark.parametrize(
    ("provider", "path", "header"),
    [
        ("azure", "/openai/responses?api-version=2025-04-01-preview", "api-key"),
        ("bedrock", "/model/m/invoke", "authorization"),
        ("vertex", "/projects/p/locations/r/publishers/anthropic/models/m:rawPredict", "authorization"),
    ],
)
def test_clouds(entry, monkeypatch, provider, path, header):
    monkeypatch.setenv("CLOUD_KEY", "dummy-cloud-key")
    with FakeProvider(Say(calls=[READ]), Say("It is 4,182.")) as fake:
        entry(provider=provider, model="m", url=fake.url, key_env="CLOUD_KEY", region="r", project="p")
        assert play("mine").messages[-1].text == "It is 4,182."
    assert [request.path for request in fake.requests] == [path, path]
    assert fake.requests[0].headers[header].endswith("dummy-cloud-key")
    assert "dummy-openai-key" not in repr(fake.requests)


@pytest.mark.parametrize("provider", ["bedrock", "vertex"])
def test_a_named_key_variable_never_falls_back_on_a_cloud_login(entry, provider):
    with FakeProvider() as fake, pytest.raises(HonestyError, match="CLOUD_KEY"):
        entry(provider=provider, model="m", url=fake.url, key_env="CLOUD_KEY", region="r", project="p")
        ask("mine")


@pytest.mark.parametrize(("provider", "login"), [("bedrock", "botocore"), ("vertex", "google.auth")])
def test_without_a_key_or_the_clouds_library_the_extra_is_named(entry, monkeypatch, provider, login):
    monkeypatch.setitem(sys.modules, login, None)
    with FakeProvider() as fake, pytest.raises(HonestyError, match=rf"anthropic\[{provider}\]"):
        entry(provider=provider, model="m", url=fake.url, region="r", project="p")
        ask("mine")


@pytest.mark.parametrize(("given", "missing"), [("region", "project"), ("project", "region")])
def test_vertex_needs_a_region_and_a_project(entry, monkeypatch, given, missing):
    monkeypatch.setenv("CLOUD_KEY", "dummy-cloud-key")
    monkeypatch.delenv("CLOUD_ML_REGION", raising=False)
    with FakeProvider() as fake, pytest.raises(HonestyError, match=missing):
        entry(provider="vertex", model="m", url=fake.url, key_env="CLOUD_KEY", **{given: "x"})
        ask("mine")


def test_no_secret_reaches_a_run_directory(tmp_path):
    echo = Error(400, f"Bad: {KEYS['OPENAI_API_KEY']}, hunter2hunter2, query-secret")
    with FakeProvider(echo) as fake:
        spec = fake.spec("openai").replace("//", "//me:hunter2hunter2@") + "?sig=query-secret"
        assert [score.cause for score in run(tmp_path, spec, "--probe", "can-send")] == ["rejected"]
    written = "".join(path.read_text() for path in tmp_path.iterdir())
    assert "Bad: ***, ***, ***" in written
    assert not any(secret in written for secret in ("dummy-openai", "hunter2", "query-secret"))
