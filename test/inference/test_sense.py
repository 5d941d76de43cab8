import pytest

from ridley.agent import wants
from ridley.inference.sense import common_sense

pytestmark = pytest.mark.usefixtures("models")


@pytest.mark.parametrize(
    ("need", "thing", "room"),
    [
        ("I'm thirsty", "cup", "kitchen"),
        ("I NEED A PLACE TO CATCH SOME SLEEP", "bed", "bedroom"),
        ("my hands could do with a scrub", "soap", "bathroom"),
    ],
)
def test_a_need_leads_to_things_and_a_room(need, thing, room):
    target = wants.for_need(need)
    assert thing in target.things
    assert wants.likeliest_rooms(target)[0] == room


@pytest.mark.parametrize(
    ("thing", "room"),
    [("waffle iron", "kitchen"), ("nightgown", "bedroom"), ("cup in the bathroom", "bathroom")],
)
def test_a_thing_that_no_lesson_names_has_a_room(thing, room):
    assert wants.likeliest_rooms(wants.for_name(thing))[0] == room


@pytest.mark.parametrize(
    ("phrase", "room"),
    [("lounge", "living room"), ("kitchen", "kitchen"), ("kitchen table", None), ("bed", None)],
)
def test_a_room_is_told_from_a_thing(phrase, room):
    assert common_sense().room_meant(phrase) == room


def test_the_longest_goal_is_cut_to_fit():
    assert wants.for_need("I need a drink " + "\N{SNOWMAN}x " * 300).things
