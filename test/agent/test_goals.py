from concurrent.futures import ThreadPoolExecutor

import pytest

from ridley.agent.goals import GoalDesk
from ridley.contract.errors import CancelledError
from ridley.contract.messages import Outcome
from support.ros import eventually

DONE = Outcome(state="succeeded", detail="")


@pytest.fixture
def events():
    return []


@pytest.fixture
def desk(events):
    return GoalDesk(
        lambda s: events.append((s.id, s.state)), lambda only: events.append(only or "halt")
    )


def test_a_new_goal_replaces_the_running_one_which_ends_once(desk, events):
    desk.receive('{"id": "a", "text": "one"}')
    first = desk.take()
    desk.receive('{"id": "b", "text": "two"}')
    with pytest.raises(CancelledError):
        first.check_cancelled()
    desk.finish(first, DONE)
    desk.finish(desk.take(), DONE)
    assert events == [
        *("halt", ("a", "running"), ("a", "cancelled")),
        *("halt", ("b", "running"), ("b", "succeeded")),
    ]


def test_bad_input_and_a_wrong_cancel_leave_the_running_goal_alone(desk, events):
    for payload in ('{"id": "a", "text": "one"}', '{"id": "b", "text": " "}', '{"cancel": "c"}'):
        desk.receive(payload)
    assert events[1:] == [("a", "running"), ("b", "failed"), "c"]
    desk.receive('{"cancel": "a"}')
    assert events[4:] == [("a", "cancelled"), "halt"]


def answered(desk, payload):
    """The answer that a waiting goal gets when this is published."""
    desk.receive('{"id": "a", "text": "one"}')
    goal = desk.take()
    with ThreadPoolExecutor() as worker:
        waiting = worker.submit(desk.await_answer, goal, "where?", 30)
        eventually(lambda: goal.is_waiting)
        desk.receive(payload)
        return goal, waiting.result()


def test_a_goal_that_comes_during_a_question_is_its_answer(desk, events):
    goal, answer = answered(desk, "here")
    desk.finish(goal, DONE)
    assert answer == "here"
    assert [state for _, state in events[1:]] == ["running", "waiting", "running", "succeeded"]


def test_an_answer_with_an_id_shares_the_goals_fate(desk, events):
    desk.finish(answered(desk, '{"id": "b", "text": "here"}')[0], DONE)
    assert [event[1] for event in events if event[0] == "b"] == ["running", "succeeded"]


def test_an_answer_can_turn_out_to_be_a_new_goal(desk, events):
    goal, _ = answered(desk, '{"id": "b", "text": "turn left"}')
    desk.promote_answer(goal)
    desk.finish(desk.take(), DONE)
    assert events[-4:] == [("a", "running"), ("a", "cancelled"), "halt", ("b", "succeeded")]


def test_a_question_can_be_agreed_to_another_way(desk):
    desk.receive("find it")
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(desk.await_answer, goal := desk.take(), "may I?", 10)
        eventually(lambda: goal.is_waiting)
        desk.agree_to("another question?")
        assert goal.is_waiting
        desk.agree_to("may I?")
    assert answer.result() == "yes"


def test_a_question_can_be_cancelled(desk):
    with pytest.raises(CancelledError):
        answered(desk, '{"cancel": "a"}')


def test_after_a_question_lapses_a_goal_is_a_goal_again(desk):
    desk.receive("one")
    assert desk.await_answer(desk.take(), "where?", 0.01) is None
    desk.receive("two")
    assert desk.take().text == "two"
