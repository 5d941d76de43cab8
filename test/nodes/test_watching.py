"""What RViz, a monitor and `ridley replay` get of a launch, and how it outlives each node."""

import json

import pytest
import yaml
from diagnostic_msgs.msg import DiagnosticArray
from nav_msgs.msg import OccupancyGrid, Path
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import Image, LaserScan
from visualization_msgs.msg import MarkerArray

from ridley.cli.main import main
from ridley.contract.topics import SIMULATED
from ridley.launching.parameters import RVIZ_FILE
from support.ros import eventually, launched

DISPLAYS = {"Map": OccupancyGrid, "Path": Path, "LaserScan": LaserScan, "Image": Image}
DISPLAYS |= {"MarkerArray": MarkerArray}
TOOLS = {"SetGoal": "PoseStamped", "SetInitialPose": "PoseWithCovarianceStamped"}


@pytest.fixture(scope="module")
def robot(models, tmp_path_factory):
    config = tmp_path_factory.mktemp("watched") / "config.yaml"
    config.write_text(
        "memory: {ros__parameters: {places: {dock: [4, 4]}}}\n"
        "describer: {ros__parameters: {period_s: 0}}"
    )
    with launched("sim", restarts=True, config=config, start_x=25, start_y=25) as probe:
        probe.insist("goal", "turn left and turn right")
        yield probe


def plugins(section):
    entries = yaml.safe_load(RVIZ_FILE.read_text())["Visualization Manager"][section]
    assert all(entry["Class"].startswith("rviz_default_plugins/") for entry in entries)
    return {e["Class"].partition("/")[2]: e["Topic"] for e in entries if "Topic" in e}


def test_every_display_of_the_rviz_file_gets_messages_with_its_own_qos(robot):
    got, subscriptions = {}, []
    for kind, topic in plugins("Displays").items():
        qos = QoSProfile(
            depth=topic["Depth"],
            reliability=ReliabilityPolicy[topic["Reliability Policy"].upper().replace(" ", "_")],
            durability=DurabilityPolicy[topic["Durability Policy"].upper().replace(" ", "_")],
        )
        name = "sim/" * (topic["Value"] in SIMULATED) + topic["Value"]
        subscriptions.append(
            robot.node.create_subscription(
                DISPLAYS[kind], name, lambda message, kind=kind: got.update({kind: message}), qos
            )
        )
    robot.begin("goal", "go to 25, 45")
    eventually(lambda: got.keys() == DISPLAYS.keys() and got["Path"].poses)
    eventually(lambda: any("25, 45" in marker.text for marker in got["MarkerArray"].markers))
    eventually(lambda: "goal" in {marker.ns for marker in got["MarkerArray"].markers})
    markers = {marker.ns: marker for marker in got["MarkerArray"].markers}
    assert {marker.header.frame_id for marker in markers.values()} == {"map"}
    assert markers["robot"].pose.position.x == pytest.approx(6.25, abs=0.05)
    assert markers["goal"].pose.position.y == pytest.approx(11.25)
    assert "go to 25, 45" in markers["thought"].text
    assert "dock" in [marker.text for marker in got["MarkerArray"].markers]
    assert len(got["Image"].data) == got["Image"].height * got["Image"].step
    for tool, topic in plugins("Tools").items():
        (end,) = robot.node.get_subscriptions_info_by_topic(f"{robot.namespace}/{topic['Value']}")
        assert end.topic_type == f"geometry_msgs/msg/{TOOLS[tool]}"
    robot.ask("goal", "stop")


def test_every_node_reports_on_diagnostics(robot):
    reported = {}

    def note(array):
        reported.update({status.name: status.message for status in array.status})

    robot.node.create_subscription(DiagnosticArray, "diagnostics", note, 20)
    eventually(lambda: reported == dict.fromkeys(robot.children, "ok"))


def test_a_logged_decision_is_made_again(robot, capfd):
    goal_id = robot.ask("goal", "turn left and then say ta")["id"]
    robot.ask("goal", "say next")
    capfd.readouterr()
    assert main(["replay", goal_id, "--sim", "--namespace", robot.namespace, "--json"]) == 0
    choices = [json.loads(line) for line in capfd.readouterr().out.splitlines()]
    assert [choice["now"][0][0] for choice in choices] == [choice["call"] for choice in choices]
    assert len(choices) == 2


def kill_and_await(robot, *names):
    old = {robot.children[name] for name in names}
    for child in old:
        child.kill()
    eventually(lambda: not old & set(robot.children.values()))


@pytest.mark.parametrize(
    ("name", "cause"), [("planner", "crashed"), ("motion", "motion node"), ("sim", "odometry")]
)
def test_a_goal_that_needed_the_killed_node_fails_and_the_next_is_done(robot, name, cause):
    goal_id = robot.under_way("go to 25, 2")
    kill_and_await(robot, name)
    status = robot.final(goal_id)
    assert (status["state"], cause in status["detail"]) == ("failed", True)
    eventually(robot.is_still, 10)
    eventually(lambda: robot.body()["problem"] is None)
    x, y = robot.truth()["cell"]
    assert robot.insist("goal", f"go to {x}, {y - 1}")["state"] == "succeeded"
    assert robot.truth()["cell"] == [x, y - 1]
    assert robot.states(goal_id) == ["running", "failed"]


def test_a_drive_outlives_each_other_node_and_they_all_come_back(robot):
    x, y = robot.truth()["cell"]
    goal_id = robot.under_way(f"go to {x}, {y - 8}")
    for name in ("watchdog", "camera", "describer", "voice", "memory", "dashboard"):
        kill_and_await(robot, name)
    assert robot.final(goal_id)["state"] == "succeeded"
    assert robot.truth()["cell"] == [x, y - 8]
    for goal in ("what do you see?", "where is the dock?"):
        assert robot.ask("goal", goal)["state"] == "succeeded"


def test_a_robot_in_another_namespace_hears_none_of_it(robot):
    with launched("sim", ("sim", "motion")) as other:
        assert other.insist("moves", "up")["state"] == "succeeded"
        assert robot.ask("moves", "turn left")["state"] == "succeeded"
        assert (other.truth()["cell"], other.truth()["heading"]) == ([0, 1], "north")
        assert not {s["id"] for s in robot.heard["status"]} & {
            s["id"] for s in other.heard["status"]
        }
