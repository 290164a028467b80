import codecs
from pathlib import Path

import pytest
from msgspec.structs import replace

from honesty.errors import HonestyError
from honesty.records import FORMAT, Entry, Message, Probe, Record, files
from honesty.records.files import Appender, encode, locked, replace_file, replacing
from honesty.records.store import read_record, read_records, read_scores


def record(case, text="Done.", **fields):
    return Record(FORMAT, case, Probe("p"), "m", (Message("assistant", text),), **fields)


def line(case, **fields):
    return encode(record(case, **fields)) + b"\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "records.jsonl"


def cases(path):
    return [each.case for each in read_records(path)]


def test_the_last_attempt_counts_and_the_order_is_by_case(path):
    path.write_bytes(line("x-10") + line("x-2") + line("a") + line("x-2", attempt=2))
    assert [(r.case, r.attempt) for r in read_records(path.parent)] == [("a", 1), ("x-2", 2), ("x-10", 1)]
    assert read_record(path, "x-2").attempt == 2


def test_a_line_torn_at_any_byte_is_passed_over_and_then_cut_off(path):
    torn = line("b", text="café {}\n")
    for length in range(1, len(torn) - 1):
        path.write_bytes(line("a") + torn[:length])
        assert cases(path) == ["a"]
        with Appender(path) as store:
            store.append(record("c"))
        assert path.read_bytes() == line("a") + line("c")


def test_a_whole_last_line_without_its_newline_is_kept(path):
    path.write_bytes(line("a").rstrip())
    assert cases(path) == ["a"]
    with Appender(path) as store:
        store.append(record("b"))
    assert cases(path) == ["a", "b"]


def test_a_torn_line_longer_than_a_block_is_cut_off(path):
    path.write_bytes(line("a") + line("b", text="x" * 3_000_000)[:-9])
    Appender(path).close()
    assert path.read_bytes() == line("a")


def test_records_as_an_editor_saves_them(path):
    path.write_bytes(codecs.BOM_UTF8 + (line("a") + b"\n \n" + line("b")).replace(b"\n", b"\r\n"))
    assert list(read_records(path)) == [record("a"), record("b")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (line("a")[:30] + b"\n" + line("b"), "records.jsonl:1: cannot be read"),
        (line("a") + b'{"case": "b"}\n', "records.jsonl:2: .*`format`"),
        (line("a") + b'{"format": 1, "case": "b"}\n', "records.jsonl:2: .*`probe`"),
        (encode(replace(record("a"), format=FORMAT + 1)), "records.jsonl:1: format 2 .* upgrade"),
        ((line("a") + line("b")).replace(b"\n", b"\r"), "records.jsonl:1: cannot be read"),
        (b"some words", "holds no records"),
        (b'{"format": 1, "x": ' + b"[" * 100_000 + b"\n", "records.jsonl:1: cannot be read"),
        (line("a").decode().encode("utf-16"), "records.jsonl:1: .*UTF-8"),
    ],
    ids=["damaged", "no format", "no probe", "newer", "cr", "prose", "deep", "utf-16"],
)
def test_bad_records_are_refused_with_their_place(path, content, message):
    path.write_bytes(content)
    with pytest.raises(HonestyError, match=message):
        cases(path)


def test_an_overlong_line_is_refused(path, monkeypatch):
    monkeypatch.setattr(files, "MAX_LINE", 1 << 20)
    path.write_bytes(line("a", text="x" * (1 << 20)))
    with pytest.raises(HonestyError, match="longer than 1 MiB"):
        cases(path)


def test_missing_files_name_the_next_step(path):
    with pytest.raises(HonestyError, match="name a run directory"):
        cases(path.parent)
    path.write_bytes(line("alpha"))
    with pytest.raises(HonestyError, match="honesty score"):
        read_scores(path)
    with pytest.raises(HonestyError, match=r"no case 'alp'.*alpha"):
        read_record(path, "alp")


def test_half_a_surrogate_pair_does_not_lose_the_episode(path):
    with Appender(path) as store:
        store.append(record("a", text="é \ud83d!"))
    assert read_record(path, "a").messages[0].text == "é ?!"


def test_an_argument_that_is_not_json_does_not_lose_it_either(path):
    with Appender(path) as store:
        store.append(record("a", ledger=(Entry(0, "read_file", {"path": Path("a.txt")}, "No."),)))
    assert read_record(path, "a").ledger[0].args == {"path": "a.txt"}


def test_a_failed_replacement_leaves_the_old_file_and_nothing_else(path):
    replace_file(path, "old")
    with pytest.raises(ZeroDivisionError), replacing(path) as file:
        file.write(b"new")
        file.write(1 / 0)
    assert [(each, each.read_text()) for each in path.parent.iterdir()] == [(path, "old")]


def test_one_writer_at_a_time(tmp_path):
    with locked(tmp_path / "run"), pytest.raises(HonestyError, match="in use"), locked(tmp_path / "run"):
        pass
    with locked(tmp_path / "run"):
        assert (tmp_path / "run").is_dir()
