"""Each node's settings. They yield its ROS parameters, their checks and their documentation."""

import math
import re
from collections.abc import Mapping
from ipaddress import ip_address
from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from ridley.contract.errors import RidleyError, explain, unknown
from ridley.contract.grid import Cell, Heading, Pose, yaw_of

T = TypeVar("T")
AnyCase = Annotated[T, BeforeValidator(lambda value: str(value).strip().lower())]
Coordinate = Annotated[int, Field(ge=-100_000, le=100_000)]


class Settings(BaseModel):
    model_config = ConfigDict(
        frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True, str_strip_whitespace=True
    )


class Start(Settings):
    start_x: Coordinate = Field(0, description="The cell where the robot stands at start-up: x.")
    start_y: Coordinate = Field(0, description="The cell where the robot stands at start-up: y.")


class Placement(Start):
    start_heading: AnyCase[Heading] = Field("north", description="The way it faces at start-up.")
    cell_size: float = Field(0.25, ge=0.05, le=10, description="The width of a cell, in metres.")
    robot_model: AnyCase[Literal["burger", "waffle", "waffle_pi"]] = Field(
        "burger", description="The base, for its size and wheel limits."
    )

    @property
    def start_pose(self) -> Pose:
        start = Cell(self.start_x, self.start_y)
        return Pose(*start.centre(self.cell_size), yaw_of(self.start_heading))


class BaseLink(Settings):
    cmd_vel_type: AnyCase[Literal["auto", "twist", "twist_stamped"]] = Field(
        "auto", description="`auto` takes the type that the base subscribes to."
    )


class Stateful(Settings):
    state_dir: str = Field(
        "", description="Where state is kept. By default `$XDG_STATE_HOME/ridley`."
    )
    launch_id: str = Field(
        "", description="Set by the launch. A node that restarts with the same one carries on."
    )


class WatchdogSettings(BaseLink, Stateful):
    pass


def _numbered_in_fours(value: object) -> object:
    """ROS has no list of lists, so one rectangle, or a list of them, may come flat."""
    if not isinstance(value, list | tuple):
        return value
    if all(isinstance(item, int | float) for item in value):
        value = [value[at : at + 4] for at in range(0, len(value), 4)]
    return {str(number): corners for number, corners in enumerate(value, 1)}


Rectangle = tuple[Coordinate, Coordinate, Coordinate, Coordinate]


class MotionSettings(Placement, BaseLink, Stateful):
    map: str = Field(
        "auto",
        description="A Nav2 map's YAML; `none`; or `auto` for the `world` if that is one, "
        "and otherwise whatever comes on the `map` topic.",
    )
    keep_out: Annotated[dict[str, Rectangle], BeforeValidator(_numbered_in_fours)] = Field(
        {},
        max_length=200,
        description="Cells never to enter, as opposite corners: `stairs: [4, 0, 7, 2]`.",
    )
    keep_out_mask: str = Field(
        "", description="The YAML of a Nav2 keep-out mask. Its occupied pixels are never entered."
    )
    bounds: tuple[int, int, int, int] | None = Field(
        None, description="The world's cells, as `[min_x, min_y, max_x, max_y]`."
    )
    max_speed_m_s: float = Field(
        0.26, ge=0.03, le=0.3, description="The top speed. The wheels' own limit holds too."
    )
    max_turn_rad_s: float = Field(2.0, ge=0.1, le=2.6, description="The top rate of turn.")
    max_distance_m: float = Field(
        300, gt=0, description="The longest drive that one request may ask for."
    )
    max_detour_m: float = Field(
        60, ge=0, description="How much further than its first path `go_to` drives to find a way."
    )
    min_battery_v: float = Field(
        11.2, ge=0, description="It does not drive below this. The base cuts its motors at 11.0."
    )
    match_scans: bool = Field(True, description="Correct the odometry's drift by the lidar.")
    require_lidar: bool = Field(
        True,
        description="Drive only while scans arrive. False lets a base without one drive blind.",
    )
    publish_tf: bool = Field(
        True, description="Publish `map` to `odom`, unless AMCL or slam_toolbox is running."
    )
    base: AnyCase[Literal["wheels", "turntable"]] = Field(
        "wheels", description="`wheels` on `cmd_vel`, or an Arduino's `turntable`, as in `yard`."
    )
    arduino_port: str = Field("", description="The turntable's port. Without one, it never turns.")
    turntable_deg_s: float = Field(
        45, ge=6, le=140, description="How fast the turntable turns. Time ten turns to find it."
    )
    turntable_pwm: int = Field(
        150, ge=-255, le=255, description="Its motor's power. A negative one swaps left and right."
    )

    def suited_to_base(self) -> "MotionSettings":
        """A turntable has one speed, no lidar, and not a Turtlebot3's battery."""
        rate = {"max_turn_rad_s": math.radians(self.turntable_deg_s), "robot_model": "burger"}
        lacking = {"require_lidar": False, "min_battery_v": 0, "map": "none", "keep_out": {}}
        return self.model_copy(update=rate | lacking) if self.base == "turntable" else self


class CameraMount(Settings):
    mount_x_m: float = Field(0.04, description="The camera's distance ahead of the axle.")
    mount_y_m: float = Field(0.0, description="Its distance to the left of the centre line.")
    mount_z_m: float = Field(0.13, gt=0, description="Its height above the floor.")
    mount_yaw_deg: float = Field(0.0, description="How far it is turned to the left.")
    mount_pitch_deg: float = Field(10.0, ge=-60, le=60, description="How far it is tilted up.")
    fov_deg: float = Field(62.2, ge=10, le=170, description="Its horizontal field of view.")


class CameraSettings(CameraMount):
    camera: str = Field("none", description="An index, a device, a video file, a topic, or `none`.")
    rotate_deg: Literal[0, 90, 180, 270] = Field(
        0, description="The clockwise turn that sets the picture upright."
    )


class Threads(Settings):
    threads: int = Field(
        0,
        ge=0,
        le=256,
        description="Threads for the model. 0 picks up to four, sparing a core if it can.",
    )


def _without_secrets(url: str) -> str:
    if url and not re.fullmatch(r"https?://[^\s/@?#]+(/[^\s?#@]*)?", url):
        raise ValueError("must look like http://localhost:8080/v1, with no key or password in it")
    return url


Endpoint = Annotated[str, AfterValidator(_without_secrets)]


class DescriberSettings(Threads, Stateful):
    vision_model: str = Field(
        "smolvlm-256m", description="A name from the manifest, or a GGUF file."
    )
    mmproj: str = Field("", description="The vision half, when `vision_model` is a file.")
    close_model: str = Field(
        "", description="A larger model for close looks, such as `smolvlm-500m`."
    )
    close_mmproj: str = Field("", description="Its vision half, when `close_model` is a file.")
    period_s: float = Field(
        5.0, ge=0, description="The rest between unasked glances. 0 looks only when asked."
    )
    painter_endpoint: Endpoint = Field(
        "",
        description="An OpenAI-compatible image server, to paint dreams in place of the built-in "
        "painter. Its key, if any, is `$RIDLEY_PAINTER_API_KEY`.",
    )
    painter_model: str = Field("", description="The name of a model at `painter_endpoint`.")


class Named(Settings):
    character: str = Field(
        "none", description="Who it is between goals: `thistle`, `bellamy`, a file, or `none`."
    )


class Living(Named):
    talk_model: str = Field(
        "auto",
        description="The character's model, named as `model` is. `auto` is `smollm2-360m` if the "
        "memory allows, and otherwise `smollm2-135m`.",
    )
    talk_endpoint: Endpoint = Field(
        "", description="Its server, if it has one. The key is `$RIDLEY_TALK_API_KEY`."
    )
    unified: bool = Field(
        False, description="The vision model chooses each action, from the picture and the state."
    )
    character_drives: bool = Field(
        False, description="The character may turn a wheeled base, given the leave to roam too."
    )
    rest_s: float = Field(8, ge=0, description="The character's rest between two turns.")
    dream_rest_s: float = Field(600, ge=0, description="Its rest between two dreams.")


class PlannerSettings(Living, Threads, Stateful):
    model: str = Field(
        "smollm2-135m",
        description="A name from the manifest, a GGUF file, or the name of a model at `endpoint`.",
    )
    adapter: str = Field(
        "auto",
        description="A GGUF from `ridley tune`; `none` to prompt with examples; "
        "`auto` for the one that ships with the model, if any.",
    )
    endpoint: Endpoint = Field(
        "", description="An OpenAI-compatible server. Its key, if any, is `$RIDLEY_API_KEY`."
    )
    endpoint_timeout_s: float = Field(60, gt=0, description="The longest wait for a server.")
    instruction: str = Field(
        "", max_length=4000, description="Replaces the instruction for a model with no adapter."
    )
    skills: str = Field("", description="A Python file of your own skills.")
    larger_model: str = Field("", description="A model to do the thinking, named as `model` is.")
    larger_endpoint: Endpoint = Field(
        "", description="Its server, if it has one. The key is `$RIDLEY_LARGER_API_KEY`."
    )
    max_steps: int = Field(12, ge=1, le=100, description="The most calls that one goal may take.")
    min_confidence: float = Field(
        0.5, ge=0, le=1, description="A call that is less likely moves nothing without asking."
    )
    think_below: float = Field(
        0.7, ge=0, le=1, description="A call that is less likely gets the four steps below."
    )
    rank_by_feasibility: bool = Field(
        False, description="Weigh the likeliest calls by what is known, reachable and in range."
    )
    think: bool | None = Field(
        None, description="Write a thought first. By default, only if there is a `larger_model`."
    )
    votes: int = Field(0, ge=0, le=25, description="How many sampled thoughts vote on the call.")
    search_plans: bool = Field(False, description="Weigh each call by the plans that it begins.")
    answer_timeout_s: float = Field(
        120, ge=0, le=86_400, description="How long a question stays open. 0 never waits."
    )
    context_tokens: int = Field(
        0,
        ge=0,
        le=32768,
        description="A local model's context. 0 is 2048 with an adapter and 3072 without, "
        "and 1024 more with `skills`.",
    )
    cache_prefix: bool = Field(True, description="Do not read again what the last prompt shared.")
    batch_forced_tokens: bool = Field(
        True, description="Read the tokens that the grammar leaves no choice of in one pass."
    )
    draft_copies: bool = Field(
        True, description="While the model copies from the goal, read the goal's next words ahead."
    )


class MemorySettings(Start, Stateful):
    places: dict[AnyCase[str], Cell] = Field(
        {}, description="Named cells, such as `kitchen: [12, 4]`."
    )


class VoiceSettings(Settings):
    voice: AnyCase[Literal["accent", "dectalk", "emic2", "speaker", "none"]] = Field(
        "none", description="A speech box, or the speaker. With `none`, speech is logged."
    )
    voice_port: str = Field("", description="Its serial port, best as `/dev/serial/by-id/...`.")
    baud: int = Field(9600, gt=0, description="The rate that the box is set to.")
    rtscts: bool = Field(False, description="Hardware flow control. It needs a five-wire cable.")
    speaker_device: str = Field("default", description="The speaker, as `aplay -L` lists it.")
    speaker_voice: str = Field("en", description="Its voice, as `espeak-ng --voices` lists it.")


class ListenerSettings(Named, Threads):
    microphone: str = Field(
        "none", description="A device as `arecord -L` lists it, a sound file, or `none`."
    )
    speech_model: str = Field(
        "whisper-base.en", description="A name from the manifest, or a CTranslate2 model's folder."
    )
    pause_s: float = Field(0.5, ge=0.2, le=3, description="The silence that ends an utterance.")


class DashboardSettings(Settings):
    dashboard_port: int = Field(
        8642,
        ge=0,
        le=65_535,
        description="0 starts no dashboard. Left unset, it takes the next port if this is in use.",
    )
    dashboard_address: Annotated[str, AfterValidator(lambda text: str(ip_address(text)))] = Field(
        "127.0.0.1",
        description="`0.0.0.0` opens it to the network, and needs `$RIDLEY_DASHBOARD_TOKEN`.",
    )
    dashboard_name: str = Field("", description="A host name that it answers to, beside its own.")


class SimSettings(Placement, CameraMount, BaseLink, Stateful):
    world: str = Field(
        "grid", description="`grid`, `home`, `odd-home`, a world file, or a Nav2 map's YAML."
    )
    seed: int = Field(0, ge=0, description="Lays out the home, and seeds the noise.")
    lidar: AnyCase[Literal["lds-01", "lds-02", "lds-03", "gazebo"]] = Field(
        "lds-01", description="`lds-01`, `lds-02`, `lds-03` or `gazebo`."
    )
    slip: float = Field(0.01, ge=0, le=0.3, description="The share of wheel travel that is lost.")
    gyro_drift_deg_s: float = Field(0.01, ge=0, le=1, description="How fast the heading drifts.")
    people: int = Field(0, ge=0, le=50, description="How many walk about, seen by the lidar only.")


NODE_SETTINGS: dict[str, type[Settings]] = {
    "camera": CameraSettings,
    "describer": DescriberSettings,
    "planner": PlannerSettings,
    "memory": MemorySettings,
    "motion": MotionSettings,
    "watchdog": WatchdogSettings,
    "voice": VoiceSettings,
    "listener": ListenerSettings,
    "dashboard": DashboardSettings,
    "sim": SimSettings,
}
PARAMETER_NAMES = frozenset(
    {"use_sim_time"}.union(*(settings.model_fields for settings in NODE_SETTINGS.values()))
)

S = TypeVar("S", bound=Settings)


def read_settings(model: type[S], values: Mapping[str, object]) -> S:
    """Other nodes' parameters are let through, since a `/**` section reaches every node."""
    for name in values.keys() - PARAMETER_NAMES:
        raise unknown("parameter", name, model.model_fields)
    try:
        return model.model_validate(values)
    except ValidationError as error:
        raise RidleyError(f"wrong parameter {explain(error)}") from None
