"""Tells a new request from a repeat of one, even after a restart of the node."""

import time

from pydantic import BaseModel

from ridley.contract.requests import Repeats
from ridley.nodes.keeping import Keeper


class _Heard(BaseModel):
    launch_id: str
    digests: list[str]


class Streams:
    def __init__(self, topic: str, keeper: Keeper | None) -> None:
        """With no keeper, nothing outlasts the node."""
        self._note = keeper.note(topic, _Heard) if keeper else None
        self._launch_id = keeper.launch_id if keeper else ""
        last = self._note.last if self._note else None
        resumed = last.digests if last and last.launch_id == self._launch_id else []
        self._repeats = Repeats(resumed, time.monotonic())

    def is_repeat(self, payload: str) -> bool:
        repeat = self._repeats.is_repeat(payload, time.monotonic())
        self.keep()
        return repeat

    def keep(self) -> None:
        if self._note:
            digests = self._repeats.streams(time.monotonic())
            self._note.put(_Heard(launch_id=self._launch_id, digests=digests))
