"""Which of the words that it hears are meant for the robot."""

import math
import re
from collections import deque
from difflib import SequenceMatcher

from ridley.contract.english import words

STOP = "stop"

_SOUNDS_ALIKE = 0.8
_ITS_OWN_WORDS, _LEAST_ECHO_WORDS = 0.7, 3
_REMEMBERS_SAYING_S, _AWAITS_THE_REST_S = 30.0, 5.0
_CALLING = re.compile(r"\W*(?:(?:hey|hi|hello|ok|okay|oh|so|please|excuse me)\W+)*", re.IGNORECASE)
_SHORT_ORDER_WORDS = 3


class Attention:
    def __init__(self, name: str) -> None:
        self._name = words(name)
        self._said = deque[tuple[float, list[str]]](maxlen=50)
        self._called_s = -math.inf

    def note_own_words(self, text: str, now_s: float) -> None:
        self._said.append((now_s, words(text)))

    def goal_in(self, heard: str, is_muddled: bool, can_drive: bool, now_s: float) -> str | None:
        """Of what is muddled with its own voice, or cut short, it takes only a stop."""
        own = [said for at_s, said in self._said if now_s - at_s < _REMEMBERS_SAYING_S]
        rest = self._without_name(heard)
        is_addressed = rest is not None or now_s - self._called_s < _AWAITS_THE_REST_S
        spoken = words(heard if rest is None else rest)
        is_echo = any(_echoes(spoken, said) for said in own)
        if STOP in spoken:
            is_an_order = spoken[0] == STOP or len(spoken) <= _SHORT_ORDER_WORDS
            could_be_its_own = (is_echo or is_muddled) and any(STOP in said for said in own)
            is_meant = is_an_order or is_muddled or (can_drive and not is_addressed)
            # Where it can drive, a needless stop is the lesser fault.
            if is_meant and (can_drive or not could_be_its_own):
                return STOP
        if is_muddled or (is_echo and rest is None) or (can_drive and not is_addressed):
            return None
        self._called_s = -math.inf if spoken else now_s
        if not spoken:
            return None if can_drive or rest is None else heard
        return heard if rest is None else rest

    def _without_name(self, heard: str) -> str | None:
        """None unless it opens or closes with the name. To be spoken of is not to be called."""
        calling = _CALLING.match(heard)
        parts, count = heard[calling.end() if calling else 0 :].split(), len(self._name)
        # A name may be written as one word more.
        for length in (count, count + 1):
            is_set_off = len(parts) <= length or not parts[-length - 1][-1].isalnum()
            if self._is_name(parts[:length]):
                return " ".join(parts[length:])
            if is_set_off and self._is_name(parts[-length:]):
                return " ".join(heard.split()[:-length]).rstrip(",") + "?" * heard.endswith("?")
        return None

    def _is_name(self, parts: list[str]) -> bool:
        heard = "".join(words(" ".join(parts)))
        likeness = SequenceMatcher(None, heard, "".join(self._name)).ratio()
        return "'" not in heard and likeness >= _SOUNDS_ALIKE


def _echoes(heard: list[str], said: list[str]) -> bool:
    """A box does not tell exactly when it has finished, so the words are compared too."""
    blocks = SequenceMatcher(None, heard, said, autojunk=False).get_matching_blocks()
    shared = sum(block.size for block in blocks if block.size > 1)
    return len(heard) >= _LEAST_ECHO_WORDS and shared >= _ITS_OWN_WORDS * len(heard)
