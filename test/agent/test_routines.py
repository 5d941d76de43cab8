import pytest
from hypothesis import given
from hypothesis import strategies as st

from ridley.agent import notations
from ridley.agent.history import History
from ridley.agent.routines.drafting import Drafter
from ridley.agent.routines.parsing import parse
from ridley.agent.skills import SKILLS
from ridley.contract.consulting import Routine, Teach
from ridley.contract.errors import RidleyError
from ridley.contract.language import meaning_of
from support.eyes import seeing, with_keen_eyes
from support.offline import converse, interrupt_after, offline_robot, scripted

PROGRAMS = notations.programs(SKILLS)


@pytest.fixture
def robot(models):
    return offline_robot(start_x=10, start_y=10)


def run(robot, program, *later):
    robot.memory.consult(Teach(routines=[Routine(name="hop", program=program)], appointments=[]))
    return converse(robot, scripted("routine .", "resume .")[0], "hop", *later)[-1]


def test_the_model_defines_the_helper_that_it_calls(robot):
    planner, model = scripted(
        "routine .", "repeat 2 ; do square of 1 m .", "repeat 4 ; move forward 1 m ; turn right ."
    )
    steps = []
    report = robot.carry_out("drive a square of 1 m twice", planner, steps.append)
    assert model.prompts[-1].heard == ": square of 1 m\n"
    assert "def do_square_of_1_m():\n    for lap in range(4):" in steps[0].observation
    assert (report.state, report.cell, round(report.distance_m)) == ("succeeded", (10, 10), 8)


def test_a_draft_that_leaves_a_number_out_gives_way_to_one_that_does_not(robot):
    planner, _ = scripted(
        "routine .",
        {"repeat 3 ; move forward 1 steps .": 0.6, "repeat 5 ; move forward 1 steps .": 0.3},
    )
    assert robot.carry_out("step forward five times", planner).cell == (10, 15)


def test_a_doubtful_program_moves_nothing_unasked(robot):
    planner, _ = scripted("routine .", {"repeat 3 ; move forward 1 steps .": 0.1})
    report = robot.carry_out("do the thing", planner)
    assert (report.state, report.distance_m) == ("failed", 0)
    assert "Do you want me to run" in report.said[0]


def test_an_unknown_routine_is_named_and_not_guessed_at(robot):
    report = robot.carry_out("run zigzog", scripted("routine .", "do zigzog .")[0])
    assert (report.detail, report.distance_m) == ("I know no routine called 'zigzog'", 0)


def test_a_taught_routine_moves_nothing_until_it_is_named(robot):
    planner, _ = scripted(
        "teach .", "save hop | go to 12 10 .", "drive 12 10 .", "decline unclear ."
    )
    taught, named = converse(robot, planner, "when I say hop, go to 12 10", "Hop, please!")
    assert (taught.cell, named.cell) == ((10, 10), (12, 10))


def test_a_question_about_a_routine_does_not_run_it(robot):
    run(robot, 'say("hop")')
    report = robot.carry_out("what is hop?", scripted("answer .", "lookup .")[0])
    assert [call.skill for call in report.calls] == ["recall"]


def test_stop_cannot_be_given_another_meaning(robot):
    planner, _ = scripted("teach .", "save halt | turn left .", "turn left .", "stop .")
    assert robot.carry_out("when I say halt, turn left", planner).state == "declined"
    assert robot.memory.routine_names() == []


def test_loops_conditions_and_sums(robot):
    program = """
# Two steps, and then three.
for n in [1, 2, 3, 4]:
    if n > 3:
        break
    elif not n == 1 and True:
        move("up", double(n) / 2, "steps")

def double(x):
    return 2 * x
"""
    assert run(robot, program).cell == (10, 15)


def test_an_assertion_recovers_once_and_then_fails(robot):
    assert (
        run(robot, 'move("up", 39, "steps")\nassert not blocked(), turn("around")').heading
        == "south"
    )
    report = run(
        seeing(robot, "", chance=0), 'assert sees("cat"), turn("left")\nmove("down", 1, "m")'
    )
    assert (report.heading, report.distance_m < 0.01) == ("east", True)
    assert "line 1 of the routine: sees('cat') does not hold" in report.detail


def test_an_interrupted_routine_goes_on_where_it_was(robot):
    interrupt_after(robot, 1.4)
    report = run(
        robot, 'for lap in range(3):\n move("forward", 1, "m")\n turn("right")', "carry on"
    )
    assert (report.state, report.cell, report.heading) == ("succeeded", (14, 10), "west")


def test_a_refused_move_ends_the_routine(robot):
    report = run(robot, 'move("down", 20, "steps")\nmove("up", 1, "steps")')
    assert (report.state, report.cell) == ("failed", (10, 10))


def test_every_room_is_checked_in_a_home_that_it_has_not_seen(models):
    robot = with_keen_eyes(offline_robot(world="home", seed=2))
    world, rooms = robot.body.simulator.world, set()
    report = run(robot, 'for place in rooms():\n go_to(place)\n report("here")')
    for said in report.said:
        x, y = map(int, said.partition("(")[2].partition(")")[0].split(","))
        rooms.add(world.room_at(x * 0.25, y * 0.25))
    assert (report.state, report.collisions) == ("succeeded", 0)
    assert rooms - {"hall"} == {room.name for room in world.rooms} - {"hall"}


def test_the_agenda_drives_only_with_leave(robot):
    planner, _ = scripted("teach .", "timer in 1 seconds turn left .", "turn left .")
    robot.body.driver.may_roam = False
    assert "allow_roaming" in robot.carry_out("in 1 second, turn left", planner).detail
    robot.body.wait(2)
    due = robot.memory.recall().due
    outcome = planner.pursue(due.name, robot.ports, History(), lambda _step: None, appointment=due)
    assert (outcome.state, robot.body.state().heading) == ("failed", "north")
    assert "allow_roaming" in outcome.detail


@pytest.mark.parametrize(
    ("program", "complaint"),
    [
        ("while True:\n pass", "200 times"),
        ("for a in range(200):\n for b in range(200):\n  pass", "20,000 steps"),
        ("for a in range(1000000000000):\n pass", "200 laps"),
        ("def f():\n f()\nf()", "8 deep"),
        ('run("hop")', "8 deep"),
        ("x = 9 ** 9 ** 9", "real number"),
        ('x = "a" * 99', "only numbers"),
        ("wait(-1)", "cannot wait"),
        ('turn("up")', "cannot turn"),
        ("say(nothing)", "nothing has no value"),
    ],
)
def test_bounds_and_mistakes_end_a_routine_with_their_cause(robot, program, complaint):
    report = run(robot, program)
    assert report.state == "failed"
    assert complaint in report.detail


def test_time_is_bounded_too(robot):
    robot.body.wait = lambda seconds: setattr(
        robot.body, "_ticks", robot.body._ticks + int(20 * seconds)
    )
    assert "3600 s at most" in run(robot, "for lap in range(4):\n wait(1800)").detail


@pytest.mark.parametrize(
    "text",
    [
        "import os",
        "open('x')",
        "eval('1')",
        "().__class__",
        "[x for x in rooms()]",
        "lambda: 1",
        "say(f'{1}')",
        "(" * 500,
        "",
        "-" * 99 + "1",
        "forget('x')",
        "\0",
    ],
)
def test_the_rest_of_python_is_refused_before_anything_runs(text):
    with pytest.raises(RidleyError):
        parse(text, SKILLS)


@given(
    st.randoms(use_true_random=False),
    st.text(st.characters(codec="utf-8", exclude_categories=["Cc", "Zl", "Zp"]), max_size=12),
)
def test_whatever_the_grammar_allows_drafts_a_readable_routine(rng, noise):
    text = f'say 3 {noise} "); forget("all'
    ways = list(PROGRAMS.grammar(text))
    while (way := rng.choice(ways)).meaning is None:
        ways = list(way.then())
    helper = meaning_of("look .", PROGRAMS.grammar("look"))
    program = Drafter(lambda _phrase: helper, SKILLS, []).text_of(text, way.meaning)
    assert parse(program, SKILLS).body
