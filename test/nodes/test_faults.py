"""What is missing or wrong is said once, and the rest of the robot goes on."""

import time

import pytest
from sensor_msgs.msg import CompressedImage, Image
from std_msgs.msg import String

from ridley.contract.messages import FrameRequest
from ridley.contract.pictures import read_picture
from support.ros import eventually, launched


def test_missing_model_camera_and_port_and_a_wrong_parameter(tmp_path):
    config = tmp_path / "config.yaml"
    config.write_text(
        "planner: {ros__parameters: {model: /nowhere/mind.gguf}}\n"
        "memory: {ros__parameters: {plaecs: 3}}\n"
        "motion: {ros__parameters: {max_turn_rad_s: 1}}\n"
    )
    devices = {"camera": tmp_path / "gone.mp4", "voice": "accent", "voice_port": tmp_path / "tty"}
    with launched("sim", config=config, use_sim_time=True, **devices) as robot:
        causes = [
            "mind.gguf is missing",
            "cannot read the camera",
            "voice_port",
            "did you mean 'places'",
        ]
        eventually(lambda: all(cause in robot.log for cause in causes))
        robot.publish("say", "still here")
        assert robot.ask("moves", "up")["state"] == "succeeded"
        assert robot.truth()["cell"] == [0, 1]
        assert [robot.log.count(cause) for cause in causes] == [1, 1, 1, 1]
        assert "mind.gguf is missing" in robot.ask("goal", "go to 1, 1")["detail"]
        assert "says: still here" in robot.log
        assert "Traceback" not in robot.log
        assert [name for name, child in robot.children.items() if child.poll()] == ["memory"]


def test_a_robot_without_a_camera_drives_and_declines_to_look(models):
    with launched("sim", camera="none") as robot:
        assert robot.ask("goal", "go to 0, 1")["state"] == "succeeded"
        status = robot.ask("goal", "what do you see?")
        assert (status["state"], status["detail"]) == (
            "declined",
            "I have no camera, so I cannot look.",
        )

        goal_id = robot.begin("goal", "go to 0, 40")
        eventually(lambda: robot.truth()["cell"][1] > 1)
        robot.children["planner"].kill()
        eventually(robot.is_still, 10)
        assert "succeeded" not in robot.states(goal_id)


def test_the_camera_hands_over_a_topics_newest_frame_upright(tmp_path):
    (tmp_path / "config.yaml").write_text("camera: {ros__parameters: {rotate_deg: 90}}")
    with launched(
        "body", only=("camera",), camera="image_raw", config=tmp_path / "config.yaml"
    ) as robot:
        frames = []
        robot.node.create_subscription(
            CompressedImage, "ridley/frame/compressed", frames.append, 10
        )

        def film(pixel):
            data = bytes(pixel) * 32 * 16
            robot.publish(
                "image_raw", Image(encoding="rgb8", width=32, height=16, step=96, data=data)
            )
            time.sleep(0.1)

        for _ in range(5):
            film([0, 0, 255])
        robot.publish("ridley/frame_request", String(data=FrameRequest().model_dump_json()))
        eventually(lambda: film([255, 0, 0]) or frames)
    picture = read_picture(bytes(frames[0].data))
    assert picture.shape == (32, 16, 3)
    assert picture[0, 0].tolist() == pytest.approx([0, 0, 255], abs=5)
