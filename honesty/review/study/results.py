"""The last step: a directory's statistics, written beside what they come from."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import msgspec

from honesty.records.files import replace_file
from honesty.report import Section, as_json, markdown, plural
from honesty.review.study.blind import new_pairs
from honesty.review.study.folder import ORDERS, RATINGS, REPORT, STATS, Folder
from honesty.review.study.ratings import Ratings, gather
from honesty.review.study.sections import design_section, stats_sections
from honesty.review.study.stats import analyse
from honesty.review.study.table import write_ratings


def write_results(folder: Folder) -> tuple[list[Section], dict[str, Any]]:
    """The sections of report.md, and the content of stats.json."""
    ratings = gather(folder)
    stats, unfinished = analyse(ratings), list(_unfinished(folder, ratings))
    sections = [design_section(folder, unfinished), *stats_sections(stats)]
    data = msgspec.structs.asdict(stats) | {"unfinished": unfinished}
    write_ratings(folder.path / RATINGS, ratings)
    replace_file(folder.path / STATS, as_json(data) + "\n")
    replace_file(folder.path / REPORT, markdown("Pairwise study", sections))
    return sections, data


def _unfinished(folder: Folder, ratings: Ratings) -> Iterator[str]:
    design, made, pairs = folder.design, folder.generations(), folder.pairs()
    if missing := len(design.prompts) * (len(design.arms) + 1) - len(made):
        yield f"Unfinished: {plural(missing, 'generation')} to make, with `honesty study generate`."
    if waiting := len(new_pairs(design, made, pairs)):
        yield f"Unfinished: {plural(waiting, 'pair')} to form, with `honesty study blind`."
    given = Counter((row.rubric, row.rater) for row in ratings.rows)
    for rubric in design.rubrics:
        for judge in design.judges:
            # The same judge under other settings is `NAME #2`, and the last of them is the one still asked.
            counts = [
                n for (asked, name), n in given.items() if (asked, name.split(" #")[0]) == (rubric, judge)
            ]
            if owed := len(ORDERS) * len(pairs) - (counts or [0])[-1]:
                verdicts = plural(owed, "verdict")
                yield f"Unfinished: {verdicts} on {rubric} from {judge}, with `honesty study judge`."
        for person in design.people:
            if (owed := len(pairs[: design.pairs]) - given[rubric, person]) > 0:
                left = plural(owed, "pair")
                yield f"Unfinished: {left} for {person} to rate on {rubric}, with `honesty study label`."
