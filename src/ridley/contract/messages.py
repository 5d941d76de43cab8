"""The JSON that Ridley publishes in std_msgs/String."""

import uuid
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from ridley.contract.grid import Cell, Heading, Pose
from ridley.contract.settings import CameraMount

FinalState = Literal["succeeded", "failed", "declined", "cancelled"]
NO_CAMERA = "I have no camera, so I cannot look."
ROAMING_QUESTION = (
    "May I drive about by myself? My lidar cannot see stairs, glass or low things, so I could fall "
    "or hit something outside the keep-out zones. To allow it, publish true on `allow_roaming`."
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
    state: FinalState
    seconds: float
    """The time that the model took to choose the call."""
    tokens_read: int = 0
    tokens_written: int = 0


class Motion(Record):
    roams: bool = False
    """It is the robot's own idea, as in exploring, and so needs the owner's leave."""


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


class Halt(Record):
    kind: Literal["halt"] = "halt"
    only: str | None = None
    """The id of a list of moves or a goal pose, if nothing else is to be halted."""


Action = Annotated[Reach | Spin | Halt, Field(discriminator="kind")]


class Command(Message):
    """The planner repeats a command for as long as it wants it carried out."""

    id: str
    boot_id: str
    """The run of the motion node that it is meant for. A later run ignores it."""
    action: Action


class Place(Record):
    """Where the robot was on the grid, and what the base's odometry read there."""

    pose: Pose
    reading: Pose


class BodyState(Message):
    boot_id: str
    cell_size: float
    pose: Pose
    moving: bool
    holds: int
    """How many times `stop` has taken hold."""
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

    def whereabouts(self) -> str:
        return f"at {self.cell} facing {self.heading}"


class SurveyRequest(Message):
    id: str
    start: Cell
    ends: list[Cell]


class Survey(Message):
    id: str
    distances_m: list[float | None]


class NamedPlace(Message):
    name: str
    cell: Cell


class CameraState(Message):
    problem: str | None
    mount: CameraMount


class FrameRequest(Message):
    pass


class LookRequest(Message):
    id: str
    question: str


class EyesState(Message):
    problem: str | None
    """Why nothing can be seen, if so."""


class Sighting(Record):
    name: str


class View(Record):
    """What the vision model made of one picture."""

    room: str
    objects: list[Sighting]
    description: str
    answer: str | None
    seconds: float


class Scene(Message, View):
    request_id: str | None = None
    frame_stamp: float
    pose: Pose | None
    camera: CameraMount


class Recollection(Message):
    body: BodyState | None
    scene: Scene | None
    actions: list[Trace]
    places: dict[str, Cell]
