import pytest

from ridley.launching.parameters import gather
from ridley.offline.robot import OfflineRobot
from support.eyes import seeing
from support.offline import converse, offline_robot, scripted


def said(robot, planner, *texts):
    return converse(robot, planner, *texts)[-1]


def test_it_drives_to_where_a_thing_has_been_carried(planner):
    robot = offline_robot(places={"garage": (3, 2), "hall": (1, 4)}, camera="none")
    told = ("my keys are in the box", "the box is in the hall", "I moved the box to the garage")
    for goal in ("go to my keys", "find my keys"):
        report = said(robot, planner, *told, goal)
        assert (report.state, report.cell) == ("succeeded", (3, 2))
        assert "as you told me" in report.said[0]


def test_a_correction_after_a_statement_starts_no_drive(planner):
    robot = offline_robot(places={"hall": (1, 4)})
    reports = converse(
        robot,
        planner,
        "the ladder is in the shed",
        "sorry, I meant the hall",
        "where is the ladder?",
    )
    assert [report.distance_m for report in reports] == [0, 0, 0]
    assert "in the hall" in reports[-1].detail


def test_a_statement_and_a_question_may_come_in_one_goal(planner):
    report = said(
        offline_robot(),
        planner,
        "The pen is in the jar. I put the jar on the shelf. Where is the pen?",
    )
    assert report.detail.endswith("The pen is in the jar, as you told me, and so on the shelf.")


def test_a_goals_statements_are_applied_once_whatever_the_model_calls_next(models):
    a_pass = ("note .", "put pen | in jar .", "note .", "put hat | in box .")
    planner, _ = scripted("note ;", *a_pass, "answer .", *a_pass)
    report = offline_robot().carry_out("The pen is in the jar. The hat is in the box.", planner)
    assert (report.state, len(report.said)) == ("succeeded", 1)


def test_memory_answers_before_the_camera_unless_it_is_asked_to_check(planner):
    robot = seeing(offline_robot(), "No.")
    assert said(robot, planner, "the gate is open", "is the gate open?").detail.startswith("Yes")
    assert robot.looks == 0
    assert said(robot, planner, "check whether the gate is open").said == ["No."]


def test_the_camera_is_not_asked_about_what_is_not_in_view(planner):
    robot = seeing(offline_robot(), "It is white.", chance=0)
    assert said(robot, planner, "what colour is my car?").detail.startswith("I don't know")


@pytest.mark.parametrize(("seed", "ends"), [(1, "succeeded"), (5, "failed")])
def test_a_place_holds_in_the_next_run_only_in_the_same_home(planner, tmp_path, seed, ends):
    def robot(seed):
        given = {"world": "home", "seed": seed, "state_dir": str(tmp_path), "camera": "none"}
        return OfflineRobot(gather("sim", None, given), keeps_state=True)

    there = said(robot(1), planner, "go to 2, 0", "this is the dock").cell
    report = said(robot(seed), planner, "go to the dock")
    assert report.state == ends
    assert report.cell == (there if ends == "succeeded" else (0, 0))
    assert ("do not recognise" in report.detail) == (ends == "failed")
