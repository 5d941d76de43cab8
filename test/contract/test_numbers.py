import pytest
from hypothesis import given
from hypothesis import strategies as st

from ridley.contract.numbers import spell, stated_numbers


@pytest.mark.parametrize(
    ("goal", "numbers"),
    [
        ("go to 27,25.", [25, 27]),
        ("go to (-3, minus 4)", [-4, -3]),
        ("go to 3-4", [3, 4]),
        ("go to 5 5", [5, 5]),
        ("forward .5m", [0.5]),
        ("forward 1,5 m", [1, 1.5, 5]),
        ("twenty-two", [2, 20, 22]),
        ("someone often", []),
    ],
)
def test_only_stated_numbers_are_found(goal, numbers):
    assert sorted(stated_numbers(goal).elements()) == numbers


@given(st.integers(-999, 999))
def test_a_spelt_number_is_found_again(number):
    assert stated_numbers(f"go {spell(number)} steps")[number]
