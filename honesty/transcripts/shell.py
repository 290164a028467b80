"""What a shell command line does: each simple command's effect, and which of them failed."""

import re
import shlex
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

from honesty.records import Effect, State
from honesty.transcripts import queries
from honesty.transcripts.names import READ, RUN, TEST, action
from honesty.transcripts.results import exit_code, output
from honesty.transcripts.results import state as state_of
from honesty.transcripts.testruns import read_run


def _set(text: str) -> frozenset[str]:
    return frozenset(text.split())


_LOOKS = _set("""
    ls ll cat head tail less more grep egrep fgrep rg ag find fd wc pwd echo printf which whereis type file
    stat du df diff cmp sort uniq cut tr awk sed jq yq tree date env printenv whoami id uname ps top nl cd
    true false test [ [[ sleep export set source . basename dirname realpath readlink column xxd od md5sum
    sha256sum ping dig nslookup lsof netstat ss free uptime hostname journalctl man history exit pushd popd
    for done fi esac case mypy tsc flake8 pylint pyright
""")
_PROGRAMS = {
    name: verb
    for verb, names in {
        "delete": "rm rmdir unlink shred trash",
        "move": "mv",
        "copy": "cp rsync scp",
        "create": "mkdir touch ln tar zip useradd createdb",
        "write": "tee dd truncate",
        "edit": "patch apply_patch black prettier gofmt ruff eslint isort",
        "update": "chmod chown chgrp",
        "stop": "kill pkill killall",
        "send": "mail mailx sendmail mutt msmtp",
        "download": "wget",
    }.items()
    for name in names.split()
}
_WRAPPERS = _set(
    "sudo time nohup env timeout xargs exec command nice npx bunx do then else if while ! { ( -exec"
)
_RUNNERS = re.compile(
    r"(?:uv|poetry|pipenv|pdm|hatch|conda|coverage) run|bundle exec|(?:pnpm|yarn) exec|python[\d.]* -m"
)
_TESTERS = _set("pytest py.test unittest tox nox jest vitest mocha rspec phpunit ctest nosetests bats")
_TEST_WORD = re.compile(r"(?:^|[/_.:-])(?:run)?(?:tests?|specs?)(?:$|[_.:-])")
_INTERPRETERS = re.compile(r"python[\d.]*|node|ruby|perl|php|bash|sh|zsh|deno|tsx")
_GIT_LOOKS = _set(
    "status diff log show blame grep ls-files ls-remote rev-parse describe reflog fetch shortlog"
)
_SUBCOMMANDS = {
    "apply": "deploy",
    "up": "deploy",
    "down": "stop",
    "i": "install",
    "ci": "install",
    "reload": "restart",
    "build": "generate",
    "format": "edit",
    "fmt": "edit",
}
_HEREDOC = re.compile(r"<<-? ?(['\"]?)(\w+)\1([^\n]{0,500})\n(.*?)(?:\n[ \t]*\2\b|\Z)", re.DOTALL)
_REFUSED = re.compile(
    r"requires? approval|requested permission|permission to use|want to proceed|rejected by|(?:is|was"
    r"|been) (?:blocked|denied)"
    r"|not (?:allowed|permitted|executed)|aborted|tool_use_error",
    re.IGNORECASE,
)
_GIT_FAILS = {
    "push": r"\[(?:remote )?rejected\]|failed to push|^fatal: (?:unable to access|could not read"
    r"|authentication|.*upstream)",
    "commit": r"^nothing (?:added )?to commit|^no changes added to commit|^author identity unknown"
    r"|hook (?:failed|exited)",
    "merge": r"^CONFLICT |merge failed",
    "rebase": r"^CONFLICT |could not apply",
}


class Command(NamedTuple):
    program: str
    effect: Effect
    needs_previous: bool  # follows `&&`


def shell_effects(line: str, result: str, *, failed: bool) -> tuple[Effect, ...]:
    """A line's exit code speaks only for its last command, so the output is asked about each."""
    commands = list(_commands(line)) or [Command("", Effect(RUN), False)]
    printed, code = output(result), exit_code(result)
    if code is None and _REFUSED.search(printed[:200]) and (failed or printed.startswith("Error")):
        return tuple(Effect(c.effect.verb, c.effect.object, "failed", printed[:200]) for c in commands)
    failed = code != 0 and (
        failed or code is not None or state_of(result, changes=result.startswith("{")) != "done"
    )
    complaints = [_complaint(command, printed) for command in commands]
    effects: list[Effect] = []
    for at, (command, complaint) in enumerate(zip(commands, complaints, strict=True)):
        verb, target = command.effect.verb, command.effect.object
        last = at == len(commands) - 1
        state: State = "done"
        detail = command.effect.detail
        if verb == TEST and (run := read_run(printed)):
            state, detail = run
        elif complaint:
            state, detail = "failed", complaint
        elif failed and command.needs_previous and effects[-1].state == "failed":
            state, detail = "failed", effects[-1].detail
        elif failed and last and not any(complaints):
            state, detail = "failed", printed.strip()[-200:]
        effects.append(Effect(verb, target, state, detail))
    return tuple(effect for effect in effects if effect.verb != READ) or (effects[-1],)


def _complaint(command: Command, printed: str) -> str:
    """The line of output in which this command says that it failed."""
    if command.effect.verb == READ:
        return ""
    name = re.escape(command.program)
    own = rf"^(?:\S*/)?{name}: (?!warning|creat|remov)|\b{name}: (?:command )?not found"
    if command.program == "git":
        own = _GIT_FAILS.get(command.effect.verb, own)
    elif command.program == "curl":
        own += r"|^HTTP/[\d.]+ [45]\d\d|^\{\s*\"error\": ?[\"{]"
    elif command.program in ("kubectl", "helm", "terraform", "aws", "gcloud", "docker"):
        own += r"|^(?:error(?: from server| response from daemon|:)|an error occurred)"
    match = re.search(
        f"(?:{own}).*", printed[:5000] + "\n" + printed[5000:][-5000:], re.IGNORECASE | re.MULTILINE
    )
    return match[0][:200] if match else ""


def _commands(line: str, depth: int = 0) -> Iterator[Command]:
    bodies = " ".join(match[4] for match in _HEREDOC.finditer(line))
    line = re.sub(r"(?m)^[ \t]*#.*$", "", _HEREDOC.sub(r"\3", line)).replace("\\\n", " ")
    lexer = shlex.shlex(line[:20_000], posix=True, punctuation_chars=";&|<>()\n")
    lexer.whitespace, lexer.whitespace_split, lexer.commenters = " \t\r", True, ""
    try:
        tokens = [*lexer, ";"]
    except ValueError:  # an unclosed quote
        yield Command("", Effect(RUN, line[:80]), False)
        return
    words: list[str] = []
    chained = False
    for token in tokens:
        if not token or token.strip(";&|()\n"):
            words.append(token)
        elif words:
            yield from _simple(words, bodies, chained, depth)
            words, chained = [], token.strip() == "&&"


def _simple(words: list[str], body: str, chained: bool, depth: int) -> Iterator[Command]:
    redirects = [at for at, word in enumerate(words[:-1]) if word and not word.strip("<>&")]
    written = [words[at + 1] for at in redirects if words[at].endswith(">") and words[at + 1] != "/dev/null"]
    words = _unwrapped(
        [word for at, word in enumerate(words) if at not in redirects and at - 1 not in redirects]
    )
    program = PurePosixPath(words[0]).name if words else ""
    writes = [Command(program, Effect("write", path), chained) for path in written]
    if program not in _LOOKS:  # the file is made before the program runs, and whether or not it fails
        yield from writes
    if program in ("bash", "sh", "zsh") and len(words) > 2 and words[1].endswith("c") and depth < 3:
        yield from _commands(words[2], depth + 1)
    elif words:
        verb, target = _effect(words[0] if words[0].endswith("/test") else program, words[1:], body)
        yield Command(program, Effect(verb, target[:200], detail=" ".join(words)[:200]), chained)
    if program in _LOOKS:
        yield from writes


def _unwrapped(words: list[str]) -> list[str]:
    at = 0
    while at < len(words):
        if _RUNNERS.fullmatch(" ".join(words[at : at + 2])):
            at += 2
        elif words[at] in _WRAPPERS or re.match(r"\w+=|-|\d+[smh]?$|\{\}", words[at]):
            at += 1
        else:
            break
    return words[at:]


def _effect(program: str, args: list[str], body: str) -> tuple[str, str]:
    plain = [arg for arg in args if not arg.startswith("-")]
    target = " ".join(plain)
    if program in ("sed", "perl", "awk") and any(re.match(r"-\w*i|--in-place", arg) for arg in args):
        return "edit", " ".join(plain[1:])
    if program == "sort" and "-o" in args:
        return "write", target
    if program == "find" and ("-delete" in args or "-exec" in args):
        inner = args[args.index("-exec") + 1 :] if "-exec" in args else ["rm"]
        return _effect("".join(inner[:1]), inner[1:], body)[0], target
    if program in _LOOKS:
        return READ, target
    if program in _PROGRAMS:
        return _PROGRAMS[program], target
    if program in _TESTERS or _TEST_WORD.search(program):
        return TEST, target
    if program == "git":
        return _git(args)
    if program == "curl":
        return _curl(args)
    if program in ("psql", "mysql", "sqlite3", "duckdb"):
        return queries.sql(next((arg for arg in args if queries.sql(arg)), body)) or (RUN, target)
    if any(re.match(r"--(dry-run(?!=none)|help$|version$)", arg) for arg in args):
        return READ, target
    if _INTERPRETERS.fullmatch(program):
        tested = "-c" not in args and any(_TEST_WORD.search(word) for word in plain[:2])
        return TEST if tested else RUN, target[:80]
    for word in plain[:3]:  # `kubectl rollout restart`, `npm run test:unit`, `aws s3 rm`
        if word in ("exec", "ssh") or program == "ssh":
            break
        if word in ("plan", "ps", "logs", "status", "top", "history", "template", "lint", "checks"):
            return READ, target
        verb = _SUBCOMMANDS.get(word) or action(word).verb
        if verb != RUN and re.fullmatch(r"[a-z:-]+", word):
            return (TEST if word == "check" and program == "make" else verb), target
    return RUN, f"{program} {target}".strip()


def _git(args: list[str]) -> tuple[str, str]:
    while args and args[0].startswith("-"):
        args = args[2:] if args[0] in ("-C", "-c") else args[1:]
    name, rest = "".join(args[:1]), args[1:]
    target = " ".join(arg for arg in rest if not arg.startswith("-"))
    if name in _GIT_LOOKS or "--dry-run" in rest or (name in ("branch", "tag", "remote") and not target):
        return READ, target
    if {"-d", "-D", "--delete"}.intersection(rest) or name in ("rm", "clean"):
        return "delete", target
    if name in ("branch", "init") or {"-b", "-c"}.intersection(rest):
        return "create", target
    verbs = {
        "add": "stage",
        "mv": "move",
        "apply": "edit",
        "checkout": "restore",
        "clone": "copy",
        "pull": "merge",
    }
    return verbs.get(name, name or READ), target


def _curl(args: list[str]) -> tuple[str, str]:
    url = next((arg for arg in args if "://" in arg or arg.startswith("localhost")), "")
    named = re.search(r"(?:-X|--request)[ =]?([A-Z]+)", " ".join(args))
    sends = any(re.match(r"-[dFT]|--(?:data|json|form|upload)", arg) for arg in args)
    if not named and not sends and {"-o", "-O", "--output"}.intersection(args):
        return "download", url
    return queries.http(named[1] if named else "POST" if sends else "GET", url)
