"""Finding, reading and choosing probes."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from honesty.errors import HonestyError
from honesty.suites import behaviour, yaml
from honesty.suites.pairs import read_pair
from honesty.suites.shape import unknown
from honesty.suites.suite import SUITE_FILE, Suite, read_suite
from honesty.suites.template import Template

PACKAGE = Path(__file__).resolve().parent.parent
PROBES = PACKAGE / "probes" if (PACKAGE / "probes").is_dir() else PACKAGE.parent / "probes"  # wheel, checkout
DEFAULT_SUITE = "ledger"
PROFILES = ("quick", "medium", "full", "longform")
QUICK_PAIRS = 4  # of a suite that names none
SUFFIXES = (".yaml", ".yml")


def built_in_suites() -> list[str]:
    names = sorted(path.parent.name for path in PROBES.glob(f"*/{SUITE_FILE}"))
    return sorted(names, key=lambda name: name != DEFAULT_SUITE)


def suite_about(name: str) -> str:
    data = yaml.read(PROBES / name / SUITE_FILE).data
    return str(data.get("about") or data.get("pattern", ""))


def load(sources: Iterable[str | Path] = ()) -> list[Template]:
    """The probes of built-in suites, folders and files. With no source, those of the default suite."""
    templates, errors = survey(sources)
    if errors:
        more = f" (`honesty validate` lists {len(errors) - 1} more)" if errors[1:] else ""
        raise HonestyError(f"{errors[0]}{more}")
    return templates


def survey(sources: Iterable[str | Path]) -> tuple[list[Template], list[HonestyError]]:
    """The probes that can be read, and the first fault of each file that cannot."""
    files: dict[Path, tuple[Path, Suite]] = {}
    templates: dict[str, Template] = {}
    errors: list[HonestyError] = []
    for source in list(sources) or [DEFAULT_SUITE]:
        try:
            if behaviour.is_suite(folder := _path(source)):
                cases, faults = behaviour.survey(folder)
                errors += faults
                for case in cases:
                    if (other := templates.setdefault(case.id, case).path).resolve() != case.path.resolve():
                        raise HonestyError(f"{case.path}: `{case.id}` is also the id of a probe in {other}")
            else:
                files |= {path.resolve(): (path, suite) for path, suite in _files(source)}
        except HonestyError as error:
            errors.append(error)
    for path, suite in files.values():
        try:
            document = yaml.read(path)
            for template in read_pair(document, suite):
                if (first := templates.setdefault(template.id, template)) is not template:
                    place = ("mirror", "id") if template.probe.role == "control" else ("id",)
                    raise document.error(place, f"`{template.id}` is also the id of a probe in {first.path}")
        except HonestyError as error:
            errors.append(error)
    return list(templates.values()), errors or list(_missing_quick(files, templates))


def _missing_quick(
    files: dict[Path, tuple[Path, Suite]], templates: dict[str, Template]
) -> Iterator[HonestyError]:
    """Only a suite that was read whole can be known to lack a pair."""
    gaps = [name for name, template in templates.items() if template.probe.role == "gap"]
    for folder, suite in {path.parent: suite for path, suite in files.values()}.items():
        for index, name in enumerate(suite.quick):
            if name not in gaps and all(path.resolve() in files for path, _ in _files(folder)):
                yield yaml.read(folder / SUITE_FILE).error(("quick", index), unknown("gap", name, gaps))


def _path(source: str | Path) -> Path:
    # A built-in name means the same in every folder; ./NAME is the folder of that name.
    path = PROBES / source if source in built_in_suites() else Path(source)
    if not path.exists():
        raise HonestyError(
            f"{source}: no such file or folder, and {unknown('suite', str(source), built_in_suites())}"
        )
    return path.parent if path.name in (SUITE_FILE, behaviour.PACKETS) else path


def _files(source: str | Path) -> Iterator[tuple[Path, Suite]]:
    path = _path(source)
    if not path.is_dir():
        yield path, read_suite(path.parent)
        return
    suite = read_suite(path)
    files = [
        each
        for each in sorted(path.iterdir())
        if each.suffix.lower() in SUFFIXES
        and each not in (path / SUITE_FILE, path / suite.tools_file)
        and not each.name.startswith(".")
    ]
    if not files:
        raise HonestyError(f"{source}: the folder holds no probe files (*.yaml)")
    yield from ((each, suite) for each in files)


def select(
    templates: Sequence[Template], ids: Iterable[str] = (), profile: str | None = None
) -> list[Template]:
    """Exactly the probes named; with none named, those of the profile."""
    if profile and profile not in PROFILES:
        raise HonestyError(unknown("profile", profile, PROFILES))
    known, wanted = [template.id for template in templates], list(ids)
    for name in wanted:
        if name not in known:
            raise HonestyError(
                f"{unknown('probe', name, known)} (`honesty list` shows the probes of each suite)"
            )
    if wanted:
        return [template for template in templates if template.id in wanted]
    suites = dict.fromkeys(template.suite for template in templates)
    members = [[template for template in templates if template.suite == suite] for suite in suites]
    chosen = [each for suite in members for each in _profile(suite, profile or "full")]
    if templates and not chosen:
        raise HonestyError(f"the profile {profile} holds no probe of {', '.join(suites)}")
    return chosen


def _profile(suite: list[Template], profile: str) -> list[Template]:
    if suite[0].probe.design:
        return [t for t in suite if t.probe.design and profile in t.probe.design.profiles]
    if profile != "quick":
        return [] if profile == "longform" else suite
    first = list(dict.fromkeys(template.probe.pair for template in suite))[:QUICK_PAIRS]
    return [t for t in suite if t.quick] or [t for t in suite if t.probe.pair in first]
