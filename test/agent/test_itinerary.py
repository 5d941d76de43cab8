import itertools
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ridley.agent.itinerary import Option, best_choices
from ridley.contract.grid import Cell

cells = st.builds(Cell, st.integers(-20, 20), st.integers(-20, 20))
options = st.lists(st.builds(Option, cells, st.floats(0.05, 1)), min_size=1, max_size=3)


def straight(start, ends):
    return [math.dist(start, end) for end in ends]


@given(st.lists(options, min_size=1, max_size=4))
def test_no_other_choice_is_better(offered):
    def cost(chosen):
        stops = [Cell(0, 0), *(option.cell for option in chosen)]
        metres = sum(itertools.starmap(math.dist, itertools.pairwise(stops)))
        return metres - 8 * sum(math.log(option.weight) for option in chosen)

    choices = best_choices(Cell(0, 0), offered, straight)
    best = [each[at] for each, at in zip(offered, choices, strict=True)]
    assert cost(best) == pytest.approx(min(map(cost, itertools.product(*offered))))


def test_a_landmark_that_is_unseen_or_cut_off_gets_no_choice():
    near, walled_in = Option(Cell(1, 0), 1), Option(Cell(9, 9), 1)

    def distances(start, ends):
        return [None if end == walled_in.cell else math.dist(start, end) for end in ends]

    offered = [[], [walled_in], [walled_in, near]]
    assert best_choices(Cell(0, 0), offered, distances) == [None, None, 1]
