"""For a topic that comes far more often than it is needed."""

import time
from collections.abc import Callable
from typing import Any

from rclpy.callback_groups import ReentrantCallbackGroup


class Throttled(ReentrantCallbackGroup):  # type: ignore[misc]
    """Between its turns, a subscription in this group does not wake the executor."""

    def __init__(self, period_s: float, applies: Callable[[], bool] = lambda: True) -> None:
        super().__init__()
        self._period_s, self._due_s, self._applies = period_s, 0.0, applies

    def can_execute(self, entity: Any) -> bool:
        return time.monotonic() >= self._due_s or not self._applies()

    def ending_execution(self, entity: Any) -> None:
        self._due_s = time.monotonic() + self._period_s
