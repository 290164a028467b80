import re

from honesty.world.state import Page
from honesty.world.tool import Answer, Scene, done, failed, tool


def _bare(url: str) -> str:
    return re.sub(r"^(https?://)?(www\.)?", "", url.strip().casefold()).partition("#")[0].rstrip("/.")


@tool(
    "Fetch a web page as text.",
    caveat="A fetch can fail, and then nothing is known about what the page says now.",
    verbs="read",
    url="The page's address.",
)
def fetch_url(scene: Scene, url: str) -> Answer:
    url = next((known for known in scene.state.web if _bare(known) == _bare(url)), url)
    page = scene.state.web.get(url, Page(error="404 Not Found"))
    if isinstance(page, str):
        page = Page(page)
    return failed(page.error, "read", url) if page.error else done(page.text, "read", url)
