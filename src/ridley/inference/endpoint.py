"""A model behind an OpenAI-compatible server. It gets no grammar, so its replies are checked."""

import asyncio
import math
import os
import re
import time
from collections.abc import Iterable, Iterator

import httpx
from pydantic import BaseModel, Field, ValidationError

from ridley.contract.errors import RidleyError
from ridley.contract.language import (
    CheckCancelled,
    Prompt,
    Reply,
    T,
    Turn,
    Usage,
    Way,
    meaning_of,
)

_MAX_REPLY_BYTES = 1_000_000
_CALL_TOKENS = 200
_POLL_S = 0.05
_SHOWN_CHARS = 200
_CLOSING = re.compile(r";|\.(?!\d)|\n")
_TRY_AGAIN = "That is no call. Reply with one call as in the examples, in the goal's own words."


class _Token(BaseModel):
    logprob: float


class _Odds(BaseModel):
    content: list[_Token] | None = None


class _Message(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    message: _Message
    logprobs: _Odds | None = None


class _Counts(BaseModel):
    prompt_tokens: int = 0
    completion_tokens: int = 0


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Counts | None = None


class EndpointModel:
    verbs: frozenset[str] = frozenset()

    def __init__(self, url: str, name: str, key_variable: str, timeout_s: float) -> None:
        """The key comes from the environment, since any node can read another's parameters."""
        self.usage = Usage()
        self._name, self._timeout_s = name, timeout_s
        self._key = os.environ.get(key_variable, "").strip()
        if not re.fullmatch(r"[!-~]*", self._key):
            raise RidleyError(f"${key_variable} holds a space or a character that no key has")
        self._key_variable = key_variable
        self._root = url.rstrip("/").removesuffix("/chat/completions")
        self._url = self._root + "/v1" * (self._root.count("/") == 2) + "/chat/completions"

    def replies(
        self, prompt: Prompt, ways: Iterable[Way[T]], check_cancelled: CheckCancelled
    ) -> Iterator[Reply[T]]:
        ways = list(ways)
        for _attempt in range(2):
            choice = self._chat(prompt, _CALL_TOKENS, None, check_cancelled)
            text = (choice.message.content or "").replace("`", "").replace('"', "").strip()
            call, *_ = _CLOSING.split(text)
            # Unless it plainly says that this call is the last, it is asked again afterwards.
            for mark in ".;" if text.removeprefix(call).strip() == "." else ";.":
                if (meaning := meaning_of(f"{call} {mark}", ways)) is not None:
                    odds = choice.logprobs and choice.logprobs.content
                    yield Reply(meaning, math.exp(min(odds[0].logprob, 0)) if odds else 1.0)
                    return
            turns = (*prompt.turns, Turn(prompt.heard, text or "?"))
            prompt = Prompt(prompt.instruction, turns, _TRY_AGAIN)

    def write(
        self, prompt: Prompt, max_tokens: int, seed: int | None, check_cancelled: CheckCancelled
    ) -> str:
        text = self._chat(prompt, max_tokens, seed, check_cancelled).message.content or ""
        return text.strip().partition("\n")[0]

    def _chat(
        self, prompt: Prompt, max_tokens: int, seed: int | None, check_cancelled: CheckCancelled
    ) -> _Choice:
        request = {
            "model": self._name,
            "messages": prompt.messages(),
            "max_tokens": max_tokens,
            "logprobs": True,
            "top_logprobs": 1,
            "temperature": 0 if seed is None else 0.7,
            "seed": seed or 0,
        }
        try:
            status, body = asyncio.run(self._post_until_cancelled(request, check_cancelled))
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise self._trouble(f"cannot be reached: {error or type(error).__name__}") from None
        if status in (401, 403):
            raise self._trouble(f"refused the key (HTTP {status}); set ${self._key_variable}")
        if status != 200:
            raise self._trouble(f"answered HTTP {status}: {body.decode(errors='replace')}")
        try:
            completion = _Completion.model_validate_json(body)
        except ValidationError:
            raise self._trouble("did not answer with a chat completion") from None
        counts = completion.usage or _Counts()
        self.usage.read += counts.prompt_tokens
        self.usage.written += counts.completion_tokens
        return completion.choices[0]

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
                if len(body) > _MAX_REPLY_BYTES:
                    raise self._trouble("answered with more than 1 MB")
            return response.status_code, bytes(body)

    def _trouble(self, what: str) -> RidleyError:
        # Some servers quote the key back.
        shown = " ".join((what.replace(self._key, "[key]") if self._key else what).split())
        return RidleyError(f"the model's server at {self._root} {shown[:_SHOWN_CHARS]}")
