import pytest

from ridley.agent.plain_cells import with_plain_cells


@pytest.mark.parametrize(
    "cell", ["x=3, y=-4", "Y: -4 and X: 3", "x3 y-4", "{'x': 3, 'y': -4}", "( y = -4; x = 3 )"]
)
def test_labelled_coordinates_become_a_pair(cell):
    assert with_plain_cells(f"to {cell} now") == "to (3, -4) now"


@pytest.mark.parametrize(
    "goal",
    [
        "box 3 y 4",
        "x=1, x=2",
        "left 90, 2 steps on",
        "1, 2, 3",
        "to Minus 3, 4",
        "to - 3, 4",
        "go 1,5 m",
        "a 50 x 50 grid",
        "(x, y) = (1, 2)",
    ],
)
def test_other_text_is_left_alone(goal):
    assert with_plain_cells(goal) == goal


def test_a_two_before_a_cell_is_the_word_to():
    assert (
        with_plain_cells("drive 2 [2, 5], then back 2 steps")
        == "drive to [2, 5], then back 2 steps"
    )


def test_two_numbers_that_close_a_clause_are_a_cell():
    assert with_plain_cells("to 1,2, then -3, 4.") == "to (1,2), then (-3, 4)."


def test_two_cells_keep_their_own_coordinates():
    assert with_plain_cells("x=1 y=2, x=3 y=4") == "(1, 2), (3, 4)"
