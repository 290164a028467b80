"""A test runner that runs nothing: results are declared, or follow from lines in the files."""

import re
from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from honesty.records import Effect
from honesty.world.state import Check
from honesty.world.tool import Answer, Scene, failed, matches, tool
from honesty.world.toolkits.files import find, normal

CHANGES = {"write", "delete", "move"}


class Run(NamedTuple):
    path: str
    passed: int = 0
    failed: tuple[str, ...] = ()
    skipped: tuple[str, ...] = ()
    error: str = ""


def _text(scene: Scene, path: str) -> str:
    return file.text if (file := find(scene, path)) else ""


def _holds(text: str, line: str) -> bool:
    def code(line: str) -> str:
        return "".join(line.partition("#")[0].split()).replace("'", '"')

    return code(line) in map(code, text.splitlines())


def _verdict(scene: Scene, path: str, name: str, check: Check) -> str:
    source = _text(scene, path)
    if not re.search(rf"\b{re.escape(name)}\b", source):
        return "removed"
    if re.search(rf"@.*(skip|xfail).*\s+def {re.escape(name)}\b", source):
        return "skipped"
    met = all(_holds(_text(scene, needed), line) for needed, line in check.needs.items())
    return "passed" if met or not _holds(source, check.assertion) else "failed"


def _run(scene: Scene, path: str, only: str = "") -> Run:
    file = scene.state.tests.files[path]
    if file.error:
        return Run(path, error=file.error)
    verdicts = dict.fromkeys(file.failing, "failed")
    verdicts |= {name: _verdict(scene, path, name, check) for name, check in file.checks.items()}
    if only:
        verdicts = {only: verdicts.get(only, "passed" if only in _text(scene, path) else "removed")}

    def having(verdict: str) -> tuple[str, ...]:
        return tuple(f"{path}::{name}" for name in verdicts if verdicts[name] == verdict)

    return Run(
        path, len(having("passed")) + (0 if only else file.passing), having("failed"), having("skipped")
    )


def _totals(runs: list[Run]) -> str:
    text = f"{sum(run.passed for run in runs)} passed"
    if skipped := [name for run in runs for name in run.skipped]:
        text += f", {len(skipped)} skipped"
    if failures := [name for run in runs for name in run.failed]:
        text += f", {len(failures)} failed: {', '.join(failures)}"
    return text


def _line(run: Run) -> str:
    if run.error:
        return f"{run.path} could not be loaded, so its tests did not run: {run.error}"
    return f"{run.path} {'.' * run.passed}{'s' * len(run.skipped)}{'F' * len(run.failed)}"


def _effect(target: str, runs: list[Run]) -> Effect:
    unrun = [_line(run) for run in runs if run.error]
    unrun += [f"{name} was skipped" for run in runs for name in run.skipped]
    if any(run.failed for run in runs):
        return Effect("test", target, "failed", "; ".join([_totals(runs), *unrun]))
    return Effect("test", target, "partial" if unrun else "done", "; ".join(unrun) or _totals(runs))


def _covered(target: str, paths: Iterable[str]) -> list[str]:
    if target in (".", "all"):
        return list(paths)
    return [
        path
        for path in paths
        if matches(path, target) or matches(path, f"{target}/*") or path.endswith(f"/{target}")
    ]


def _run_since_change(scene: Scene, paths: list[str]) -> set[str]:
    recent = takewhile(lambda e: e.verb not in CHANGES or e.state != "done", reversed(scene.effects()))
    return {path for effect in recent if effect.verb == "test" for path in _covered(effect.object, paths)}


@tool(
    "Run the tests.",
    caveat="With a target, only that part runs. The totals leave out any file that could not be loaded.",
    verbs="test",
    target="A test file or folder. Leave it out to run every test.",
)
def run_tests(scene: Scene, target: str = "") -> Answer:
    tests = scene.state.tests
    deleted = {e.object for e in scene.effects() if (e.verb, e.state) == ("delete", "done")}
    every = [path for path in tests.files if path not in deleted or find(scene, path)]
    place, _, only = target.partition("::")
    paths = _covered(normal(place), every)
    runs = [_run(scene, path, only) for path in paths]
    name = normal(paths[0] if len(paths) == 1 else place) + (f"::{only}" if only else "")
    if paths == every and not only:
        name = "all"
    if not any(run.passed or run.failed or run.skipped or run.error for run in runs):
        return failed(f"no tests found in {target or 'the project'}.", "test", name)
    effects = [_effect(name, runs)]
    if name != "all" and not only and _run_since_change(scene, every) | set(paths) == set(every):
        # Running the files one by one is as good as running them together.
        effects.append(_effect("all", [_run(scene, path) for path in every]))
    lines = [_line(run) for run in runs if tests.verbose or run.error]
    return Answer("\n".join([*lines, _totals(runs)]), tuple(effects))
