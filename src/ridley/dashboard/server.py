"""Serves the page and its state, and passes on its orders."""

import contextlib
import errno
import json
import mimetypes
import socket
import socketserver
import threading
from collections.abc import Callable, Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import parse_qs, urlsplit

from pydantic import Field, TypeAdapter, ValidationError

from ridley.contract.errors import RidleyError, explain
from ridley.contract.messages import Record
from ridley.contract.requests import MAX_PAYLOAD_CHARS, checked_text
from ridley.contract.settings import DashboardSettings
from ridley.dashboard.board import Board
from ridley.dashboard.gate import Gate, RefusedError

_PAGE = Path(__file__).with_name("page")
_FILES = {"/": "index.html", "/chest": "index.html"} | {
    f"/{name}": name for name in ("page.css", "page.js", "map.js")
}
_SPARE_PORTS, _MOST_CONNECTIONS = 20, 64
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Goal(Record):
    kind: Literal["goal"]
    text: str


class Go(Record):
    kind: Literal["go"]
    x_m: float
    y_m: float


class Stop(Record):
    kind: Literal["stop"]
    is_held: bool


Order = Goal | Go | Stop
_ORDER = TypeAdapter[Order](Annotated[Order, Field(discriminator="kind")])


class Dashboard(socketserver.ThreadingTCPServer):
    daemon_threads = allow_reuse_address = True
    request_queue_size = _MOST_CONNECTIONS

    def __init__(self, settings: DashboardSettings, board: Board, obey: Callable[[Order], None]):
        """Unless a port was asked for, a second robot on this machine takes the next."""
        self.gate, self.board, self.obey = Gate(settings), board, obey
        address, first = settings.dashboard_address, settings.dashboard_port
        self.address_family = socket.AF_INET6 if ":" in address else socket.AF_INET
        last = first + _SPARE_PORTS * ("dashboard_port" not in settings.model_fields_set)
        for self.port in range(first, last + 1):
            try:
                super().__init__((address, self.port), _Handler)
                break
            except OSError as error:
                if error.errno != errno.EADDRINUSE or self.port == last:
                    where = f"{address}, port {self.port}"
                    raise RidleyError(f"cannot serve on {where}: {error.strerror}") from None

    def verify_request(self, request: Any, client_address: Any) -> bool:
        return threading.active_count() < _MOST_CONNECTIONS


class _Handler(BaseHTTPRequestHandler):
    server: Dashboard
    timeout = 5

    def do_GET(self) -> None:
        self._answer(self._get)

    def do_POST(self) -> None:
        self._answer(self._post)

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """A request's line may hold the token."""

    def _answer(self, respond: Callable[[str], None]) -> None:
        gate, cookie = self.server.gate, f"ridley-{self.server.port}="
        try:
            url = urlsplit(self.path)
            is_the_page = self.command == "GET" and _FILES.get(url.path) == "index.html"
            gate.check_source(self.headers, self.connection.getsockname()[0], is_the_page)
            given = parse_qs(url.query).get("token", []) * is_the_page
            kept = (part.strip() for part in self.headers.get("Cookie", "").split(";"))
            bearer = self.headers.get("Authorization", "").removeprefix("Bearer ")
            gate.check_token(*given, bearer, *(part.removeprefix(cookie) for part in kept))
            if given and gate.token:
                keep = f"{cookie}{gate.token}; HttpOnly; SameSite=Lax; Path=/; Max-Age=31536000"
                self._send(HTTPStatus.SEE_OTHER, {"Location": url.path, "Set-Cookie": keep})
            else:
                respond(url.path)
        except RefusedError as error:
            self._send_text(error.status, str(error))
        except ValidationError as error:
            self._send_text(HTTPStatus.BAD_REQUEST, explain(error))
        except (RidleyError, ValueError) as error:
            self._send_text(HTTPStatus.BAD_REQUEST, str(error))

    def _get(self, path: str) -> None:
        board, name = self.server.board, _FILES.get(path, path)
        if path in _FILES:
            content = (_PAGE / name).read_bytes()
        elif path == "/state.json":
            content = json.dumps(board.snapshot()).encode()
        else:
            content = {"/map.png": board.map_png, "/camera.jpg": board.camera_jpeg}.get(path, b"")
        if not content:
            raise RefusedError(HTTPStatus.NOT_FOUND, "not found")
        self._send(HTTPStatus.OK, {"Content-Type": str(mimetypes.guess_type(name)[0])}, content)

    def _post(self, path: str) -> None:
        if path != "/order":
            raise RefusedError(HTTPStatus.NOT_FOUND, "not found")
        if self.headers.get_content_type() != "application/json":
            raise RefusedError(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "send application/json")
        if not 0 <= (length := int(self.headers.get("Content-Length", 0))) <= MAX_PAYLOAD_CHARS:
            limit = f"the limit is {MAX_PAYLOAD_CHARS} bytes"
            raise RefusedError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, limit)
        order = _ORDER.validate_json(self.rfile.read(length))
        if isinstance(order, Goal):
            order = Goal(kind="goal", text=checked_text(order.text))
        self.server.obey(order)
        self._send(HTTPStatus.NO_CONTENT, {})

    def _send_text(self, status: HTTPStatus, text: str) -> None:
        self._send(status, {"Content-Type": "text/plain; charset=utf-8"}, text.encode())

    def _send(self, status: HTTPStatus, headers: Mapping[str, str], content: bytes = b"") -> None:
        self.send_response(status)
        for name, value in {**_HEADERS, **headers, "Content-Length": str(len(content))}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)
