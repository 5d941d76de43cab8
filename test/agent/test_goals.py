import pytest

from ridley.agent.goals import GoalDesk
from ridley.contract.errors import CancelledError
from ridley.contract.messages import Outcome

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
