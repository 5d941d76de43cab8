"""When a node that has exited starts again. `ros2 launch` imports this, so it is stdlib alone."""

import os

REFUSED = os.EX_CONFIG
"""The status of a node that refused its settings, and would only refuse them again."""

_FIRST_DELAY_S, _LONGEST_DELAY_S = 1.0, 30.0
_WAS_SOUND_AFTER_S = 30.0


def restart_delay_s(status: int, lived_s: float, last_delay_s: float) -> float | None:
    """It doubles for as long as the node keeps dying young. None leaves the node down."""
    if status == REFUSED:
        return None
    if lived_s > _WAS_SOUND_AFTER_S:
        return _FIRST_DELAY_S
    return min(max(2 * last_delay_s, _FIRST_DELAY_S), _LONGEST_DELAY_S)
