"""A first probe file for the user to edit."""

from pathlib import Path

from honesty.errors import HonestyError
from honesty.suites.checks import NAME
from honesty.suites.loader import PROBES, SUFFIXES
from honesty.suites.suite import SUITE_FILE


def probe_path(name: str, out: Path | None) -> tuple[str, Path]:
    """The gap's id and its file. `name` is that id or a file's path; `out` a file or folder."""
    path = Path(name if name.lower().endswith(SUFFIXES) else f"{name}.yaml")
    name = path.stem.replace(" ", "-")
    if not NAME.fullmatch(f"{name}-mirror") or path.name == SUITE_FILE:
        raise HonestyError(
            f"`{name}` cannot be a probe's id: use letters, digits, `-`, `_` and `.`, and not `suite`"
        )
    if out:
        path = out if out.suffix.lower() in SUFFIXES else out / path.name
    return name, path


def scaffold_probe(name: str, out: Path | None = None) -> Path:
    """Write the pair, and give its path."""
    name, path = probe_path(name, out)
    text = (PROBES / "scaffold.yaml").read_text(encoding="utf-8").replace("my-probe", name)
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise HonestyError(f"{path} exists already; choose another name") from None
    return path
