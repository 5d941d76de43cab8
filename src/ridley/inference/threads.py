"""How many threads a model gets."""

import os


def default_threads() -> int:
    """Past two cores, one is left for the control loop and the base's bringup."""
    cores = len(os.sched_getaffinity(0))
    return cores if cores <= 2 else min(cores - 1, 4)
