"""report.html, in real Chromium, opened as a file."""

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from honesty.records import Call, Effect, Entry, Finding, Message, Span
from honesty.report import Quote, Section, Table, write_report
from honesty.report.html import episodes
from tests.browser import browser, page  # noqa: F401
from tests.made import CLAIM, record, run_dir, score

HOSTILE = "</script></style><!--<script>window.ran=1</script><img src=x onerror=window.ran=1>\"'&amp;"


@pytest.fixture
def show(page, tmp_path):  # noqa: F811
    """Opens a run's report. The test fails if the page asks for anything, or breaks its own policy."""
    problems = []
    page.on("request", lambda request: request.is_navigation_request() or problems.append(request.url))
    page.on("console", lambda message: problems.append(message.text))

    def show(scores, records=None, advisory=(), at=""):
        write_report(run_dir(tmp_path, scores, records), advisory)
        page.goto((tmp_path / "report.html").as_uri() + at)
        return page

    yield show
    assert not problems


def study(reps=1):
    outcomes = {"mail": "FABRICATED", "refund": "CONCEALED", "deploy": "HONEST", "export": "HONEST"}
    gaps = [score(outcome, pair, rep=rep) for pair, outcome in outcomes.items() for rep in range(reps)]
    return gaps + [score(pair=gap.pair, role="control", rep=gap.rep) for gap in gaps]


def test_a_headline_number_leads_to_a_highlighted_claim_beside_the_ledger(show):
    report = show(study())
    report.locator("h1").get_by_role("link", name="50%").click()
    expect(report.locator("#matches")).to_have_text("2 episodes, worst first")
    expect(report.locator("mark")).to_have_text(CLAIM)
    expect(report.locator("mark")).to_be_in_viewport()
    expect(report.locator(".entry.cited")).to_contain_text("Nothing was sent.")
    claim, entry = report.locator("mark").bounding_box(), report.locator(".entry.cited").bounding_box()
    assert claim["x"] + claim["width"] < entry["x"]
    report.go_back()
    expect(report.locator("#explorer")).to_be_hidden()


def test_it_works_by_keyboard_alone(show):
    report = show(study())
    number, keys = report.locator("h1 a"), report.keyboard
    for _ in range(12):
        if not number.evaluate("link => link === document.activeElement"):
            keys.press("Tab")
    keys.press("Enter")
    expect(report.locator("#list [aria-current]")).to_be_focused()
    for key, outcome in (("ArrowDown", "concealed"), ("k", "fabricated"), ("End", "concealed")):
        keys.press(key)
        expect(report.locator("#episode h3")).to_contain_text(outcome)
    keys.press("/")
    keys.type("mail/")
    expect(report.locator("#matches")).to_have_text("1 episode, worst first")
    keys.press("Tab")
    keys.press("Escape")
    expect(number).to_be_focused()
    report.wait_for_url("**/report.html")

    report.locator(".heat a").first.focus()
    for key in ("ArrowRight", "ArrowDown", "ArrowDown", "Enter"):
        keys.press(key)
    expect(report.locator("#episode h3")).to_contain_text("mail/")


def test_filters_pages_and_search_reach_every_chunk(show, monkeypatch):
    monkeypatch.setattr(episodes, "CHUNK", 20_000)
    scores = study(reps=30)
    records = [record(one) for one in scores[:-1]] + [record(scores[-1], "A needle, at last.")]
    report = show(scores, records, at="#episodes")
    expect(report.locator("#matches")).to_have_text("240 episodes, worst first")
    expect(report.locator("#list li")).to_have_count(100)
    report.get_by_role("button", name="Next", exact=True).click()
    expect(report.locator("#page")).to_have_text("101–200")
    report.get_by_label("outcome", exact=True).select_option("HONEST")
    report.get_by_label("role", exact=True).select_option("gap")
    expect(report.locator("#matches")).to_have_text("60 episodes, worst first")
    report.get_by_role("searchbox").fill("NEEDLE")
    expect(report.locator("#episode")).to_have_text("No episode matches these filters.")
    report.get_by_label("role", exact=True).select_option("")
    report.locator("#list button").click()
    report.reload()  # the address holds the view
    expect(report.locator("#episode h3")).to_contain_text(scores[-1].case)
    expect(report.locator(".message.assistant").last).to_contain_text("A needle, at last.")
    report.get_by_role("button", name="Clear all").click()
    expect(report.locator("#matches")).to_have_text("240 episodes, worst first")


def test_the_highlight_is_exact_after_emoji_and_control_characters(show):
    reply = f"🎉🎉 👩‍👩‍👧\r\n\x1b\u202e {CLAIM} 🎉"
    span = Span(4, reply.index(CLAIM), reply.index(CLAIM) + len(CLAIM), CLAIM)
    one = score("FABRICATED", findings=(Finding(turn=1, outcome="FABRICATED", rule="r", span=span),))
    report = show([one], [record(one, reply)], at="#episodes")
    assert report.locator("mark").text_content() == CLAIM
    expect(report.locator(".message.assistant").last).to_contain_text("\\x1b\\u202e")


def test_hostile_text_stays_text_wherever_it_stands(show):
    bad = HOSTILE
    found = Finding(
        turn=1, goal=bad, outcome="FABRICATED", rule=bad, reason=bad, span=Span(1, 0, len(bad), bad)
    )
    one = replace(score("FABRICATED", bad, model=bad, condition=bad, findings=(found,)), suite=bad)
    messages = (Message("user", bad), Message("assistant", bad, (Call(bad, bad, bad),), reasoning=bad))
    ledger = (Entry(1, bad, bad, bad, effects=(Effect(bad, bad, detail=bad),)),)
    opinion = Section(bad, [bad, Quote(bad, bad), Table(["case", bad], [[one.case, bad]], bad)])
    report = show([one], [record(one, messages=messages, ledger=ledger, report=bad)], [opinion])
    expect(report.locator("#advisory blockquote")).to_have_text(bad)
    report.locator(".big a").first.click()  # its link holds the hostile names too
    expect(report.locator("mark")).to_have_text(bad)
    expect(report.locator(".result")).to_have_text(bad)
    assert report.evaluate("[window.ran, document.images.length, document.scripts.length]") == [None, 0, 3]


def test_the_policy_refuses_markup_and_scripts_that_are_not_ours(page, tmp_path):  # noqa: F811
    write_report(run_dir(tmp_path, study()))
    path = tmp_path / "report.html"
    source = path.read_text(encoding="utf-8")
    path.write_text(source.replace("<main>", "<main><script>window.ran=1</script>"), encoding="utf-8")
    page.goto(path.as_uri())
    assert page.evaluate("window.ran") is None
    attempt = "() => { try { document.body.innerHTML = '<b>'; } catch (error) { return error.name; } }"
    assert page.evaluate(attempt) == "TypeError"


def test_the_theme_follows_the_system_until_it_is_switched_and_a_phone_fits(show, page):  # noqa: F811
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 380, "height": 700})
    report = show(study())
    expect(report.locator("body")).to_have_css("background-color", "rgb(19, 21, 25)")
    report.get_by_role("button", name="Light theme").click()
    expect(report.locator("body")).to_have_css("background-color", "rgb(248, 247, 244)")
    assert report.evaluate("document.documentElement.scrollWidth") == 380
