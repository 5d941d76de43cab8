import pytest

from ridley.listening.attention import Attention


@pytest.mark.parametrize(
    ("heard", "can_drive", "goal"),
    [
        ("Ridley, go to the kitchen.", True, "go to the kitchen."),
        ("Hey Ridly turn left", True, "turn left"),
        ("Where are my keys, Ridley?", True, "Where are my keys?"),
        ("Go to the kitchen.", True, None),
        ("I told Ridley to go home", True, None),
        ("Ridley's battery is flat", True, None),
        ("Stop!", True, "stop"),
        ("Oh no, make it stop right now", True, "stop"),
        ("Ridley, go to the bus stop over there", True, "go to the bus stop over there"),
        ("What do you see?", False, "What do you see?"),
        ("", False, None),
    ],
)
def test_what_is_meant_for_the_robot(heard, can_drive, goal):
    assert Attention("Ridley").goal_in(heard, False, can_drive, 0) == goal


def test_its_name_alone_holds_its_attention_for_a_moment():
    attention = Attention("Ridley")
    for later_s, goal in ((2, "turn left"), (20, None)):
        assert attention.goal_in("Ridley?", False, True, 0) is None
        assert attention.goal_in("turn left", False, True, later_s) == goal


def test_it_does_not_answer_its_own_words_and_takes_only_a_stop_over_them():
    attention = Attention("Pip")
    attention.note_own_words("Have you ever seen a badger in the rain?", 0)
    assert attention.goal_in("ever seen a badger in the rain", False, False, 4) is None
    assert attention.goal_in("Pip, turn left", True, False, 1) is None
    assert attention.goal_in("have you ever stop a badger", True, False, 1) == "stop"
