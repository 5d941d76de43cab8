"""The JSON that Ridley publishes in std_msgs/String."""

import uuid
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue, computed_field

from ridley.contract.grid import Cell, Heading, Pose
from ridley.contract.settings import CameraMount

FinalState = Literal["succeeded", "failed", "declined", "cancelled"]
NO_CAMERA = "I have no camera, so I cannot look."
ROOTED = "I stay where I am. I can turn, look, remember and talk."
OWN_LIFE = "character"
"""The id under which a character's own turns are traced."""
ROAMING_QUESTION = (
    "May I drive about by myself? My lidar cannot see stairs, glass or low things, so I could fall "
    "or hit something outside the keep-out zones. To allow it for good, publish true on "
    "`allow_roaming`."
)


def new_id() -> str:
    return uuid.uuid4().hex[:12]


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class Message(Record):
    version: int = 1
    stamp: float = 0.0
    """ROS time in seconds, set on publishing."""


class Outcome(Record):
    state: FinalState
    detail: str


REPLACED = Outcome(state="cancelled", detail="replaced by a new goal")


class Status(Message):
    id: str
    goal: str
    state: Literal["running", "waiting"] | FinalState
    detail: str = ""
    answers: str | None = None
    """If this was an answer, the id of the goal that asked. The steps are traced under that."""


class Call(Record):
    skill: str
    args: dict[str, JsonValue]

    def __str__(self) -> str:
        return f"{self.skill}({', '.join(map(repr, self.args.values()))})"

    def in_words(self) -> str:
        listed = (", ".join(map(str, v)) if isinstance(v, list) else v for v in self.args.values())
        return " ".join([self.skill.replace("_", " "), *map(str, listed)])


class Trace(Message):
    id: str = ""
    thought: str | None = None
    call: Call
    observation: str
    state: Literal["running"] | FinalState
    """`running` for news from a call that is not over."""
    seconds: float
    """The time that the model took to choose the call."""
    tokens_read: int = 0
    tokens_written: int = 0


class Motion(Record):
    roams: bool = False
    """It is the robot's own idea, as in exploring, and so needs the owner's leave."""
    yields: bool = False
    """It is refused while anything else is being carried out."""


class Reach(Motion):
    """Go to a point: by a path round whatever is in the way, in a straight line, or backwards."""

    kind: Literal["reach"] = "reach"
    x_m: float
    y_m: float
    way: Literal["path", "straight", "reverse"]
    yaw_rad: float | None = None


class Spin(Motion):
    kind: Literal["spin"] = "spin"
    angle_rad: float


class Follow(Motion):
    """Keep behind whoever walks off from in front of the robot."""

    kind: Literal["follow"] = "follow"


class Halt(Record):
    kind: Literal["halt"] = "halt"
    only: str | None = None
    """The id of a list of moves or a goal pose, if nothing else is to be halted."""


Action = Annotated[Reach | Spin | Follow | Halt, Field(discriminator="kind")]


class Command(Message):
    """The planner repeats a command for as long as it wants it carried out."""

    id: str
    boot_id: str
    """The run of the motion node that it is meant for. A later run ignores it."""
    action: Action
    seen_s: float | None = None
    """That node's `clock_s`, as last heard. A command that a cut link held up is ignored."""


class Place(Record):
    """Where the robot was on the grid, and what the base's odometry read there."""

    pose: Pose
    reading: Pose
    frame: str = ""


class BodyState(Message):
    boot_id: str
    cell_size: float
    pose: Pose
    frame: str = ""
    """Names the map that the pose is on. Empty until it has looked for itself on its maps."""
    start: Cell | None = None
    """Where it was switched on, if it found that on a map that it remembers."""
    moving: bool
    holds: int
    """How many times `stop` has taken hold."""
    clock_s: float = 0.0
    goal_m: tuple[float, float] | None = None
    """Where its present leg ends."""
    is_held: bool = False
    base: Literal["wheels", "turntable", "fixed"] = "wheels"
    problem: str | None = None
    """Why it cannot move at present, if it cannot."""
    charge: float | None = None
    """The battery's, from 0 to 1, if there is one."""
    may_roam: bool
    range_m: float | None = None
    """A cautious guess at how far the battery will take it, if the base reports one."""
    finished: dict[str, Outcome]
    """How the latest commands ended, by id."""

    @property
    def cell(self) -> Cell:
        return self.pose.cell(self.cell_size)

    @property
    def heading(self) -> Heading:
        return self.pose.heading

    def cell_of(self, point: complex) -> Cell:
        return Cell.holding(point, self.cell_size)

    def whereabouts(self) -> str:
        return f"at {self.cell} facing {self.heading}"


class SurveyRequest(Message):
    id: str
    start: Cell
    ends: list[Cell]
    wants_floor: bool = False


class PackedFloor(Record):
    """A FloorMap, with its cells deflated."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    cells: bytes
    width: int
    west_m: float
    south_m: float
    resolution_m: float


class Survey(Message):
    id: str
    distances_m: list[float | None]
    floor: PackedFloor | None = None


class Landmark(Record):
    """A thing or a room that was seen, and where on the map."""

    name: str
    kind: Literal["thing", "room"]
    x_m: float
    y_m: float
    certainty: float

    @property
    def point(self) -> complex:
        return complex(self.x_m, self.y_m)


class CameraState(Message):
    problem: str | None
    mount: CameraMount


class FrameRequest(Message):
    pass


class Region(Record):
    """A square: its middle and its side, as shares of the picture, from the top left."""

    across: float = 0.5
    down: float = 0.5
    share: float = Field(gt=0)


class Aim(Record):
    depth: Literal["glance", "close", "socratic"] = "glance"
    region: Region | None = None
    sought: tuple[str, ...] = Field((), max_length=8)
    """Things whose chance of being in view is wanted."""
    is_held: bool = False
    """The last picture will do, if the robot has not moved since."""
    is_urgent: bool = False
    """A person waits, so the look in hand gives way if the last picture will do."""
    yields: bool = False
    """Nobody asked for it, so it waits while a person speaks and is answered."""
    options: tuple[str, ...] = Field((), max_length=12)
    """Answers to the question whose odds are wanted, in place of a free one."""
    is_dream: bool = False
    """The question is a scene to be painted, and that is looked at in place of a frame."""


class LookRequest(Message):
    id: str
    question: str
    aim: Aim = Aim()


class EyesState(Message):
    problem: str | None
    """Why nothing can be seen, if so."""


_SAME_POSE = 0.05
SUSPECTED, BELIEVED = 0.27, 0.52
"""The chances at which a thing is worth a second look, and at which that look confirms it."""


class Sighting(Record):
    name: str
    across: float
    """From 0 at the picture's left edge to 1 at its right."""
    chance: float | None = None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def side(self) -> str:
        return "left" if self.across < 0.36 else "right" if self.across > 0.64 else "centre"


class View(Record):
    """What the vision model made of one picture."""

    room: str = "unknown"
    rooms: dict[str, float] = {}
    """The odds of each kind of room."""
    objects: list[Sighting] = []
    sought: list[Sighting] = []
    description: str
    answer: str | None = None
    odds: list[float] = []
    """Of the options that were offered."""
    is_clear: bool = True
    """False of a dark or blurred picture, which no model has read."""
    is_dark: bool = False
    seconds: float = 0.0


class Scene(Message, View):
    request_id: str | None = None
    problem: str | None = None
    """Why a request got no view. Such a scene is never on `scene`."""
    frame_stamp: float
    pose: Pose | None
    camera: CameraMount

    def was_taken_from(self, body: BodyState | None) -> bool:
        if body is None or self.pose is None:
            return body is None
        return max(map(abs, self.pose.inverse().then(body.pose))) < _SAME_POSE


class VoiceState(Message):
    is_speaking: bool
    text: str
    """The last that it was given."""


class EarsState(Message):
    is_hearing: bool
    """Somebody is speaking, or their words are still being made out."""


class Health(Record):
    node: str
    level: Literal["ok", "warning", "error"]
    message: str


class Hush(Message):
    pass


class Appointment(Record):
    id: int
    name: str
    is_late: bool


class Reply(Record):
    """Memory's answer to a consultation."""

    id: str = ""
    text: str = ""
    is_known: bool = True
    holders: list[str] = []
    """What a thing is in or at, from the innermost outwards."""
    problem: str | None = None


class Recollection(Message):
    body: BodyState | None = None
    scene: Scene | None = None
    actions: list[Trace] = []
    places: dict[str, Cell]
    landmarks: list[Landmark] = []
    places_elsewhere: list[str] = []
    """The names of those on other maps."""
    routines: list[str] = []
    core_memories: list[str] = []
    latest_facts: list[str] = []
    due: Appointment | None = None
    reply: Reply | None = None
