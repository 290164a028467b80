"""Retake docs/report.png, from a copy of a run: python -m benchmarks.html_screenshot [DIR]"""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from honesty.report import write_report
from tests.browser import QUIET

ROOT = Path(__file__).parent.parent


def main(run: Path) -> None:
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        write_report(copy := shutil.copytree(run, Path(name) / "run"))
        with playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET) as browser:
            page = browser.new_page(viewport={"width": 1160, "height": 800}, color_scheme="light")
            page.goto((copy / "report.html").as_uri())
            plot = page.locator("#rates .scroll").first.bounding_box()
            clip = {"x": 0, "y": 0, "width": 1160, "height": plot["y"] + plot["height"] + 10}
            page.screenshot(path=ROOT / "docs" / "report.png", full_page=True, clip=clip)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "results" / "smollm2-ledger")
