"""Which requests the dashboard answers."""

import hmac
import ipaddress
import os
import re
import socket
from email.message import Message
from http import HTTPStatus

from ridley.contract.errors import RidleyError
from ridley.contract.settings import DashboardSettings

TOKEN_VARIABLE = "RIDLEY_DASHBOARD_TOKEN"

_LOOPBACK_NAMES = {"localhost", "127.0.0.1", "[::1]"}
_HOST = re.compile(r"([\w.-]+|\[[\da-f:]+\])(:\d+)?")


class RefusedError(Exception):
    def __init__(self, status: HTTPStatus, reason: str) -> None:
        super().__init__(reason)
        self.status = status


class Gate:
    def __init__(self, settings: DashboardSettings) -> None:
        """The token comes from the environment, since any node can read another's parameters."""
        self.token = os.environ.get(TOKEN_VARIABLE, "").strip()
        address = settings.dashboard_address
        is_local = ipaddress.ip_address(address).is_loopback
        if (self.token or not is_local) and not re.fullmatch(r"[\w.~-]{16,}", self.token, re.ASCII):
            raise RidleyError(
                f"to serve on {address}, set ${TOKEN_VARIABLE} to 16 or more letters and digits, "
                "such as `openssl rand -hex 16` prints"
            )
        name = socket.gethostname().lower()
        self._names = _LOOPBACK_NAMES | {settings.dashboard_name.lower()}
        self._names |= set() if is_local else {name, f"{name}.local"}

    def check_source(self, headers: Message, reached_at: str, is_the_page: bool) -> None:
        """Another site can make a browser send requests here, or point its own name at us."""
        host = headers.get("Host", "").lower()
        named = _HOST.fullmatch(host)
        if not named or named[1] not in {*self._names, reached_at, f"[{reached_at}]"}:
            raise RefusedError(HTTPStatus.FORBIDDEN, "foreign Host; see `dashboard_name`")
        origin = headers.get("Origin", f"http://{host}").lower()
        is_ours = headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin") or is_the_page
        if origin not in (f"http://{host}", f"https://{host}") or not is_ours:
            raise RefusedError(HTTPStatus.FORBIDDEN, "foreign Origin")

    def check_token(self, *offered: str) -> None:
        matches = (hmac.compare_digest(each.encode(), self.token.encode()) for each in offered)
        if self.token and not any(matches):
            raise RefusedError(HTTPStatus.UNAUTHORIZED, "open this page as /?token=YOUR_TOKEN")
