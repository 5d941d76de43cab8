"""What is spent on a doubt, with scripted models."""

import pytest

from support.offline import ScriptedModel, converse, offline_robot, scripted

EVERYTHING = {"think": True, "votes": 3, "search_plans": True}
TORN = {"drive 1 2 .": 0.4, "drive 70 2 .": 0.35, "decline unclear .": 0.1}
GOAL = "(70, 2) (1, 2)"


def run(*script, **settings):
    planner, model = scripted(*script, **settings)
    steps = []
    return offline_robot().carry_out(GOAL, planner, steps.append), model, steps


def test_a_confident_call_costs_no_thought():
    report, model, _ = run("drive 1 2 .", **EVERYTHING)
    assert (report.state, model.thoughts, len(model.prompts)) == ("succeeded", 0, 1)


@pytest.mark.parametrize(("ranks", "cell"), [(True, (1, 2)), (False, (0, 0))])
def test_a_rival_that_cannot_be_reached_settles_a_doubt(ranks, cell):
    assert run(TORN, rank_by_feasibility=ranks)[0].cell == cell


def test_feasibility_never_starts_a_drive_that_the_model_did_not_favour():
    planner, _ = scripted({"drive 70 2 .": 0.6, "drive 1 2 .": 0.4}, rank_by_feasibility=True)
    asked, _ = converse(offline_robot(), planner, GOAL, "hmm")
    assert (asked.state, asked.distance_m) == ("waiting", 0)


def test_a_flat_battery_makes_no_drive_feasible():
    robot = offline_robot()
    robot.body.simulator.base.voltage = 11.1
    for _ in range(50):
        robot.body.tick()
    planner, _ = scripted({"drive 1 2 .": 0.45, "recall pose .": 0.4}, rank_by_feasibility=True)
    assert [call.skill for call in robot.carry_out(GOAL, planner).calls] == ["recall"]


def test_a_thought_that_settles_it_is_traced_and_ends_the_escalation():
    report, model, (step,) = run({"drive 1 2 .": 0.3}, "drive 1 2 .", **EVERYTHING)
    assert (report.state, model.thoughts, step.thought) == ("succeeded", 1, "let me see")


def test_a_split_vote_moves_nothing():
    split = ({"drive 1 2 .": 0.3}, "drive 1 2 .", "turn left .", "drive 70 2 .")
    report, model, _ = run(*split, votes=3)
    assert (report.distance_m, report.heading, model.thoughts) == (0, "north", 3)


def test_a_plan_that_leaves_a_stated_cell_out_weighs_less():
    firsts = {"look .": 0.3, "drive 1 2 ;": 0.25}
    planner, _ = scripted(firsts, firsts, "drive 3 4 .", "yes .", "drive 3 4 .", search_plans=True)
    asked, answered = converse(offline_robot(), planner, "(1, 2) (3, 4)", "yes")
    assert (asked.detail, answered.cell) == ("Do you want me to go to 1 2?", (3, 4))


def test_a_larger_model_is_opened_only_for_a_doubt(monkeypatch):
    opened = []

    def open_larger(_settings):
        opened.append(ScriptedModel("drive 1 2 ."))
        return opened[-1]

    monkeypatch.setattr("ridley.agent.planner.open_larger_model", open_larger)
    larger = {"larger_model": "big", "larger_endpoint": "http://localhost:1"}
    run("drive 1 2 .", **larger)
    assert not opened
    report, model, _ = run({"turn left .": 0.3}, **larger)
    assert (report.cell, model.thoughts, opened[0].thoughts) == ((1, 2), 0, 1)
