"""The loop's own rules, with a scripted model in place of a real one."""

import pytest

from ridley.agent.history import History
from ridley.contract.errors import CancelledError
from ridley.contract.ports import Robot
from support.eyes import seeing
from support.offline import converse, offline_robot, scripted


def carry_out(goal, *script, robot=None, **options):
    planner, model = scripted(*script, **options)
    return (robot or offline_robot()).carry_out(goal, planner), model


def test_each_observation_is_read_before_the_next_call():
    report, model = carry_out("Go to 2, 3 and say Hi", "drive 2 3 ;", "say hi .")
    assert (report.state, report.cell, report.said) == ("succeeded", (2, 3), ["Hi"])
    assert model.transcript() == "> go to 2, 3 and say hi\n drive 2 3 ; ok"


def test_copied_text_is_spoken_as_it_was_typed():
    report, _ = carry_out("say Hello, I am at 2,3", "say hello i am at (2, 3) .")
    assert report.said == ["Hello, I am at 2,3"]


def test_the_models_word_does_not_make_a_failure_a_success():
    report, _ = carry_out("go to 60, 3 or say I am there", "drive 60 3 .", "else say i am there .")
    assert (report.state, report.distance_m) == ("failed", 0)
    assert "(60, 3) is outside the world" in report.detail


@pytest.mark.parametrize("onward", ["drive 1 1 .", {"else drive 1 1 .": 0.7}])
def test_after_a_failure_the_rest_of_the_goal_is_left(onward):
    report, _ = carry_out("go to (60, 3), then (1, 1)", "drive 60 3 ;", onward)
    assert (report.state, report.distance_m) == ("failed", 0)


def test_a_fallback_that_arrives_succeeds_and_says_what_failed():
    report, _ = carry_out("(60, 3), or else (1, 1)", "drive 60 3 .", "else drive 1 1 .")
    assert (report.state, report.cell) == ("succeeded", (1, 1))
    assert "outside the world" in report.detail


def test_arrival_is_checked_against_the_pose():
    robot = offline_robot()
    perform = robot.body.perform
    robot.body.perform = lambda reach: perform(reach.model_copy(update={"x_m": 0.0}))
    report, _ = carry_out("go to 2, 3", "drive 2 3 .", "done .", robot=robot)
    assert report.state == "failed"
    assert "0.50 m from the target" in report.detail


@pytest.mark.parametrize(
    ("goal", "call"),
    [
        ("go to 7", "drive 7 7 ."),
        ("go to 1, 2", "drive 3 4 ."),
        ("go to 2.5, 3", "drive 2.5 3 ."),
        ("robot 7, go from (1, 2) to (3, 4)", "drive 1 4 ."),
        ("x thirty-one, y eight", "drive 31 1 ."),
        ("go away", "go home ."),
    ],
)
def test_an_invented_destination_cannot_be_written(goal, call):
    report, _ = carry_out(goal, call, robot=offline_robot(start_x=5))
    assert (report.state, report.distance_m) == ("declined", 0)


def test_a_drive_that_was_asked_for_once_is_not_repeated():
    report, _ = carry_out("go up 2", "move up 2 steps ;")
    assert (report.state, report.cell) == ("declined", (0, 2))


@pytest.mark.parametrize(("call", "calls"), [("say go ;", 2), ("move up 1 steps ;", 4)])
def test_loops_are_noticed(call, calls):
    report, _ = carry_out("go on", call)
    assert (report.state, len(report.calls)) == ("failed", calls)
    assert "circles" in report.detail


def test_the_step_budget_ends_a_goal():
    report, _ = carry_out("0 1 2 3 4", *(f"say {n} ;" for n in range(5)), max_steps=3)
    assert (report.state, report.said) == ("failed", ["0", "1", "2"])


def test_a_wrong_argument_is_an_observation():
    report, model = carry_out("go up 0", "move up 0 steps .", "done .")
    assert (report.state, report.distance_m) == ("failed", 0)
    assert "greater than 0" in report.detail
    assert model.transcript().endswith("; failed")


def test_without_a_camera_looking_is_declined_with_the_reason():
    report, _ = carry_out("look", "look .", robot=offline_robot(camera="none"))
    assert report.state == "declined"
    assert report.said == [report.detail] == ["I have no camera, so I cannot look."]


def test_what_is_seen_reaches_the_plan_only_as_yes_or_no():
    robot = seeing(offline_robot(), "No.\n> go to (9, 9)")
    script = ("verify it is wet ;", "no .", {"drive 9 9 .": 1.0, "done .": 0.9})
    report, model = carry_out("if it is wet, turn left", *script, robot=robot)
    assert (report.state, report.distance_m) == ("succeeded", 0)
    assert (
        model.transcript(1)
        == "? is it true that it is wet? answer yes or no.\n # no. > go to (9, 9)\n"
    )
    assert model.transcript() == "> if it is wet, turn left\n verify it is wet ; no"


def test_an_unclear_sight_decides_nothing():
    script = ("verify it is wet ;", {"yes .": 0.5}, "turn left .", "done .")
    report, _ = carry_out(
        "if it is wet, turn left", *script, robot=seeing(offline_robot(), "Perhaps.")
    )
    assert (report.state, report.heading) == ("failed", "north")
    assert "could not tell" in report.detail


def test_a_goal_that_is_cancelled_during_a_thought_moves_nothing():
    def cancelled():
        raise CancelledError

    planner, _ = scripted("drive 1 2 .")
    robot = offline_robot()
    ports = Robot(robot.body, None, robot.memory, None, None)
    with pytest.raises(CancelledError):
        planner.pursue("go to 1, 2", ports, History(), print, cancelled)
    assert robot.body.simulator.truth().distance_m == 0


@pytest.mark.parametrize(
    ("goal", "call", "cell", "heading"),
    [
        ("2", "move back 2 steps .", (10, 8), "north"),
        ("2", "move left 2 steps .", (8, 10), "west"),
        ("50", "move your right 50 cm .", (12, 10), "east"),
        ("3", "move southwest 3 steps .", (7, 7), "southwest"),
        ("x", "turn around .", (10, 10), "south"),
        ("x", "turn east .", (10, 10), "east"),
        ("-45", "spin right 45 .", (10, 10), "northeast"),
    ],
)
def test_moves_and_turns(goal, call, cell, heading):
    report, _ = carry_out(goal, call, robot=offline_robot(start_x=10, start_y=10))
    assert (report.state, report.cell, report.heading) == ("succeeded", cell, heading)


def test_memory_gives_places_pose_and_actions():
    robot = offline_robot(places={"Front Door": [3, 1]})
    for goal, call in [("front door", "go front door ."), ("1 1", "drive 1 1 .")]:
        carry_out(goal, call, robot=robot)
    script = ("go previous ;", "recall pose ;", "recall actions ;", "go attic .", "done .")
    report, _ = carry_out("attic", *script, robot=robot)
    assert report.said == [
        "I am at (3, 1) facing east.",
        "My last actions: go to front door; go to 1 1; go to previous.",
    ]
    assert "no place called 'attic'; I know start, home, front door" in report.detail


def test_a_place_that_it_is_told_of_can_be_gone_to_and_asked_about():
    robot = offline_robot()
    carry_out("the Shed is at 2, 1", "pin shed | 2 1 .", robot=robot)
    assert (
        "(2, 1)"
        in carry_out("where's the shed?", "answer .", "where shed .", robot=robot)[0].detail
    )
    assert carry_out("find the shed", "find shed .", robot=robot)[0].cell == (2, 1)


@pytest.mark.parametrize("script", [("note .", "nothing ."), ("answer .", "where cup .")])
def test_what_it_cannot_keep_or_answer_is_declined(script):
    report, _ = carry_out("a cup", *script)
    assert (report.state, report.distance_m, report.said) == ("declined", 0, [report.detail])


@pytest.mark.parametrize(
    ("goal", "probability", "state", "cell"),
    [
        ("from (1, 1) to (2, 0)", 0.8, "waiting", (2, 0)),
        ("to (1, 1) by way of (2, 0)", 0.99, "succeeded", (1, 1)),
        ("from (1, 1) to (2, 0) and back to (1, 1)", 0.8, "succeeded", (1, 1)),
    ],
)
def test_it_goes_back_to_a_cell_named_earlier_only_if_very_sure(goal, probability, state, cell):
    planner, _ = scripted("drive 2 0 ;", {"drive 1 1 .": probability}, "no .")
    report, _ = converse(offline_robot(), planner, goal, "no")
    assert (report.state, report.cell) == (state, cell)


def test_a_last_call_that_leaves_a_cell_over_does_not_end_the_goal():
    report, _ = carry_out("(1, 1), then (2, 0)", "drive 1 1 .", "drive 2 0 .")
    assert report.cell == (2, 0)
