"""The queue of what is to be said, in front of whichever voice there is."""

import contextlib
import math
from collections import deque
from collections.abc import Callable, Iterator

from ridley.contract.errors import RidleyError
from ridley.contract.settings import VoiceSettings
from ridley.devices.voices.accent import Accent
from ridley.devices.voices.box import Mouth
from ridley.devices.voices.dectalk import Dectalk
from ridley.devices.voices.emic import Emic
from ridley.devices.voices.speaker import Speaker
from ridley.devices.voices.wording import phrases

MOST_QUEUED = 50
MOUTHS: dict[str, Callable[[VoiceSettings], Mouth]] = {
    "accent": Accent,
    "dectalk": Dectalk,
    "emic2": Emic,
    "speaker": Speaker,
}

_RETRY_S = 2.0


class Speech:
    """What cannot be spoken now is dropped, so that a box that comes back says nothing stale."""

    def __init__(self, settings: VoiceSettings) -> None:
        self.problem: str | None = None
        self._mouth = MOUTHS[settings.voice](settings)
        self._waiting = deque[deque[bytes]]()
        self._retry_at_s = -math.inf

    def is_speaking(self, now_s: float) -> bool:
        return bool(self._waiting) or (not self.problem and self._mouth.is_speaking(now_s))

    def say(self, text: str, now_s: float) -> None:
        if len(self._waiting) >= MOST_QUEUED:
            raise RidleyError(f"not spoken, since {MOST_QUEUED} texts are waiting already")
        # A port that was pulled and put back shows it only when it is next used.
        self.poll(now_s)
        if parts := phrases(text, self._mouth.commands):
            self._waiting.append(deque(parts))
        self._retry_at_s = -math.inf
        self.poll(now_s)

    def hush(self, now_s: float) -> None:
        self._waiting.clear()
        if self._mouth.is_speaking(now_s) or not self.problem:
            with self._noting_failure(now_s):
                self._mouth.interrupt(now_s)

    def poll(self, now_s: float) -> None:
        if now_s < self._retry_at_s:
            return
        with self._noting_failure(now_s):
            self._mouth.poll(now_s)
            self.problem = None
            if self._waiting and self._mouth.can_take(self._waiting[0][0], now_s):
                self._mouth.speak(self._waiting[0].popleft(), now_s)
                if not self._waiting[0]:
                    self._waiting.popleft()

    def close(self, now_s: float) -> None:
        if self.is_speaking(now_s):
            self.hush(now_s)
        self._mouth.close()

    @contextlib.contextmanager
    def _noting_failure(self, now_s: float) -> Iterator[None]:
        try:
            yield
        except RidleyError as error:
            self.problem, self._retry_at_s = str(error), now_s + _RETRY_S
            self._waiting.clear()
