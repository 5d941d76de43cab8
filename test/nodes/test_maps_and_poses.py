"""What RViz, a map server and a localiser exchange with `motion`."""

import math
import time

import numpy as np
import pytest
from geometry_msgs.msg import PoseStamped, PoseWithCovarianceStamped
from nav_msgs.msg import OccupancyGrid, Path
from rclpy.qos import DurabilityPolicy, QoSProfile

from ridley.contract.grid import Pose
from ridley.nodes.geometry import fill_pose
from support.floors import ROOM, drawn_map
from support.ros import eventually, launched

LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
BODY = ("sim", "motion", "watchdog")


def send_pose(robot, pose, frame="map"):
    message = PoseStamped()
    message.header.frame_id = frame
    fill_pose(message.pose, Pose(*pose))
    before = len(robot.heard["status"])
    robot.publish("goal_pose", message)
    return robot.final(eventually(lambda: robot.heard["status"][before:])[0]["id"])


def test_a_goal_pose_is_reached_round_a_zone_while_the_grid_and_path_show(tmp_path):
    world = drawn_map(tmp_path, [*ROOM, (1 + 1j, 3 + 1j)])
    (tmp_path / "config.yaml").write_text("motion: {ros__parameters: {keep_out: [[0, 2, 0, 2]]}}")
    with launched("sim", only=BODY, world=world, config=tmp_path / "config.yaml") as robot:
        grids, paths = [], []
        robot.node.create_subscription(OccupancyGrid, "grid", grids.append, LATCHED)
        robot.node.create_subscription(Path, "path", paths.append, 10)
        assert "unknown frame 'moon'" in send_pose(robot, (1, 1, 0), "moon")["detail"]
        assert "not finite" in send_pose(robot, (math.nan, 1, 0))["detail"]
        assert "keep-out" in send_pose(robot, (0, 0.5, 0))["detail"]
        assert send_pose(robot, (0.1, 1.03, 2.0))["state"] == "succeeded"
        assert robot.truth()["pose"] == pytest.approx([0.1, 1.03, 2.0], abs=0.04)
        assert robot.truth()["distance_m"] > 1.1
        assert send_pose(robot, (0.2, 0, 0), "base_link")["state"] == "succeeded"
        assert robot.truth()["pose"] == pytest.approx([0.02, 1.21, 2.0], abs=0.05)
        assert paths[0].poses[-1].pose.position.y == pytest.approx(1.03)
        assert (grids[-1].header.frame_id, set(grids[-1].data)) == ("map", {0, 100})


def test_a_latched_map_and_a_localisers_pose_are_taken_up():
    with launched("sim", only=BODY) as robot:
        cells = np.zeros((40, 40), np.int8)
        cells[28:32, :] = 100
        grid = OccupancyGrid(data=cells.ravel().tolist())
        grid.info.width, grid.info.height, grid.info.resolution = 41, 40, 0.05
        maps = robot.node.create_publisher(OccupancyGrid, "map", LATCHED)
        maps.publish(grid)
        eventually(lambda: "is 41 x 40, but has 1600 cells" in robot.log)
        grid.info.width = 40
        maps.publish(grid)
        time.sleep(1)
        assert "obstacle on the map" in send_pose(robot, (1, 1.5, 0))["detail"]
        for topic, x_m in (("amcl_pose", 0.5), ("pose", 0.75)):
            pose = PoseWithCovarianceStamped()
            fill_pose(pose.pose.pose, Pose(x_m, 0.25, 0))
            robot.publish(topic, pose)
            eventually(lambda x_m=x_m: math.dist(robot.body()["pose"], (x_m, 0.25, 0)) < 0.01)
