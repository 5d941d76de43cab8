"""A model behind an OpenAI-compatible server. It gets no grammar, so its replies are checked."""

import math
import re
from collections.abc import Iterable, Iterator

from pydantic import BaseModel, Field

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
from ridley.inference.server import Server

_CALL_TOKENS = 200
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
        self.usage = Usage()
        self._name = name
        self._server = Server(url, "/chat/completions", key_variable, timeout_s, most_mb=1)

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
    ) -> Iterator[str]:
        yield self._chat(prompt, max_tokens, seed, check_cancelled).message.content or ""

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
        completion = self._server.ask(request, _Completion, "a chat completion", check_cancelled)
        counts = completion.usage or _Counts()
        self.usage.read += counts.prompt_tokens
        self.usage.written += counts.completion_tokens
        return completion.choices[0]
