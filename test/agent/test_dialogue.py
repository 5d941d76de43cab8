"""Questions, corrections and going back to a goal, with a scripted model."""

import pytest

from support.offline import converse, interrupt_after, offline_robot, scripted

PLACES = {"front door": [2, 2], "back door": [6, 0], "desk": [0, 4]}


@pytest.fixture
def robot():
    return offline_robot(places=PLACES)


def talk(robot, texts, *script):
    return converse(robot, scripted(*script)[0], *texts)


def states(reports):
    return [report.state for report in reports]


def test_an_unknown_place_is_asked_about_learnt_and_the_goal_goes_on(robot):
    script = ("go attic ;", "clarify ;", "locate 3 1 ;", "turn south .", "go attic .")
    asked, answered, again = talk(robot, ["attic, then face south", "at 3, 1", "attic"], *script)
    assert (asked.state, asked.distance_m) == ("waiting", 0)
    assert asked.said == [asked.detail] == ["I know no place called 'attic'. Where is it?"]
    assert (answered.state, answered.cell, answered.heading) == ("succeeded", (3, 1), "south")
    assert again.state == "succeeded"


def test_a_question_that_nobody_answers_fails_with_the_first_cause(robot):
    (report,) = talk(robot, ["attic"], "go attic .", "clarify ;")
    assert report.state == "failed"
    assert "no place called 'attic'" in report.detail


@pytest.mark.parametrize("reply", ["new .", "turn left ."])
def test_an_answer_about_something_else_is_a_new_goal(robot, reply):
    reports = talk(robot, ["attic", "turn left"], "go attic .", "clarify ;", reply, "turn left .")
    assert states(reports) == ["waiting", "succeeded"]
    assert (reports[1].heading, len(reports[1].calls)) == ("west", 1)


def test_never_mind_is_no_success(robot):
    reports = talk(robot, ["attic", "never mind"], "go attic .", "clarify ;", "stop .")
    assert states(reports) == ["waiting", "cancelled"]


@pytest.mark.parametrize(
    ("reply", "cell"), [("accept .", (2, 2)), ("other .", (6, 0)), ("go back .", (6, 0))]
)
def test_a_name_that_fits_two_places_is_asked_about(robot, reply, cell):
    asked, answered = talk(robot, ["the door", "back"], "go door .", "clarify ;", reply)
    assert (asked.detail, asked.distance_m) == ("Do you mean front door? I also know back door.", 0)
    assert (answered.state, answered.cell) == ("succeeded", cell)


def test_the_other_one_corrects_a_goal_in_mid_drive_and_keeps_its_rest(robot):
    interrupt_after(robot, 0.2)
    texts = ["front door, then face north", "no, the other one"]
    reports = talk(robot, texts, "go front door ;", "other .", "turn north .")
    assert states(reports) == ["cancelled", "succeeded"]
    assert (reports[1].cell, reports[1].heading) == ((6, 0), "north")


def test_the_other_way_undoes_a_turn_and_makes_its_opposite(robot):
    assert talk(robot, ["left", "other way"], "turn left .", "other .")[1].heading == "east"


def test_the_other_one_does_not_reach_back_past_a_later_drive(robot):
    reports = talk(robot, ["left", "1, 1", "other"], "turn left .", "drive 1 1 .", "other .")
    assert (reports[2].state, reports[2].pose) == ("declined", reports[1].pose)


def test_a_resumed_move_ends_where_it_would_have_and_the_goal_goes_on(robot):
    interrupt_after(robot, 0.6)
    texts = ["up 6, then face west", "go to 3, 0", "carry on", "carry on"]
    script = ("move up 6 steps ;", "drive 3 0 .", "resume .", "turn west .", "resume .")
    reports = talk(robot, texts, *script)
    assert states(reports) == ["cancelled", "succeeded", "succeeded", "declined"]
    assert (reports[2].cell, reports[2].heading) == ((0, 6), "west")


def test_going_back_during_an_interruption_means_the_goal_before_it(robot):
    for text, call in (("desk", "go desk ."), ("back door", "go back door .")):
        interrupt_after(robot, 0.3)
        talk(robot, [text], call)
    assert talk(robot, ["as you were"], "resume .")[0].cell == (0, 4)


def test_a_resumed_correction_still_goes_to_the_other_one(robot):
    talk(robot, ["front door"], "go front door .")
    interrupt_after(robot, 0.3)
    script = ("other .", "turn left .", "resume .")
    assert talk(robot, ["the other one", "left", "carry on"], *script)[2].cell == (6, 0)


def test_an_old_goal_is_not_gone_back_to(robot):
    interrupt_after(robot, 0.3)
    talk(robot, ["desk", *["hi"] * 10], "go desk .", "say hi .")
    assert talk(robot, ["carry on"], "resume .")[0].state == "declined"


@pytest.mark.parametrize(
    ("reading", "state", "cell"), [("yes .", "succeeded", (1, 2)), ("no .", "cancelled", (0, 0))]
)
def test_an_unsure_drive_waits_for_a_yes(robot, reading, state, cell):
    asked, answered = talk(robot, ["hmm 1, 2", "well"], {"drive 1 2 .": 0.4}, reading)
    assert (asked.detail, asked.distance_m) == ("Do you want me to go to 1 2?", 0)
    assert (answered.state, answered.cell) == (state, cell)


def test_a_wild_guess_is_not_even_asked_about(robot):
    (report,) = talk(robot, ["hmm 1, 2"], {"drive 1 2 .": 0.1})
    assert (report.state, report.distance_m) == ("declined", 0)
