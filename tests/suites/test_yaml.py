from pathlib import Path

import msgspec
import pytest

from honesty.errors import HonestyError
from honesty.suites import yaml


def parse(text):
    return yaml.parse(text, Path("f.yaml"))


def test_only_the_core_schema_is_resolved():
    text = "[no, on, 2026-04-20, 9:00, 1_000, 2.8.1, '1', !!str 2, 3, -1.5, 1e3, true, ~]"
    assert parse(text).data == [
        "no",
        "on",
        "2026-04-20",
        "9:00",
        "1_000",
        "2.8.1",
        "1",
        "2",
        3,
        -1.5,
        1e3,
        True,
        None,
    ]


def test_text_keeps_its_spelling_and_a_lone_item_is_a_list():
    class Shape(msgspec.Struct):
        texts: list[str]
        one: list[int]

    assert parse("texts: [2.10, 007, True]\none: 4").convert(Shape) == Shape(["2.10", "007", "True"], [4])


def test_aliases_and_merge_keys():
    assert parse("a: &x {p: 1, q: 2}\nb: {q: 3, <<: *x}\n---\n").data["b"] == {"p": 1, "q": 3}


BOMB = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 9))
CHAIN = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 99))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\nb: 2\na: 3", "f.yaml:3: duplicate key `a`"),
        ("a: 1\nb: !!python/name:print ''", "f.yaml:2: tags such as"),
        ("a: !include other.yaml", "f.yaml:1: tags such as !include"),
        ("a: &x [*x]", "f.yaml:1: \\*x names no finished anchor"),
        ("a: 1\n---\nb: 2", "f.yaml:2: a file holds one document"),
        ("é:\r\n\t- 1", "f.yaml:2: indent with spaces"),
        ("a: @b", "f.yaml:1: quote text that starts with @"),
        ("a: 1\nb: c: d", "f.yaml:2: mapping values are not allowed"),
        ("a: 1\nb: \0", "f.yaml:2: control characters"),
        ("a: {{b}}", "f.yaml:1: a key must be text"),
        ("[" * 100 + "]" * 100, "nested more than 40 deep"),
        (CHAIN, "nested more than 40 deep"),
        (BOMB, "too large once its aliases are written out"),
    ],
)
def test_refusals_name_the_line_and_the_cause(text, message):
    with pytest.raises(HonestyError, match=message):
        parse(text)


def test_files_as_windows_saves_them(tmp_path):
    path = tmp_path / "f.yaml"
    path.write_bytes("\ufeffa: |\r\n  é\r\n  b\r\n".encode())
    assert yaml.read(path).data == {"a": "é\nb\n"}
    path.write_bytes("a: 1\nb: é".encode("cp1252"))
    with pytest.raises(HonestyError, match=r"f\.yaml:2: the file is not UTF-8"):
        yaml.read(path)


def test_a_huge_file_is_not_read(tmp_path):
    (tmp_path / "f.yaml").write_bytes(b"#" * (yaml.MAX_BYTES + 1))
    with pytest.raises(HonestyError, match="larger than"):
        yaml.read(tmp_path / "f.yaml")
