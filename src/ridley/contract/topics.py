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
    is_repeated: bool = False
    """It is read best effort: on Wi-Fi, one lost message would hold up the next for seconds."""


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
MARKERS = "markers"
DIAGNOSTICS = "diagnostics"
PREVIEW, PREVIEW_JPEG = "preview", "preview/compressed"

COMMAND = JsonTopic("ridley/command", messages.Command, depth=20, is_repeated=True)
BODY = JsonTopic("ridley/body", messages.BodyState, depth=10, is_repeated=True)
CAMERA = JsonTopic("ridley/camera", messages.CameraState, is_repeated=True)
FRAME_REQUEST = JsonTopic("ridley/frame_request", messages.FrameRequest)
FRAME = "ridley/frame/compressed"
EYES = JsonTopic("ridley/eyes", messages.EyesState)
LOOK = JsonTopic("ridley/look", messages.LookRequest)
UNSEEN = JsonTopic("ridley/unseen", messages.Scene)
"""Dreams and failed looks: apart from `scene`, so that nothing takes them for sightings."""
VOICE = JsonTopic("ridley/voice", messages.VoiceState, depth=10)
HUSH = JsonTopic("ridley/hush", messages.Hush)
EARS = JsonTopic("ridley/ears", messages.EarsState, depth=10)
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
    *(topic.name for topic in (CONSULTATION, SURVEY_REQUEST, SURVEY, UNSEEN, VOICE, HUSH, EARS)),
)
"""The `sim` launch moves these under `sim/`, so that none of its nodes can reach a real base."""

PUBLIC = {
    GOAL: ("in", "String", "What a person would say, or JSON with an `id` or a `cancel`"),
    MOVES: ("in", "String", "A list of moves, with no model involved"),
    GOAL_POSE: ("in", "PoseStamped", "RViz's 2D Goal Pose"),
    STOP: ("in", "Bool", "True halts, silences and holds, until false"),
    ALLOW_ROAMING: ("in", "Bool", "The owner's leave to drive unasked"),
    SAY: ("both", "String", "Text for the voice"),
    STATUS.name: ("out", "String", "JSON: how a goal, a goal pose or a list of moves stands"),
    TRACE.name: ("out", "String", "JSON: one step of a goal, or one turn of a character"),
    SCENE.name: ("out", "String", "JSON: the describer's latest view"),
    CMD_VEL: ("out", "Twist or TwistStamped", "Whichever the base takes; silent when idle"),
    ODOM: ("in", "Odometry", "From the base"),
    SCAN: ("in", "LaserScan", "From the lidar"),
    BATTERY: ("in", "BatteryState", "From the base. Only `voltage` is read"),
    MAP: ("in", "OccupancyGrid", "From a map server or slam_toolbox, if any"),
    **dict.fromkeys(LOCALISERS, ("in", "PoseWithCovarianceStamped", "From a localiser, if any")),
    INITIAL_POSE: ("in", "PoseWithCovarianceStamped", "RViz's 2D Pose Estimate"),
    GRID: ("out", "OccupancyGrid", "The map within 20 m, once a second"),
    PATH: ("out", "Path", "The way ahead, once a second"),
    MARKERS: ("out", "MarkerArray", "The robot, its goal, names and the present thought"),
    PREVIEW: ("out", "Image", "The camera at 320 px, twice a second"),
    PREVIEW_JPEG: ("out", "CompressedImage", "The same, as JPEG"),
    DIAGNOSTICS: ("out", "DiagnosticArray", "Each node's health, once a second"),
}
"""For the reference: each topic's way, type and use."""
