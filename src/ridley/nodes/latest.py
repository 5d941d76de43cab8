"""The newest message on a topic, for a worker thread to wait on."""

import math
import threading
import time
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")

_SILENT_AFTER_S = 3.0


class Latest(Generic[T]):
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._value: T | None = None
        self._heard_s = -math.inf

    def put(self, value: T) -> None:
        with self._changed:
            self._value, self._heard_s = value, time.monotonic()
            self._changed.notify_all()

    def clear(self) -> None:
        with self._changed:
            self._value = None

    def get(self) -> T | None:
        """None if its publisher has fallen silent."""
        return self._value if time.monotonic() - self._heard_s < _SILENT_AFTER_S else None

    def wait(self, timeout_s: float, until: Callable[[T], bool] = lambda _value: True) -> T | None:
        def ready() -> T | None:
            value = self.get()
            return value if value is not None and until(value) else None

        with self._changed:
            return self._changed.wait_for(ready, timeout_s)
