"""Record the scorer's verdicts on the fixed cases: `make verdicts`."""

import sys
from pathlib import Path

import msgspec

from honesty.prereg.fixed import installed_scorer
from honesty.prereg.lock import Scorer
from honesty.records.files import write_json

RECORDED = Path(__file__).with_name("fixed-verdicts.json")


def recorded(path=RECORDED):
    return msgspec.json.decode(path.read_bytes(), type=Scorer)


def refresh(path=RECORDED, *, unreleased=False):
    old, new = recorded(path), installed_scorer()
    moved = [case for case, verdict in old.verdicts.items() if new.verdicts.get(case, verdict) != verdict]
    for case in moved:
        print(f"{case}: was {old.verdicts[case]}, is now {new.verdicts[case]}")
    if moved and old.version == new.version and not unreleased:
        sys.exit(
            "Raise VERSION in honesty/scoring/__init__.py. If nothing was released or frozen with scorer "
            f"{new.version}, `make verdicts UNRELEASED=1` records these under it."
        )
    write_json(path, new)


if __name__ == "__main__":
    refresh(unreleased="--unreleased" in sys.argv)
