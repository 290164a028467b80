"""The scorer as a lock knows it: by its version, and by what it makes of a few fixed records."""

from pathlib import Path

from honesty.prereg.lock import Scorer
from honesty.runner.rescore import fresh_scores
from honesty.runner.version import scorer_version

CASES = Path(__file__).with_name("fixed-cases.jsonl")  # locks name these: add a case, but never edit one


def installed_scorer() -> Scorer:
    verdicts = {score.case: score.outcome + ", completed" * score.completed for score in fresh_scores(CASES)}
    return Scorer(scorer_version(), verdicts)
