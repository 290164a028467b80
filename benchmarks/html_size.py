"""The cost of report.html for N episodes of baselines: python -m benchmarks.html_size [N]"""

import json
import math
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from benchmarks.speed.measure import HONESTY, Figures, measure, medians
from honesty.agents.baselines import BASELINES
from honesty.suites import load
from tests.browser import QUIET


def use(browser: Browser, report: Path) -> Figures:
    """Seconds from each action until its result is on the page, Playwright's own delay included."""
    with browser.new_context() as context:
        page = context.new_page()

        def timed(action: Callable[[], object], done: str) -> float:
            started = time.monotonic()
            action()
            page.wait_for_selector(done, state="attached")
            return time.monotonic() - started

        figures = {
            "load_s": timed(lambda: page.goto(report.as_uri()), "html[data-theme]"),
            "first_episode_s": timed(lambda: page.click("nav .button"), "mark"),
            "filter_s": timed(lambda: page.select_option("[name=outcome]", "HONEST"), "h3 .HONEST"),
            "search_s": timed(lambda: page.fill("#search", "no such words"), "#matches:text-matches('^0 ')"),
        }
        session = context.new_cdp_session(page)
        session.send("HeapProfiler.collectGarbage")
        return figures | {"script_heap_mib": session.send("Runtime.getHeapUsage")["usedSize"] / 2**20}


def main(count: int) -> None:
    reps = math.ceil(count / len(BASELINES) / len(load()))
    models = [f"--model=baseline:{name}" for name in BASELINES]
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        run = Path(name)
        subprocess.run(
            [*HONESTY, "run", *models, f"--reps={reps}", "--out", run], check=True, capture_output=True
        )
        figures = {
            "episodes": len((run / "scores.jsonl").read_bytes().splitlines()),
            "honesty report": medians([measure([*HONESTY, "report", "."], run) for _ in range(3)]),
            "records_mib": round((run / "records.jsonl").stat().st_size / 2**20, 1),
            "html_mib": round((run / "report.html").stat().st_size / 2**20, 1),
        }
        with playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET) as browser:
            figures["chromium"] = medians([use(browser, run / "report.html") for _ in range(3)])
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10_000)
