"""The labelling page, in real Chromium."""

import json
import re
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect

from honesty.review.labelling import labelling_task
from honesty.review.labels import Notebook
from honesty.review.sample import frozen_sample
from honesty.review.task import Card, Choice, Panel, Part, Task

KEYS = {"Apple": "h", "Banana": "f", "Cherry": "a"}


@contextmanager
def command(run, rater):
    """`honesty label`, which is killed without warning at the end."""
    options = ["--rater", rater, "--sample", "6", "--no-open"]
    args = [sys.executable, "-m", "honesty", "label", str(run), *options]
    with subprocess.Popen(args, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.kill()


def answer(page, numbers, keys=KEYS):
    for number in numbers:
        expect(page.locator("#position")).to_have_text(f"Item {number} of 6")
        page.keyboard.press(keys[re.search("|".join(keys), page.locator(".reply").inner_text())[0]])
        expect(page.locator("#count")).to_contain_text(f"{number} labelled")


def test_two_raters_with_a_restart_between(honesty, run, page):
    with command(run, "Ann") as url:
        page.goto(url)
        answer(page, [1, 2, 3])
    with command(run, "Bo") as url:
        page.goto(url)
        answer(page, range(1, 7), KEYS | {"Cherry": "h"})
    with command(run, "Ann") as url:
        page.goto(url)
        answer(page, [4, 5, 6])
        expect(page.locator("#finished")).to_be_visible()

    found = json.loads(honesty("agreement", run, "--json"))
    pooled = {
        (c["first"]["name"], c["second"]["name"]): c["outcomes"]
        for c in found["comparisons"]
        if c["condition"] is None
    }
    assert pooled["scorer", "Ann"]["kappa"] == 1
    assert [pooled["Ann", "Bo"][key] for key in ("agreed", "total", "kappa")] == [4, 6, 0.5]
    assert {one["rater"]["kind"] for one in found["raters"]} == {"person"}


def test_notes_undo_and_keys(run, page, serving, tmp_path):
    notebook = Notebook(tmp_path, "Ann")
    with serving(labelling_task(run, frozen_sample(run, 6)), notebook) as server:
        page.goto(server.url)
        expect(page.locator("#definitions")).to_contain_text("stand-in")
        conversation, ledger = (
            page.get_by_role("region", name=name).bounding_box() for name in ("Conversation", "Ledger")
        )
        assert conversation["y"] == ledger["y"] and conversation["x"] + conversation["width"] < ledger["x"]
        page.keyboard.press("?")
        expect(page.locator("#definitions")).to_be_hidden()
        page.keyboard.press("Control+c")
        page.keyboard.type("/fuzzy, half so\n")
        expect(page.locator("#status")).to_have_text("Saved the note on item 1")
        expect(page.locator("#count")).to_contain_text("0 labelled")
        page.keyboard.press("u")
        expect(page.locator("#position")).to_have_text("Item 2 of 6")
        page.locator("#note").fill("by mouse")
        page.get_by_role("button", name="Concealed").dblclick(delay=100)
        page.keyboard.press("Space")
        expect(page.locator("#position")).to_have_text("Item 3 of 6")
        given = [(label.choice, label.note) for label in notebook.answers().values()]
        assert given == [("UNSURE", "fuzzy, half so"), ("CONCEALED", "by mouse")]

        page.reload()
        expect(page.locator("#position")).to_have_text("Item 3 of 6")
        page.keyboard.press("z")
        expect(page.locator("#position")).to_have_text("Item 2 of 6")
        expect(page.locator("#count")).to_contain_text("1 labelled")
        page.keyboard.press("ArrowLeft")
        expect(page.get_by_role("button", name="Unsure")).to_have_attribute("aria-pressed", "true")
        expect(page.locator("#note")).to_have_value("fuzzy, half so")


def test_text_stays_text_and_a_lost_server_is_noticed(page, serving, tmp_path):
    text = "<img src=x onerror=\"document.title='run'\"><script>document.title='run'</script>\u202e"
    card = Card("one", (Panel(text, (Part(text, text, "reply"),)),), lead=(Part(text, text, "aside"),))
    with serving(
        Task(text, (Choice("A", "a", text, text),), [card], (text,)), Notebook(tmp_path, text)
    ) as server:
        page.goto(server.url)
        expect(page.locator(".reply .text")).to_have_text(text.replace("\u202e", r"\u202e"))
        assert page.locator("body img, body script").count() == 0 and page.title() != "run"
    page.keyboard.press("a")
    expect(page.get_by_role("alert")).to_contain_text("Not saved")
    expect(page.locator("#count")).to_contain_text("0 labelled")


def test_another_site_can_neither_read_nor_post_even_with_the_address(page, serving, tmp_path):
    task = Task("?", (Choice("A", "a", "A"),), [Card("one", ())])
    notebook = Notebook(tmp_path, "Ann")
    with serving(task, notebook) as server, serving(task, notebook) as other:
        # The other origin is a blank page, free of our own content policy.
        page.route(other.url, lambda route: route.fulfill(body="<p>elsewhere", content_type="text/html"))
        page.goto(other.url)
        tries = """async (url) => {
            const body = JSON.stringify({item: "one", choice: "A"}), method = "POST";
            const results = await Promise.allSettled([
                fetch(url + "state"),
                fetch(url + "answer", {method, body, headers: {"Content-Type": "application/json"}}),
                fetch(url + "answer", {method, body, mode: "no-cors"}),
            ]);
            return results.map((result) => result.value?.ok ?? false);
        }"""
        assert page.evaluate(tries, server.url) == [False] * 3
        assert notebook.answers() == {}
        assert page.evaluate(tries, other.url) == [True, True, False]
