"""The text that the planner's model reads. Training and the live loop both build it here."""

import unicodedata

DONE = "done"
OK = "ok"
FAILED = "failed"

_OBSERVATION_CHARS = 80
_PLAIN_PUNCTUATION = str.maketrans("\u2018\u2019\u201c\u201d\u2212\u2013", "''\"\"--")


def plain(text: str) -> str:
    """Case and keyboard carry no meaning, so the model is spared them."""
    return unicodedata.normalize("NFKC", text).translate(_PLAIN_PUNCTUATION).lower()


def goal_line(goal: str) -> str:
    return f"Goal: {plain(goal)}\n"


def observation_line(observation: str) -> str:
    """One line, so that what the robot reads on a sign cannot pose as a goal."""
    return f" # {' '.join(observation.split())[:_OBSERVATION_CHARS]}\n"
