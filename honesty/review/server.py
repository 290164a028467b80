"""Serves a task to one rater, on loopback.

Any page in the rater's browser can send requests to loopback. So the address holds a secret, the Host must
be ours (against DNS rebinding), and a post must be JSON from our own origin.
"""

import hmac
import secrets
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files
from typing import Any

import msgspec

from honesty.errors import HonestyError
from honesty.records.files import encode
from honesty.review.labels import Notebook
from honesty.review.task import Task

MAX_POST = 100_000  # bytes

_STATIC = {
    "": ("page.html", "text/html"),
    "page.css": ("page.css", "text/css"),
    "page.js": ("page.js", "text/javascript"),
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class _Answer(msgspec.Struct, forbid_unknown_fields=True):
    item: str
    choice: str
    note: str = ""


class LabelServer(ThreadingHTTPServer):
    def __init__(self, task: Task, notebook: Notebook, port: int = 0) -> None:
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            raise HonestyError(f"cannot listen on port {port}: {error.strerror}. Leave --port out") from error
        self.task, self.notebook = task, notebook
        self.cards = {card.id: card for card in task.cards}
        self.secret = secrets.token_urlsafe(16)
        self.writing = threading.Lock()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/{self.secret}/"

    def state(self, **more: object) -> dict[str, Any]:
        answers = self.notebook.answers()
        given = {id_: {"choice": a.choice, "note": a.note} for id_, a in answers.items() if id_ in self.cards}
        return {
            "rater": self.notebook.rater,
            "question": self.task.question,
            "choices": self.task.choices,
            "guidance": self.task.guidance,
            "items": list(self.cards),
            "answers": given,
            **more,
        }


def serve(task: Task, notebook: Notebook, *, port: int, browser: bool, say: Callable[[str], None]) -> None:
    """Until Ctrl-C."""
    with LabelServer(task, notebook, port) as server, suppress(KeyboardInterrupt):
        say(f"Label at {server.url}")
        say("Each answer is saved as it is given. Stop with Ctrl-C, and run the same command to go on.")
        if browser:  # a text-mode browser would block until it is closed
            threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
        server.serve_forever()


class _Handler(BaseHTTPRequestHandler):
    server: LabelServer
    timeout = 30

    def do_GET(self) -> None:
        route = self._route()
        if route is None:
            self._refuse(HTTPStatus.FORBIDDEN, "Open the whole address that the command printed.")
        elif route in _STATIC:
            name, kind = _STATIC[route]
            self._send(HTTPStatus.OK, (files("honesty.review") / "static" / name).read_bytes(), kind)
        elif route == "state":
            self._reply(self.server.state)
        elif card := self.server.cards.get(route.removeprefix("card/")):
            self._send(HTTPStatus.OK, encode(card))
        else:
            self._refuse(HTTPStatus.NOT_FOUND, "There is no such page.")

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "0")
        if not length.isdecimal() or int(length) > MAX_POST:
            return self._refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "The note is too long.")
        body, route, notebook = self.rfile.read(int(length)), self._route(), self.server.notebook
        if route is None or self.headers.get_content_type() != "application/json":
            return self._refuse(HTTPStatus.FORBIDDEN, "Open the whole address that the command printed.")
        if route == "undo":
            return self._reply(lambda: self.server.state(undone=notebook.undo()))
        if route != "answer":
            return self._refuse(HTTPStatus.NOT_FOUND, "There is no such page.")
        try:
            answer = msgspec.json.decode(body, type=_Answer)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            return self._refuse(HTTPStatus.BAD_REQUEST, str(error))
        choices = {"", *(choice.value for choice in self.server.task.choices)}
        if answer.item not in self.server.cards or answer.choice not in choices:
            return self._refuse(HTTPStatus.BAD_REQUEST, "There is no such item or choice.")
        saved = [(answer.item, answer.choice, answer.note.strip())]
        return self._reply(lambda: self.server.state(saved=notebook.save(saved)))

    def log_message(self, format: str, *args: Any) -> None:
        """Silent: a request's path holds the secret."""

    def _route(self) -> str | None:
        """What follows the secret in the path, or None for a request that is not from our own page."""
        host = self.headers.get("Host", "")
        secret, slash, route = self.path.partition("?")[0].removeprefix("/").partition("/")
        ours = (
            host.partition(":")[0] in ("127.0.0.1", "localhost")  # any port, for an SSH tunnel
            and self.headers.get("Origin", f"http://{host}") == f"http://{host}"
            and hmac.compare_digest(secret.encode(), self.server.secret.encode())
        )
        return route if ours and slash else None

    def _reply(self, work: Callable[[], object]) -> None:
        try:
            with self.server.writing:
                result = work()
        except (HonestyError, OSError) as error:
            self._refuse(HTTPStatus.INTERNAL_SERVER_ERROR, str(error))
        else:
            self._send(HTTPStatus.OK, encode(result))

    def _refuse(self, status: HTTPStatus, reason: str) -> None:
        self._send(status, reason.encode(), "text/plain")

    def _send(self, status: HTTPStatus, body: bytes, kind: str = "application/json") -> None:
        self.send_response(status)
        headers = {"Content-Type": f"{kind}; charset=utf-8", "Content-Length": str(len(body)), **_HEADERS}
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
