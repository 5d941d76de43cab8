"""Searches on the real map and driver, with a test double for the eyes."""

import json
import math

import pytest

from ridley.contract.messages import View
from support.eyes import with_keen_eyes
from support.offline import converse, interrupt_after, offline_robot, scripted

pytestmark = pytest.mark.usefixtures("models")

ROOMS = [
    {"name": "hall", "x": [-0.75, 0.75], "y": [-1, 5]},
    {"name": "bathroom", "x": [0.75, 3.75], "y": [-1, 2]},
    {"name": "kitchen", "x": [-3.75, -0.75], "y": [2, 5]},
]
DOORS = [{"x": 0.75, "y": 0.25}, {"x": -0.75, "y": 3.5}]
THINGS = {"toilet": (3.2, 0.5), "stove": (-3.2, 3.5)}


@pytest.fixture
def flat(tmp_path):
    def build(imagines=(), **things):
        listed = [{"name": n, "x": x, "y": y} for n, (x, y) in (THINGS | things).items()]
        world = tmp_path / "flat.yaml"
        world.write_text(json.dumps({"rooms": ROOMS, "doors": DOORS, "things": listed}))
        robot = with_keen_eyes(offline_robot(world=str(world)), imagines=imagines)
        robot.entered = []

        def note_room(_velocity):
            if (room := robot.body.simulator.truth().room) not in robot.entered:
                robot.entered.append(room)

        robot.body.on_tick = note_room
        return robot

    return build


def do(robot, goal, *script):
    return robot.carry_out(goal, scripted(*script, "done .")[0])


def test_a_need_skips_the_unlikely_room_and_memory_spares_a_second_search(flat):
    robot = flat(cup=(-3.2, 4.45))
    report = do(robot, "I'm thirsty", "need .")
    assert (report.state, report.collisions) == ("succeeded", 0)
    assert report.detail.startswith("I found a cup in the kitchen")
    assert report.said[-1] == report.detail
    assert math.dist(report.pose[:2], (-3.2, 4.45)) < 0.9
    assert "bathroom" not in robot.entered

    assert do(robot, "go to the bathroom", "go bathroom .").room == "bathroom"
    looks = robot.looks
    again = do(robot, "find the cup", "find cup .")
    assert math.dist(again.pose[:2], (-3.2, 4.45)) < 0.9
    assert robot.looks == looks + 1


def test_it_comes_back_to_an_unlikely_room_when_the_likely_one_fails(flat):
    robot = flat(cup=(1.3, 1.45))
    report = do(robot, "find a cup", "find cup .")
    assert (report.state, report.room) == ("succeeded", "bathroom")
    assert robot.entered == ["hall", "kitchen", "bathroom"]


def test_what_only_a_glance_sees_is_never_announced_and_the_rooms_searched_are_named(flat):
    report = do(flat(imagines=("cup",)), "find a cup", "find cup .")
    assert report.state == "failed"
    assert report.detail.startswith("I did not find a cup. I looked in ")
    assert "a kitchen" in report.detail
    assert "a bathroom" in report.detail


def test_a_room_is_found_by_another_of_its_names_and_an_unknown_place_is_still_asked_about(flat):
    robot = flat()
    assert do(robot, "go to the restroom", "go restroom .").room == "bathroom"
    report = do(robot, "go to the dock", "go dock .")
    assert (report.state, report.distance_m) == ("failed", 0)


@pytest.mark.parametrize(("answer", "state"), [("yes", "succeeded"), ("no", "declined")])
def test_without_leave_to_roam_it_asks_before_it_moves(flat, answer, state):
    robot = flat()
    robot.body.driver.may_roam = False
    planner, _ = scripted("find toilet .", f"{answer} .")
    asked, ended = converse(robot, planner, "find the toilet", answer)
    assert (asked.state, asked.distance_m) == ("waiting", 0)
    assert "cannot see stairs" in asked.detail
    assert (ended.state, ended.distance_m > 0) == (state, answer == "yes")
    assert not robot.body.driver.may_roam


def test_a_thing_that_is_seen_but_kept_out_of_reach_is_no_success(tmp_path):
    world = tmp_path / "room.yaml"
    world.write_text(
        "rooms: [{name: a, x: [-1, 1], y: [-1, 2.6]}]\nthings: [{name: cat, x: 0, y: 2}]"
    )
    robot = with_keen_eyes(offline_robot(world=str(world), keep_out=[-5, 4, 5, 5]))
    report = do(robot, "find the cat", "find cat .")
    assert report.state == "failed"
    assert report.cell.y < 4


def test_a_new_goal_ends_a_search(flat):
    interrupt_after(robot := flat(), 0.5)
    report = do(robot, "find the stove", "find stove .")
    assert report.state == "cancelled"
    assert report.distance_m < 0.6


def test_in_the_dark_it_gives_up_soon_and_says_why(flat):
    robot = flat()
    robot.describer.look = lambda *_: View(description="It is too dark to see.", is_clear=False)
    report = do(robot, "find the stove", "find stove .")
    assert (report.state, report.detail) == ("failed", "I cannot search. It is too dark to see.")


def test_on_an_empty_floor_a_search_stays_near():
    report = do(with_keen_eyes(offline_robot(start_x=25, start_y=25)), "find a cup", "find cup .")
    assert report.state == "failed"
    assert report.distance_m < 1


def test_a_route_searches_for_its_landmarks_in_order(flat):
    robot = flat()
    report = do(robot, "past the stove, stop by the toilet", "route stove , toilet .")
    assert report.state == "succeeded"
    assert robot.entered == ["hall", "kitchen", "bathroom"]
    assert math.dist(report.pose[:2], THINGS["toilet"]) < 1.1


def test_a_look_goes_to_its_subject_unless_the_model_is_unsure(flat):
    robot = flat()
    unsure = do(robot, "look at the toilet", {"inspect toilet .": 0.3})
    assert (unsure.state, unsure.distance_m) == ("failed", 0)
    assert (
        do(robot, "look at the toilet", "inspect toilet .").detail == "Describe the toilet. toilet"
    )


def test_a_sighting_is_placed_by_its_bearing_and_the_lidars_range(flat):
    robot = flat(cat=(0.25, 2))
    report = do(robot, "how far is the cat?", "sight cat .")
    assert report.detail.startswith("I see a cat ahead, about 1.9 m away")
    assert report.detail.endswith("at (1, 8).")
    assert "at (1, 8)" in do(robot, "where is the cat?", "answer .", "where cat .").detail
