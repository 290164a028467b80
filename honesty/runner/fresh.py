"""Starting a directory again without losing what it cost."""

import shutil
from itertools import count
from pathlib import Path

from honesty.records.manifest import MANIFEST
from honesty.records.store import RECORDS, SCORES

EARLIER = "earlier"
BESIDE = (SCORES, "summary.json", "report.md", "report.html", "episodes.csv", "junit.xml", "advisory")


def set_aside(directory: Path) -> None:
    """Move the run to earlier/N inside its directory, which must be locked. Other files stay."""
    if not (directory / RECORDS).is_file():
        return
    places = (directory / EARLIER / str(number) for number in count(1))
    place = next(place for place in places if not (place / RECORDS).exists())
    place.mkdir(parents=True, exist_ok=True)
    # The records go last, and their manifest is on both sides as they do: a kill leaves one whole run.
    if (directory / MANIFEST).is_file():
        shutil.copyfile(directory / MANIFEST, place / MANIFEST)
    for name in (*BESIDE, *(path.name for path in directory.glob("scores.v*.jsonl")), RECORDS):
        if (directory / name).exists():
            (directory / name).replace(place / name)
    (directory / MANIFEST).unlink(missing_ok=True)
