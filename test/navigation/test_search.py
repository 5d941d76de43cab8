import itertools
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ridley.navigation.search import cheapest_path


def least_costs(costs, start):
    """Bellman-Ford, which shares nothing with the search under test."""
    padded = np.pad(costs, 1, constant_values=np.inf)
    spent = np.full(padded.shape, np.inf)
    spent[start[0] + 1, start[1] + 1] = 0
    while True:
        before = spent
        for down, right in itertools.product((-1, 0, 1), repeat=2):
            if down or right:
                corners = np.roll(padded, down, 0) + np.roll(padded, right, 1)
                step = np.where(np.isinf(corners), np.inf, math.hypot(down, right) * padded)
                spent = np.minimum(spent, np.roll(spent, (down, right), (0, 1)) + step)
        if (spent == before).all():
            return spent[1:-1, 1:-1]


@given(st.integers(0, 10**6), st.floats(0, 0.4), st.sampled_from([1, 30]))
def test_a_path_is_the_cheapest_and_cuts_no_corner(seed, blocked_share, dearest):
    rng = np.random.default_rng(seed)
    costs = rng.uniform(1, dearest, (40, 70))
    costs[rng.random(costs.shape) < blocked_share] = np.inf
    start, goal = map(tuple, rng.choice(np.argwhere(np.isfinite(costs)), 2))
    path, least = cheapest_path(costs, start, goal), least_costs(costs, start)[goal]
    if path is None:
        assert least == np.inf
        return
    assert (tuple(path[0]), tuple(path[-1])) == (start, goal)
    assert np.isfinite(costs[path[1:, 0], path[:-1, 1]] + costs[path[:-1, 0], path[1:, 1]]).all()
    steps = np.hypot(*np.diff(path, axis=0).T)
    assert (steps * costs[tuple(path[1:].T)]).sum() == pytest.approx(least)
