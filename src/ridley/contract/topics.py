"""Every topic. Names are relative, so that a namespace gives a second robot."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from ridley.contract import consulting, messages

M = TypeVar("M", bound=messages.Message)


@dataclass(frozen=True)
class JsonTopic(Generic[M]):
    name: str
    model: type[M]
    depth: int = 1
    keeps_history: bool = False
    """Late subscribers may ask for what they missed. Never true of a command."""


GOAL = "goal"
GOAL_POSE = "goal_pose"
MOVES = "moves"
ALLOW_ROAMING = "allow_roaming"
STOP = "stop"
SAY = "say"
STATUS = JsonTopic("status", messages.Status, depth=1000, keeps_history=True)
TRACE = JsonTopic("trace", messages.Trace, depth=100, keeps_history=True)
SCENE = JsonTopic("scene", messages.Scene, depth=10)

CMD_VEL = "cmd_vel"
ODOM = "odom"
SCAN = "scan"
BATTERY = "battery_state"

MAP = "map"
LOCALISERS = ("amcl_pose", "pose")
"""AMCL's and slam_toolbox's."""
INITIAL_POSE = "initialpose"
GRID = "grid"
PATH = "path"

COMMAND = JsonTopic("ridley/command", messages.Command, depth=20)
BODY = JsonTopic("ridley/body", messages.BodyState, depth=10)
CAMERA = JsonTopic("ridley/camera", messages.CameraState)
FRAME_REQUEST = JsonTopic("ridley/frame_request", messages.FrameRequest)
FRAME = "ridley/frame/compressed"
EYES = JsonTopic("ridley/eyes", messages.EyesState)
LOOK = JsonTopic("ridley/look", messages.LookRequest)
MEMORY = JsonTopic("ridley/memory", messages.Recollection)
CONSULTATION = JsonTopic("ridley/consultation", consulting.Consultation, depth=10)
SURVEY_REQUEST = JsonTopic("ridley/survey_request", messages.SurveyRequest)
SURVEY = JsonTopic("ridley/survey", messages.Survey)

SIM_PREFIX = "sim/"
SIM_CAMERA = "sim/camera/image_raw/compressed"
SIM_TRUTH = "sim/truth"

SIMULATED = (
    *(CMD_VEL, ODOM, SCAN, BATTERY, FRAME),
    *(topic.name for topic in (COMMAND, BODY, CAMERA, FRAME_REQUEST, EYES, LOOK, MEMORY)),
    *(topic.name for topic in (CONSULTATION, SURVEY_REQUEST, SURVEY)),
)
"""The `sim` launch moves these under `sim/`, so that none of its nodes can reach a real base."""
