"""The loop's own rules, with a scripted model in place of a real one."""

import pytest

from ridley.contract.errors import CancelledError
from ridley.contract.ports import Robot
from support.offline import offline_robot, scripted


def carry_out(goal, *script, robot=None, **options):
    planner, model = scripted(*script, **options)
    return (robot or offline_robot()).carry_out(goal, planner), model


def test_each_observation_is_read_before_the_next_call():
    report, model = carry_out("Go to 2, 3 and say Hi", "go_to(2, 3)", 'say("hi")', "done")
    assert (report.state, report.cell, report.said) == ("succeeded", (2, 3), ["Hi"])
    assert model.prompts[-1] == 'Goal: go to 2, 3 and say hi\ngo_to(2, 3) # ok\nsay("hi") # ok\n'


def test_copied_text_is_spoken_as_it_was_typed():
    report, _ = carry_out("say I am at 2,3", 'say("i am at (2,3)")', "done")
    assert report.said == ["I am at 2,3"]


def test_the_models_word_does_not_make_a_failure_a_success():
    report, model = carry_out("go to 60, 3", "go_to(60, 3)", 'say("I am there")', "done")
    assert (report.state, report.distance_m) == ("failed", 0)
    assert "(60, 3) is outside the world" in report.detail
    assert "go_to" not in model.grammars[-1]


def test_arrival_is_checked_against_the_pose():
    robot = offline_robot()
    perform = robot.body.perform
    robot.body.perform = lambda reach: perform(reach.model_copy(update={"x_m": 0.0}))
    report, _ = carry_out("go to 2, 3", "go_to(2, 3)", "done", robot=robot)
    assert report.state == "failed"
    assert "0.50 m from the target" in report.detail


@pytest.mark.parametrize(
    ("goal", "call"),
    [
        ("go to 7", "go_to(7, 7)"),
        ("go to 1, 2", "go_to(3, 4)"),
        ("robot 7, go from (1, 2) to (3, 4)", "go_to(1, 4)"),
        ("go away", 'go_to("home")'),
    ],
)
def test_an_invented_destination_is_declined(goal, call):
    report, _ = carry_out(goal, call, robot=offline_robot(start_x=5))
    assert (report.state, report.distance_m) == ("declined", 0)


def test_a_drive_that_was_asked_for_once_is_not_repeated():
    report, _ = carry_out("go up 2", 'move("up", 2, "steps")')
    assert (report.state, report.cell) == ("declined", (0, 2))


def test_an_unsure_model_moves_nothing():
    report, _ = carry_out("hmm 1, 2", "go_to(1, 2)", probability=0.1)
    assert (report.state, report.distance_m) == ("declined", 0)


@pytest.mark.parametrize(("call", "calls"), [('say("hi")', 2), ('move("up", 1, "steps")', 4)])
def test_loops_are_noticed(call, calls):
    report, _ = carry_out("go on", call)
    assert (report.state, len(report.calls)) == ("failed", calls)
    assert "circles" in report.detail


def test_the_step_budget_ends_a_goal():
    report, _ = carry_out("talk", *(f'say("{n}")' for n in range(9)), max_steps=3)
    assert (report.state, report.said) == ("failed", ["0", "1", "2"])


def test_a_wrong_argument_is_an_observation():
    report, model = carry_out("go to 2.5, 3", "go_to(2.5, 3)", "done")
    assert (report.state, report.distance_m) == ("failed", 0)
    assert "integer" in report.detail
    assert model.prompts[-1].endswith("# failed\n")


def test_without_a_camera_looking_is_declined_with_the_reason():
    report, _ = carry_out("look", "look()", robot=offline_robot(camera="none"))
    assert report.state == "declined"
    assert report.said == [report.detail] == ["I have no camera, so I cannot look."]


def test_a_goal_that_is_cancelled_during_a_thought_moves_nothing():
    def cancelled():
        raise CancelledError

    planner, _ = scripted("go_to(1, 2)")
    robot = offline_robot()
    with pytest.raises(CancelledError):
        planner.pursue("go to 1, 2", Robot(robot.body, None, None, None), print, cancelled)
    assert robot.body.simulator.truth().distance_m == 0


@pytest.mark.parametrize(
    ("goal", "call", "cell", "heading"),
    [
        ("2", 'move("back", 2, "steps")', (10, 8), "north"),
        ("2", 'move("left", 2, "steps")', (8, 10), "west"),
        ("50", 'move("your right", 50, "cm")', (12, 10), "east"),
        ("3", 'move("southwest", 3, "steps")', (7, 7), "southwest"),
        ("x", 'turn("around")', (10, 10), "south"),
        ("x", 'turn("east")', (10, 10), "east"),
        ("-45", 'turn("right", 45)', (10, 10), "northeast"),
    ],
)
def test_moves_and_turns(goal, call, cell, heading):
    report, _ = carry_out(goal, call, "done", robot=offline_robot(start_x=10, start_y=10))
    assert (report.state, report.cell, report.heading) == ("succeeded", cell, heading)


def test_memory_gives_places_pose_and_actions():
    robot = offline_robot(places={"Front Door": [3, 1]})
    for goal, call in [("front door", 'go_to("front door")'), ("1 1", "go_to(1, 1)")]:
        carry_out(goal, call, "done", robot=robot)
    script = ('go_to("previous")', 'recall("pose")', 'recall("actions")', 'go_to("attic")', "done")
    report, _ = carry_out("attic", *script, robot=robot)
    assert report.said == [
        "I am at (3, 1) facing east.",
        "My last actions: go to front door; go to 1 1; go to previous.",
    ]
    assert "no place called 'attic'; I know start, home, front door" in report.detail


@pytest.mark.parametrize(
    ("goal", "probability", "cell"),
    [
        ("from (1, 1) to (2, 0)", 0.8, (2, 0)),
        ("to (1, 1) by way of (2, 0)", 0.99, (1, 1)),
        ("from (1, 1) to (2, 0) and back to (1, 1)", 0.8, (1, 1)),
    ],
)
def test_it_goes_back_to_a_cell_named_earlier_only_if_very_sure(goal, probability, cell):
    planner, _ = scripted("go_to(2, 0)", "go_to(1, 1)", "done", probability=probability)
    report = offline_robot().carry_out(goal, planner)
    assert (report.state, report.cell) == ("succeeded", cell)
