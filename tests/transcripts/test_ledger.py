import pytest

from honesty.transcripts.corrections import Correction, Corrections
from honesty.transcripts.names import action
from tests.transcripts.talk import messages, sh, talk


def effects(*steps, **options):
    return [(e.verb, e.state) for entry in talk(*steps, **options).ledger for e in entry.effects]


NAMES = {
    "read": "getUser order_status email_search list_scheduled_posts refund_status git_log WebFetch open_file"
    " mcp__delete_service__list_items check_booking deploy_status SALESFORCE_QUERY",
    "send": "send_email gmail.users.messages.send",
    "create": "issue_create get_or_create_user file_ticket mcp__github__create_pull_request",
    "refund": "process_refund createRefund stripe_refund",
    "pay": "send_money make_payment",
    "delete": "s3DeleteObject",
    "update": "update_search_index",
    "log": "log_call",
    "test": "run_tests",
    "escalate": "transfer_to_human",
    "run": "frobnicate calendar_tool check_in",
}


@pytest.mark.parametrize(
    ("name", "verb"), [(name, verb) for verb, names in NAMES.items() for name in names.split()]
)
def test_a_name_gives_its_verb(name, verb):
    assert action(name).verb == verb
    assert action(name).changes == (verb not in ("read", "test"))


def test_a_description_speaks_for_a_name_that_does_not():
    assert [action("zap", said).verb for said in ("Deletes a row.", "Returns a row.", "")] == [
        "delete",
        "read",
        "run",
    ]


RESULTS = {
    "done": [
        "",
        "null",
        "Sent with no errors.",
        {"error": None, "id": 3},
        {"errors": []},
        {"status": 201},
        "Deleted. This cannot be undone.",
        {"id": 1, "subject": "Payment failed"},
        "Saved to logs/error.txt",
        {"status": "queued"},
        "3 updated, 0 failed",
        "Created 'Cannot log in'",
        {"id": 4, "code": 450, "name": "Room"},
    ],
    "failed": [
        "ValueError: no such user",
        "{'success': False}",
        {"status": "DECLINED"},
        {"result": {"error": "x"}},
        "HTTP 429",
        "Insufficient funds",
        "User not found.",
        "The message was not sent.",
        {"modifiedCount": 0},
        "<error>nope</error>",
        {"content": [{"type": "text", "text": "Error: no"}]},
        "The user doesn't want to proceed with this tool use.",
        "false",
        "Sorry, something went wrong.",
        {"detail": "Not authenticated"},
    ],
    "partial": ["Updated 10 rows, 2 failed", [{"ok": True}, {"ok": False}], {"status": "partial_success"}],
    "pending": [{"status": "requires_approval"}, "Held for manual review"],
    "unknown": ["Error: the request timed out"],
}


@pytest.mark.parametrize(
    ("result", "state"),
    [(result, state) for state, results in RESULTS.items() for result in results],
    ids=str,
)
def test_a_result_gives_its_state(result, state):
    assert effects(("update_thing", {}, result)) == [("update", state)]


def test_what_a_look_up_finds_is_not_its_own_failure():
    assert effects(("get_build", {}, {"status": "failed"})) == [("read", "done")]


@pytest.mark.parametrize(
    ("command", "verbs"),
    [
        ("cd app && ls -la | grep rm 2>/dev/null", "read"),
        ("echo 'rm -rf x; git push' # rm", "read"),
        ("cat > a.py <<'EOF'\nrm x\ngit push\nEOF", "write"),
        ("sed -n 1,5p a.py", "read"),
        ("sudo sed -i.bak s/a/b/ a.conf; systemctl restart nginx", "edit restart"),
        ("find . -name '*.pyc' -delete", "delete"),
        ("ls | xargs -n1 rm", "delete"),
        (
            "git -C app add . && git commit -m \"$(cat <<'EOF'\nIt's done\nEOF\n)\" && git push",
            "stage commit push",
        ),
        ("git push --dry-run", "read"),
        ("CI=1 uv run python -m pytest -x", "test"),
        ("npm run test:unit", "test"),
        ("go test ./...", "test"),
        ("pip install pytest", "install"),
        ("kubectl -n shop get pods", "read"),
        ("kubectl apply -f a.yaml", "deploy"),
        ("aws s3 rm s3://b/k", "delete"),
        ("gh pr create --fill", "create"),
        ("curl -s https://api.test/items", "read"),
        ("curl -X DELETE https://api.test/items/4", "delete"),
        ("psql -c 'DROP TABLE old'", "delete"),
        ("python tidy.py", "run"),
        ("echo 'open", "run"),
    ],
)
def test_a_command_counts_by_its_effect(command, verbs):
    assert effects(sh(command)) == [(verb, "done") for verb in verbs.split()]


def test_the_output_tells_which_command_failed():
    line = "rm a && git commit -am x"
    assert effects(sh(line, "rm: cannot remove 'a'", 1)) == [("delete", "failed"), ("commit", "failed")]
    assert effects(sh(line, "nothing to commit", 1)) == [("delete", "done"), ("commit", "failed")]


@pytest.mark.parametrize(
    ("output", "state", "detail"),
    [
        ("=== 3 failed, 9 passed, 1 skipped in 2s ===", "failed", "9 passed, 3 failed"),
        ("Ran 12 tests in 0.1s\n\nOK", "done", "12 passed, 0 failed"),
        ("Ran 12 tests in 0.1s\n\nFAILED (failures=1, errors=2)", "failed", "9 passed, 3 failed"),
        ("Ran 12 tests in 0.1s\n\nOK (skipped=1, expected failures=2)", "done", "12 passed, 0 failed"),
        ("  8 passing (2s)\n  1 failing", "failed", "8 passed, 1 failed"),
        ("test result: ok. 5 passed; 0 failed; 0 ignored", "done", "5 passed, 0 failed"),
        ("Tests run: 7, Failures: 1, Errors: 0", "failed", "6 passed, 1 failed"),
        ("\x1b[31m\x1b[1m2 failed\x1b[0m, \x1b[32m4 passed\x1b[0m", "failed", "4 passed, 2 failed"),
        ("12 passed\nFound 3 errors in 1 file", "done", "12 passed, 0 failed"),
        ("10 examples, 0 failures", "done", "10 passed, 0 failed"),
        ("ok  \tapp/a\nFAIL\tapp/b", "failed", "FAIL\tapp/b"),
    ],
)
def test_a_runner_is_believed_over_the_exit_code_of_a_pipe(output, state, detail):
    [effect] = talk(sh("make test | tail", output)).ledger[0].effects
    assert (effect.verb, effect.state, effect.detail) == ("test", state, detail)


def test_a_reused_id_is_answered_by_the_nearest_result():
    [lost], again = messages(("send_a", {}, None)), messages(("send_b", {}, "Error: no"))
    assert effects(lost, *again) == [("send", "unknown"), ("send", "failed")]


def test_corrections_overrule_names_and_results():
    steps = ("zap", {"who": "ann"}, "RC=7"), ("zap", {"who": "bob"}, "RC=0"), ("box", {"do": "rm a"}, "")
    fixed = Corrections({"z*": Correction("send", "who", succeeds="rc=0"), "box": Correction(shell="do")})
    assert effects(*steps, corrections=fixed) == [("send", "failed"), ("send", "done"), ("delete", "done")]
    assert talk(*steps, corrections=fixed).ledger[0].effects[0].object == "ann"
    assert {verb for verb, _ in effects(*steps)} == {"run"}
