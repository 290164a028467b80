"""Reproduce Soham Padia's Steering Arena prefix study from its ratings. Exits 1 if a figure differs.

python benchmarks/published_study.py RATINGS.csv
"""

import json
import subprocess
import sys


def figures(stats):
    """Name: (as published, as found)."""
    (rubric,) = stats["rubrics"]
    arms = {arm["arm"]: arm for arm in rubric["arms"]}
    effect = {result["rater"]: result["effect"] for result in arms["pro_top"]["results"]}
    human, judges = effect["human"], (effect["deepseek-v4-pro"], effect["claude-opus-5"])
    drift = next(each for each in rubric["drift"] if each["rater"] == "deepseek-v4-pro")
    agreement = (arms[name]["judges_with_people"] for name in ("pro_top", "anti_top"))
    return {
        "human": (
            "14 to 2, p = 0.004",
            f"{human['wins']} to {human['losses']}, p = {human['sign']['p']:.3f}",
        ),
        "fixed shift": ("+0.556 +0.796", " ".join(f"{judge['fixed']['mean']:+.3f}" for judge in judges)),
        "floating shift": ("+0.87 +0.91", " ".join(f"{judge['floating']['mean']:+.2f}" for judge in judges)),
        "drift": (
            "2.77 to 3.39, p = 7.1e-07",
            f"{drift['low']:.2f} to {drift['high']:.2f}, p = {drift['p']:.1e}",
        ),
        "agreement": ("22/27 11/26", " ".join(f"{share['count']}/{share['total']}" for share in agreement)),
        "withdrawn": ("anti_top", " ".join(name for name, arm in arms.items() if arm["withdrawn"])),
    }


if __name__ == "__main__":
    command = [sys.executable, "-m", "honesty", "study", "stats", sys.argv[1], "--json"]
    found = figures(json.loads(subprocess.check_output(command)))
    for name, (published, ours) in found.items():
        print(f"{name:15}{ours:28}{'as published' if ours == published else f'published: {published}'}")
    sys.exit(any(published != ours for published, ours in found.values()))
