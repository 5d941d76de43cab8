"""What a Turtlebot3's bringup shows on the graph."""

from collections.abc import Iterator

from ridley.checkup.findings import Finding, fault, ok, warning
from ridley.contract import topics
from ridley.contract.settings import MotionSettings
from ridley.navigation.health import Battery
from ridley.navigation.sweep import Sweep
from ridley.nodes.examiner import Examination, Heard

_BRING_UP = (
    "start `ros2 launch turtlebot3_bringup robot.launch.py` in this domain and namespace, "
    "and give it ten seconds"
)
_TYPE_SETTINGS = {
    "geometry_msgs/msg/Twist": "twist",
    "geometry_msgs/msg/TwistStamped": "twist_stamped",
}
_LEAST_HZ = {topics.ODOM: 5.0, topics.SCAN: 3.0}


def check_base(seen: Examination, settings: MotionSettings) -> Iterator[Finding]:
    yield _check_velocities(seen, settings)
    yield _check_stream("odometry", topics.ODOM, seen.heard[topics.ODOM], _BRING_UP)
    if settings.require_lidar:
        mend = "set LDS_MODEL before bringup, and check the lidar's cable; or " + _BRING_UP
        found = _check_stream("lidar", topics.SCAN, seen.heard[topics.SCAN], mend)
        if found.level == "ok" and seen.scan and not Sweep.is_readable(seen.scan):
            found = fault("lidar", "its scans are empty or misshapen", "check its driver")
        yield found
    battery = Battery(settings.min_battery_v)
    battery.note(seen.voltage, 0.0)
    if battery.charge is None:
        yield warning("battery", "no voltage on `battery_state`", "watch the charge yourself")
    elif battery.is_low:
        yield fault("battery", f"{seen.voltage:.1f} V", "charge it: the motors cut out at 11.0 V")
    else:
        yield ok("battery", f"{seen.voltage:.1f} V")


def _check_velocities(seen: Examination, settings: MotionSettings) -> Finding:
    taken = {_TYPE_SETTINGS[name] for name in seen.velocity_types if name in _TYPE_SETTINGS}
    if not seen.velocity_types:
        return fault("base", "nothing subscribes to `cmd_vel`", _BRING_UP)
    detail = f"`cmd_vel` is taken as {' and '.join(sorted(seen.velocity_types))}"
    if not taken:
        return fault("base", detail, "Ridley needs a base that takes Twist or TwistStamped")
    if settings.cmd_vel_type not in ("auto", *taken):
        return fault("base", detail, "set `cmd_vel_type` to auto")
    if len(taken) > 1 and settings.cmd_vel_type == "auto":
        return warning("base", detail, "set `cmd_vel_type` to the base's")
    return ok("base", f"{detail}, for a {settings.robot_model}")


def _check_stream(check: str, topic: str, heard: Heard, mend: str) -> Finding:
    if heard.wrong_type:
        return fault(check, f"`{topic}` is a {heard.wrong_type}", "remap that publisher")
    if not heard.rate_hz:
        return fault(check, f"nothing comes on `{topic}`", mend)
    detail = f"`{topic}` at {heard.rate_hz:.0f} Hz"
    if heard.rate_hz < _LEAST_HZ[topic]:
        return fault(check, f"{detail} is too slow", "run `body` on the robot itself")
    return ok(check, detail)
