"""Every node as its own process, with real models, judged on the simulator's truth."""

import json
import math
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from std_msgs.msg import Bool

from support.ros import eventually, launched


@pytest.fixture(scope="module")
def robot(models, tmp_path_factory):
    folder = tmp_path_factory.mktemp("robot")
    (folder / "world.yaml").write_text(
        "rooms: [{name: bathroom, x: [-2, 3], y: [-3, 3]}]\nthings: [{name: toilet, x: 0, y: 1.6}]"
    )
    (folder / "config.yaml").write_text(
        "memory: {ros__parameters: {places: {front door: [0, 1]}}}\n"
        "describer: {ros__parameters: {period_s: 0}}"
    )
    with launched("sim", world=folder / "world.yaml", config=folder / "config.yaml") as probe:
        yield probe


def send(robot, text):
    command = [
        sys.executable,
        "-m",
        "ridley.cli",
        "send",
        text,
        "--json",
        "--namespace",
        robot.namespace,
    ]
    finished = subprocess.run(command, capture_output=True, timeout=120, check=False)
    assert not finished.stderr
    return finished.returncode, [json.loads(line)["state"] for line in finished.stdout.splitlines()]


def test_a_goal_from_the_topic_reaches_the_true_pose(robot):
    status = robot.ask("goal", "please go to 2, -1")
    assert robot.states(status["id"]) == ["running", "succeeded"]
    assert math.dist(robot.truth()["pose"][:2], (0.5, -0.25)) < 0.03
    (step,) = [step for step in robot.heard["trace"] if step["id"] == status["id"]]
    assert step["call"] == {"skill": "go_to", "args": {"x": 2, "y": -1}}
    assert step["version"] == status["version"] == 1
    assert robot.node.count_publishers(f"{robot.namespace}/cmd_vel") == 0


def test_it_goes_to_a_named_place_and_says_what_it_sees(robot):
    status = robot.ask("goal", "go to the front door, face north and tell me what you see")
    assert status["state"] == "succeeded"
    assert "toilet" in status["detail"].lower()
    scene = [scene for scene in robot.heard["scene"] if scene["request_id"]][-1]
    assert scene["pose"] == pytest.approx([0, 0.25, math.pi / 2], abs=0.03)
    eventually(lambda: f"says: {status['detail']}" in robot.log)


def test_it_finds_a_thing_with_a_second_look_and_then_knows_where_it_is(robot):
    status = robot.ask("goal", "find the toilet")
    assert status["state"] == "succeeded"
    assert math.dist(robot.truth()["pose"][:2], (0, 1.6)) < 1.1
    assert "at (0, 6)" in robot.ask("goal", "where is the toilet?")["detail"]
    assert robot.ask("goal", "go to 0, 1")["state"] == "succeeded"


def test_a_goal_repeated_every_second_is_carried_out_once(robot):
    robot.ask("goal", "face north")
    for _ in range(6):
        robot.publish("goal", "turn left")
        time.sleep(1)
    (goal_id,) = {status["id"] for status in robot.heard["status"] if status["goal"] == "turn left"}
    assert robot.final(goal_id)["state"] == "succeeded"
    assert robot.truth()["heading"] == "west"


def test_a_new_goal_replaces_the_running_one(robot):
    first = robot.under_way("go to 0, -10")
    assert robot.ask("goal", "go to 1, 0")["state"] == "succeeded"
    assert robot.states(first) == ["running", "cancelled"]
    assert robot.truth()["cell"] == [1, 0]


@pytest.mark.parametrize("how", ["cancel", "stop"])
def test_an_ended_goal_stays_ended(robot, how):
    goal_id = robot.under_way("go to 1, -10")
    if how == "cancel":
        robot.publish("goal", json.dumps({"cancel": goal_id}))
    else:
        robot.publish("stop", Bool(data=True))
        robot.publish("stop", Bool(data=False))
    assert robot.final(goal_id)["state"] == "cancelled"
    assert robot.is_still()
    assert robot.states(goal_id) == ["running", "cancelled"]


@pytest.mark.parametrize(
    ("topic", "text", "cause"),
    [
        ("goal", "", "empty"),
        ("goal", "go to 400, 2", "outside the world"),
        ("moves", "up, jump, up", "unknown move 'jump'"),
    ],
)
def test_bad_input_gets_one_message_and_moves_nothing(robot, topic, text, cause):
    before = robot.truth()
    status = robot.ask(topic, text)
    assert status["state"] == "failed"
    assert cause in status["detail"]
    assert robot.truth()["pose"] == pytest.approx(before["pose"], abs=0.002)
    assert robot.log.count(cause) == 1
    assert all(child.poll() is None for child in robot.children.values())


def test_an_unknown_place_is_asked_about_and_the_next_goal_is_the_answer(robot):
    assert send(robot, "go to the attic") == (1, ["running", "waiting"])
    asking = robot.heard["status"][-1]
    assert asking["detail"] == "I know no place called 'attic'. Where is it?"
    assert send(robot, "it is at 1, -2") == (0, ["running", "succeeded"])
    assert robot.states(asking["id"]) == ["running", "waiting", "running", "succeeded"]
    assert robot.truth()["cell"] == [1, -2]


def test_an_interrupted_errand_is_taken_up_again(robot):
    robot.under_way("visit (3, -1), (3, -2) and (4, -1) in any order, ending at (3, -1)")
    robot.ask("goal", "say one moment")
    status = robot.ask("goal", "go back to what you were doing")
    assert status["detail"].startswith("visited (3, -2), (4, -1), (3, -1)")
    assert robot.truth()["cell"] == [3, -1]


def test_stop_ends_a_goal_that_is_between_drives(robot):
    before = robot.truth()
    robot.publish("stop", Bool(data=False))
    goal_id = robot.begin("goal", "look around, then turn left")
    eventually(lambda: robot.states(goal_id))
    robot.publish("stop", Bool(data=True))
    robot.publish("stop", Bool(data=False))
    assert robot.final(goal_id)["state"] == "cancelled"
    assert robot.truth()["heading"] == before["heading"]


def test_the_goal_stop_halts_the_robot(robot):
    first = robot.under_way("go to -5, 8")
    assert robot.ask("goal", "stop")["state"] == "succeeded"
    assert robot.states(first) == ["running", "cancelled"]
    assert robot.is_still()


def test_the_models_give_way_for_the_cpu_and_for_memory(robot):
    def standing(name):
        pid = robot.children[name].pid
        busiest = max(psutil.Process(pid).threads(), key=lambda thread: thread.user_time)
        return psutil.Process(busiest.id).nice(), int(
            Path(f"/proc/{pid}/oom_score_adj").read_text()
        )

    niceness, oom_scores = zip(*map(standing, ("motion", "planner", "describer")), strict=True)
    assert niceness[0] < niceness[1] <= niceness[2]
    assert max(oom_scores[0], 900) <= oom_scores[1] <= oom_scores[2]


def test_two_goals_to_say_the_same_are_both_spoken(robot):
    for _ in range(2):
        assert robot.ask("goal", "say cheese")["state"] == "succeeded"
    eventually(lambda: robot.log.count("says: cheese") == 2, timeout_s=10)


def test_send_exits_zero_only_on_success(robot):
    assert send(robot, "say hello") == (0, ["running", "succeeded"])
    assert send(robot, "pick up the cup") == (1, ["running", "declined"])
