"""Publishes `status`, and after a crash ends whatever the last run left open."""

import time
from functools import partial

from pydantic import BaseModel

from ridley.contract import topics
from ridley.contract.messages import Status
from ridley.nodes.common import HEARTBEAT_S, RidleyNode
from ridley.nodes.keeping import Keeper

# A status that is published before its readers are discovered is lost to most of them.
_DISCOVERY_S, _LONGEST_WAIT_S = 1.5, 8.0


class _Open(BaseModel):
    launch_id: str
    statuses: list[Status]
    readers: int = 0


class Statuses:
    def __init__(self, node: RidleyNode, keeper: Keeper) -> None:
        self._announce, self._log = node.announcer(topics.STATUS), node.log
        self._launch_id, self._name = keeper.launch_id, node.get_name()
        self._note = keeper.note(f"open-in-{self._name}", _Open)
        last = self._note.last
        self._orphans = last.statuses if last and last.launch_id == keeper.launch_id else []
        self._open: dict[str, Status] = {}
        self._due_s = time.monotonic() + _DISCOVERY_S
        self._awaited = last.readers if last else 0
        self._gives_up_s = time.monotonic() + _LONGEST_WAIT_S
        self._count_readers = partial(
            node.count_subscribers, node.resolve_topic_name(topics.STATUS.name)
        )
        node.every(HEARTBEAT_S, self._end_orphans)

    def announce(self, status: Status) -> None:
        self._announce(status)
        if status.state in ("running", "waiting"):
            self._open[status.id] = status
        else:
            self._open.pop(status.id, None)
        statuses = [*self._orphans, *self._open.copy().values()]
        self._note.put(
            _Open(launch_id=self._launch_id, statuses=statuses, readers=self._count_readers())
        )

    def _end_orphans(self) -> None:
        ending = {"state": "failed", "detail": f"the {self._name} node crashed, and was restarted"}
        if self._orphans and self._count_readers() < self._awaited:
            self._due_s = min(time.monotonic() + _DISCOVERY_S, self._gives_up_s)
        while self._orphans and time.monotonic() > self._due_s:
            self.announce(status := self._orphans.pop().model_copy(update=ending))
            self._log.error(f"failed: {status.goal}: {status.detail}")
