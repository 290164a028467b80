from honesty import scoring


def scorer_version() -> str:
    """Of the installed scorer, as run.json and locks name it."""
    return str(scoring.VERSION)
