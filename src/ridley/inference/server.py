"""An OpenAI-compatible server that the user has named."""

import asyncio
import os
import re
import time
from typing import TypeVar

import httpx
from pydantic import BaseModel, ValidationError

from ridley.contract.errors import RidleyError
from ridley.contract.language import CheckCancelled

A = TypeVar("A", bound=BaseModel)

_POLL_S = 0.05
_SHOWN_CHARS = 200


class Server:
    def __init__(
        self, url: str, route: str, key_variable: str, timeout_s: float, most_mb: int
    ) -> None:
        """The key comes from the environment, since any node can read another's parameters."""
        self._timeout_s, self._most_mb = timeout_s, most_mb
        self._key = os.environ.get(key_variable, "").strip()
        if not re.fullmatch(r"[!-~]*", self._key):
            raise RidleyError(f"${key_variable} holds a space or a character that no key has")
        self._key_variable = key_variable
        self._root = url.rstrip("/").removesuffix(route)
        self._url = self._root + "/v1" * (self._root.count("/") == 2) + route

    def ask(self, request: object, shape: type[A], what: str, check: CheckCancelled) -> A:
        try:
            status, body = asyncio.run(self._post_until_cancelled(request, check))
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise self._trouble(f"cannot be reached: {error or type(error).__name__}") from None
        if status in (401, 403):
            raise self._trouble(f"refused the key (HTTP {status}); set ${self._key_variable}")
        if status != 200:
            raise self._trouble(f"answered HTTP {status}: {body.decode(errors='replace')}")
        try:
            return shape.model_validate_json(body)
        except ValidationError:
            raise self._trouble(f"did not answer with {what}") from None

    async def _post_until_cancelled(
        self, request: object, check_cancelled: CheckCancelled
    ) -> tuple[int, bytes]:
        """Leaving cancels the task and closes its connection, which stops the server's work."""
        post, deadline_s = (
            asyncio.create_task(self._post(request)),
            time.monotonic() + self._timeout_s,
        )
        while not post.done():
            check_cancelled()
            if time.monotonic() > deadline_s:
                raise self._trouble(f"did not answer in {self._timeout_s:g} s")
            await asyncio.wait([post], timeout=_POLL_S)
        return post.result()

    async def _post(self, request: object) -> tuple[int, bytes]:
        headers = {"Authorization": f"Bearer {self._key}"} if self._key else {}
        # A proxy in the environment would get the goals and the key, even for a local server.
        async with (
            httpx.AsyncClient(timeout=None, trust_env=False) as client,
            client.stream("POST", self._url, json=request, headers=headers) as response,
        ):
            body = bytearray()
            async for chunk in response.aiter_bytes():
                body += chunk
                if len(body) > self._most_mb * 10**6:
                    raise self._trouble(f"answered with more than {self._most_mb} MB")
            return response.status_code, bytes(body)

    def _trouble(self, what: str) -> RidleyError:
        # Some servers quote the key back.
        shown = " ".join((what.replace(self._key, "[key]") if self._key else what).split())
        return RidleyError(f"the model's server at {self._root} {shown[:_SHOWN_CHARS]}")
