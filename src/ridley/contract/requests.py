"""Reads what people publish on `goal`, `moves` and `say`."""

import hashlib
import unicodedata
from collections import OrderedDict
from collections.abc import Iterable

from pydantic import BaseModel, ConfigDict, ValidationError

from ridley.contract.errors import RidleyError, explain

MAX_TEXT_CHARS = 1000
MAX_PAYLOAD_CHARS = 100_000
REPEAT_WINDOW_S = 3.0

_NEXT_REPEAT_WITHIN_S = 1.3
_REDISCOVERY_S = 5.0


class Request(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, frozen=True)

    id: str | None = None
    text: str = ""
    cancel: str | None = None


def tidy(text: str) -> str:
    """One line, without byte-order marks, zero-width marks or control characters."""
    visible = (
        c for c in " ".join(text.split()) if unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    return "".join(visible).strip()


def read_request(payload: str) -> Request:
    """Plain words, `{"id": ..., "text": ...}` or `{"cancel": ID}`."""
    _check_length(payload, MAX_PAYLOAD_CHARS)
    payload = tidy(payload)
    if not payload.startswith("{"):
        return Request(text=payload)
    try:
        request = Request.model_validate_json(payload)
    except ValidationError as error:
        raise RidleyError(f"the request is unreadable: {explain(error)}") from None
    if not request.model_fields_set & {"text", "cancel"}:
        raise RidleyError('the request is unreadable: its JSON has neither "text" nor "cancel"')
    return request.model_copy(update={"text": tidy(request.text)})


def checked_text(text: str, kind: str = "goal") -> str:
    _check_length(text, MAX_PAYLOAD_CHARS)
    text = tidy(text)
    if not text:
        raise RidleyError(f"the {kind} is empty")
    if not any(character.isalnum() for character in text):
        raise RidleyError(f"the {kind} is unreadable: it has no words or numbers")
    _check_length(text, MAX_TEXT_CHARS)
    return text


def _check_length(text: str, limit: int) -> None:
    if len(text) > limit:
        raise RidleyError(f"the text is too long: {len(text)} characters, and the limit is {limit}")


class Repeats:
    """`ros2 topic pub` repeats itself every second; the whole stream is one request."""

    def __init__(self, resumed: Iterable[str] = (), now_s: float = 0.0) -> None:
        """`resumed` holds the `streams` of an earlier run, which has carried them out."""
        self._heard = OrderedDict((key, (now_s + _REDISCOVERY_S, True)) for key in resumed)

    def is_repeat(self, payload: str, now_s: float) -> bool:
        heard = self._heard
        while heard and now_s - next(iter(heard.values()))[0] >= REPEAT_WINDOW_S:
            heard.popitem(last=False)
        key = hashlib.blake2b(payload.encode(errors="replace"), digest_size=8).hexdigest()
        repeat = key in heard and now_s - heard.pop(key)[0] < REPEAT_WINDOW_S
        heard[key] = now_s, repeat
        return repeat

    def streams(self, now_s: float) -> list[str]:
        """Digests of the requests that may still be repeating."""
        return sorted(
            key
            for key, (heard_s, repeated) in self._heard.items()
            if now_s - heard_s < (REPEAT_WINDOW_S if repeated else _NEXT_REPEAT_WITHIN_S)
        )
