import pytest

from ridley.contract.errors import RidleyError
from ridley.navigation.moves import read_moves


@pytest.mark.parametrize(
    "text",
    [
        "right, step forward, up-left",
        '["right", "step forward", "up-left"]',
        "The full list is: ['Right', 'STEP  FORWARD', 'up_left'].",
        " right,step-forward ,up left, ",
    ],
)
def test_lists_are_read_as_people_write_them(text):
    assert read_moves(text) == ["right", "step forward", "up-left"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("up, rigth, up", "entry 2: unknown move 'rigth'; did you mean 'right'"),
        ("up,, up", "entry 2"),
        ('["up", 3]', "entry 2"),
        ('["up", "up"', "cut short"),
        ("[]", "empty"),
        ("up," * 6000, "limit is 5000"),
    ],
    ids=lambda value: value[:20],
)
def test_one_bad_entry_refuses_the_list(text, cause):
    with pytest.raises(RidleyError, match=cause):
        read_moves(text)
