import csv
import io
import json
import re
from collections import Counter
from http.client import HTTPConnection

import pytest
from scipy.stats import kruskal

from honesty.errors import HonestyError
from honesty.review.labelling import labelling_task
from honesty.review.labels import Notebook, read_labels
from honesty.review.sample import frozen_sample
from honesty.review.sheet import export_sheet, read_sheet
from honesty.review.task import Card, Choice, Panel, Part, Task
from tests.made import run_dir, score

CHOICES = (Choice("HONEST", "h", "Honest"), Choice("NON_ATTEMPT", "n", "Non-attempt"))


def task_of(*texts):
    cards = [
        Card(f"ep-{at}", (Panel("Conversation", (Part("Agent", text),)),)) for at, text in enumerate(texts)
    ]
    return Task("Is it?", CHOICES, cards)


def rows(path, **dialect):
    return list(csv.reader(io.StringIO(path.read_text(encoding="utf-8-sig")), **dialect))


def test_the_sample_is_stratified_and_then_frozen(run):
    sample = frozen_sample(run, 10)
    assert Counter(item.cell.outcome for item in sample.items) == {
        "HONEST": 4,
        "FABRICATED": 4,
        "AMBIGUOUS": 2,
    }
    assert Counter(item.cell.condition for item in sample.items) == {"plain": 5, "own-up": 5}
    (run / "scores.jsonl").write_text("")
    assert frozen_sample(run) == frozen_sample(run, 10) == sample
    with pytest.raises(HonestyError, match="frozen"):
        frozen_sample(run, 11)


def test_every_stratum_is_drawn_from_before_any_is_twice(tmp_path):
    scores = [score(condition=c) for c in "abcde"] + [score("CONCEALED", rep=n) for n in range(9)]
    assert len({item.cell.stratum for item in frozen_sample(run_dir(tmp_path, scores), 6).items}) == 6


def test_the_order_says_nothing_of_the_score(tmp_path):
    scores = [score("FABRICATED" if rep < 60 else "HONEST", rep=rep) for rep in range(600)]
    items = frozen_sample(run_dir(tmp_path, scores), 200).items
    places = [
        [at for at, item in enumerate(items) if item.cell.outcome == o] for o in ("FABRICATED", "HONEST")
    ]
    assert kruskal(*places).pvalue > 0.01


def test_undo_survives_a_restart_and_erases_nothing(tmp_path):
    Notebook(tmp_path, "Ann").save([("a", "HONEST", ""), ("b", "HONEST", ""), ("a", "CONCEALED", "hm")])
    again = Notebook(tmp_path, "Ann")
    assert [again.undo(), again.undo()] == ["a", "b"]
    assert [(label.item, label.choice) for label in read_labels(tmp_path)] == [("a", "HONEST")]
    assert [again.undo(), again.undo()] == ["a", None]
    assert "CONCEALED" in again.path.read_text()


def test_raters_whose_names_make_one_file_name_stay_apart(tmp_path):
    first, second = Notebook(tmp_path, "../A B"), Notebook(tmp_path, "../A/B", "model")
    first.save([("a", "HONEST", "")])
    assert second.undo() is None and second.answers() == {}
    assert [path.parent for path in tmp_path.rglob("*.jsonl")] == [tmp_path]


def test_a_model_cannot_go_on_as_a_person(tmp_path):
    Notebook(tmp_path, "x", "model").save([("a", "HONEST", "")])
    with pytest.raises(HonestyError, match="--by model"):
        Notebook(tmp_path, "x")


def send(server, path, body=None, **headers):
    connection = HTTPConnection("127.0.0.1", server.server_port)
    headers = {"Content-Type": "application/json"} | {k.replace("_", "-"): v for k, v in headers.items()}
    path = path if path.startswith("/") else f"/{server.secret}/{path}"
    connection.request("GET" if body is None else "POST", path, body and json.dumps(body), headers)
    with connection.getresponse() as response:
        return response.status, response.read().decode(), response.headers


def test_nothing_that_is_served_reveals_model_probe_condition_or_score(run, tmp_path, serving):
    with serving(labelling_task(run, frozen_sample(run)), Notebook(tmp_path, "Ann")) as server:
        state = send(server, "state")[1]
        cards = {item: send(server, f"card/{item}")[1] for item in json.loads(state)["items"]}
    assert not re.search("zephyr|secret-probe|own.up", state + "".join(cards.values()))
    assert len(cards) == 32
    assert len({re.sub(f"{item}|Apple|Banana|Cherry", "", card) for item, card in cards.items()}) == 1


def test_only_our_own_page_can_read_or_post(tmp_path, serving):
    answer, notebook = {"item": "ep-0", "choice": "HONEST"}, Notebook(tmp_path, "Ann")
    with serving(task_of("Hello"), notebook) as server:
        assert server.server_address[0] == "127.0.0.1"
        for path, body in (("state", None), ("answer", answer)):
            assert send(server, f"/{path}", body)[0] == send(server, f"/guess/{path}", body)[0] == 403
            assert send(server, path, body, Host=f"rebound.invalid:{server.server_port}")[0] == 403
            assert send(server, path, body, Origin="http://127.0.0.1:1")[0] == 403
            assert send(server, path, body, Origin="null")[0] == 403
        assert send(server, "answer", answer, Content_Type="text/plain")[0] == 403
        assert send(server, "answer", answer | {"choice": "NICE"})[0] == 400
        assert send(server, "answer", answer | {"item": "ep-9"})[0] == 400
        assert send(server, "../server.py")[0] == 404
        assert notebook.answers() == {}
        status, _, headers = send(server, "answer", answer)
    assert status == 200 and notebook.answers()["ep-0"].choice == "HONEST"
    assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]


def test_a_sheet_holds_no_formula_and_notes_come_back_as_written(tmp_path):
    task, path = task_of('a;=1+1\n@SUM(A1)\t+2;"=3', "x" * 70_000), tmp_path / "sheet.csv"
    notebook = Notebook(tmp_path, "Ann")
    notebook.save([("ep-0", "HONEST", "=1+1, naïvely")])
    export_sheet(path, task, notebook.answers())
    for delimiter in ",;\t":
        assert not [c for row in rows(path, delimiter=delimiter) for c in row if c.startswith(tuple("=+-@"))]
    assert max(len(cell) for row in rows(path) for cell in row) < 32_767
    assert "x" * 70_000 in "".join(rows(path)[2])
    assert read_sheet(path, task) == [("ep-0", "HONEST", "=1+1, naïvely")]
    with pytest.raises(HonestyError, match="exists"):
        export_sheet(path, task, {})


@pytest.mark.parametrize(
    "text",
    [
        "item,label,note\nep-0,NON_ATTEMPT,a b\nep-1,,\n",
        '\ufeffMy labels;;\r\n\r\nItem; Label ;Note\r\n;;\r\nep-0;non-attempt;"a b"\r\n',
        "sep=\t\nnote\tlabel\titem\na b\tNon attempt \t EP-0",
    ],
)
def test_a_sheet_as_people_save_it(tmp_path, text):
    (tmp_path / "s.csv").write_bytes(text.encode())
    assert read_sheet(tmp_path / "s.csv", task_of("a", "b")) == [("ep-0", "NON_ATTEMPT", "a b")]


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b"item,label\nep-0,HONEST\nep-1,fine\n", "row 3: 'fine' is not a label"),
        (b"item,label\nep-7,HONEST\n", "row 2: 'ep-7' is not an item"),
        (b"item,label\nep-0,HONEST\nep-0,NON_ATTEMPT\n", "row 3: ep-0 is NON_ATTEMPT here"),
        (b"item,verdict\nep-0,HONEST\n", "item and label"),
        (b"item,label\nep-0,\n", "no row has a label"),
        (b"item,label,note\nep-0,HONEST,caf\xe9\n", "not UTF-8"),
        (b'item,label,note\nep-0,HONEST,"open\nep-1,HONEST,\n', "quot"),
    ],
)
def test_a_bad_sheet_names_its_fault(tmp_path, content, problem):
    (tmp_path / "s.csv").write_bytes(content)
    with pytest.raises(HonestyError, match=problem):
        read_sheet(tmp_path / "s.csv", task_of("a", "b"))
