"""For `ridley bench across`: sends goals, and notes when each status and each velocity comes."""

import time
from collections import defaultdict
from typing import Any

from ridley.contract import topics
from ridley.contract.messages import Status, new_id
from ridley.contract.requests import Request
from ridley.contract.settings import BaseLink
from ridley.nodes.client import Client
from ridley.nodes.wheels import velocity_type


class Stopwatch(Client):
    def __init__(self) -> None:
        super().__init__()
        self.statuses = defaultdict[str, list[tuple[float, Status]]](list)
        self.moved_s: list[float] = []
        self.listen(topics.STATUS, lambda s: self.statuses[s.id].append((time.monotonic(), s)))
        self.stepped_s: list[float] = []
        self.listen(topics.TRACE, lambda _step: self.stepped_s.append(time.monotonic()))
        self.create_subscription(velocity_type(BaseLink()), topics.CMD_VEL, self._on_velocity, 10)

    def begin(self, text: str) -> str:
        self._publish(request := Request(id=new_id(), text=text))
        return str(request.id)

    def wait(self, seconds: float) -> None:
        deadline_s = time.monotonic() + seconds
        while (left_s := deadline_s - time.monotonic()) > 0:
            self._spinner.spin_once(timeout_sec=left_s)
        self._news.clear()

    def _on_velocity(self, message: Any) -> None:
        twist = getattr(message, "twist", message)
        if twist.linear.x or twist.angular.z:
            self.moved_s.append(time.monotonic())
