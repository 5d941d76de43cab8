"""The Arduino that turns the yard robot, as a base. The protocol heads its sketch."""

import functools
import math
import operator

from ridley.contract.errors import RidleyError
from ridley.contract.grid import Pose, wrap
from ridley.contract.sensing import Velocity
from ridley.contract.settings import MotionSettings
from ridley.devices.line import SerialLine

BAUD = 57_600

_STARTING = "the Arduino has not answered yet"
# A turn's controller asks for the rate that would close its gap in this time.
_LEASE_S = 0.45
_CREEP_RAD_S, _NUDGE_RAD = 0.06, 0.005
_BOOTS_WITHIN_S, _RETRY_S = 2.0, 1.0
_PINGS_EVERY_S, _SILENT_AFTER_S, _REOPENS_AFTER_S = 0.2, 0.7, 10.0
_LONGEST_LINE = 32


def framed(body: str) -> bytes:
    return f"${body}*{functools.reduce(operator.xor, body.encode()):02X}\n".encode()


class Turntable:
    """It has one speed and no encoder, so its heading is reckoned from how long it has run.

    A velocity is taken as the angle that it would cover in one lease, and the motor runs for as
    much of the lease as that needs. So a controller that slows down near its target still lands.
    """

    def __init__(self, settings: MotionSettings) -> None:
        self.problem: str | None = _STARTING
        self._settings = settings
        self._rate_rad_s = math.radians(settings.turntable_deg_s)
        self._line = SerialLine("arduino_port", settings.arduino_port, BAUD)
        self._unread = b""
        self._yaw_rad = self._sense = 0.0
        self._sent_s = self._reckoned_s = self._runs_until_s = -math.inf
        self._heard_s = self._opened_s = self._quiet_until_s = self._retry_at_s = -math.inf

    @property
    def is_starting(self) -> bool:
        return self.problem == _STARTING

    def poll(self, now_s: float) -> Pose:
        """Call it twenty times a second. Returns the odometry."""
        self._reckon(now_s)
        try:
            if now_s >= self._retry_at_s:
                self._converse(now_s)
        except RidleyError as error:
            self._fail(error, now_s)
        return Pose(0.0, 0.0, self._yaw_rad)

    def turn(self, velocity: Velocity, now_s: float) -> None:
        rate = abs(velocity.angular_rad_s)
        is_creeping = 0 < rate < _CREEP_RAD_S
        # The last run is about to land, and short pulses would only rock a real motor.
        if self.problem or (is_creeping and now_s < self._runs_until_s):
            return
        angle_rad = _NUDGE_RAD if is_creeping else _LEASE_S * min(rate, self._rate_rad_s)
        try:
            self._run(velocity.angular_rad_s, angle_rad / self._rate_rad_s, now_s)
        except RidleyError as error:
            self._fail(error, now_s)

    def close(self) -> None:
        self._line.close()

    def _converse(self, now_s: float) -> None:
        if self._line.connect():
            # Opening the port resets an Uno, and its bootloader is best left in peace.
            self._opened_s, self._quiet_until_s = now_s, now_s + _BOOTS_WITHIN_S
            self._unread, self._heard_s = b"", -math.inf
        heard = self._unread + self._line.read()
        self._unread = heard.rpartition(b"\n")[2][-_LONGEST_LINE:]
        if framed("OK") in heard:
            self._heard_s, self.problem = now_s, None
        if framed("READY") in heard:
            self._quiet_until_s = self._runs_until_s = self._heard_s = -math.inf
            self._opened_s = now_s
            self.problem = self.problem or "the Arduino restarted; check its power"
        if now_s > max(self._heard_s, self._opened_s) + _REOPENS_AFTER_S:
            raise RidleyError(f"{self._silence}; is the turntable sketch on it?")
        if self.problem is None and now_s > self._heard_s + _SILENT_AFTER_S:
            self.problem = self._silence
        if now_s >= max(self._quiet_until_s, self._sent_s + _PINGS_EVERY_S, self._runs_until_s):
            self._run(0, 0, now_s)

    @property
    def _silence(self) -> str:
        return f"the Arduino on {self._settings.arduino_port} does not answer"

    def _run(self, sense: float, seconds: float, now_s: float) -> None:
        self._reckon(now_s)
        milliseconds = round(1000 * seconds)
        self._sense = math.copysign(1, sense) if milliseconds else 0
        self._line.write(
            framed(f"T,{self._sense * self._settings.turntable_pwm:.0f},{milliseconds}")
        )
        self._sent_s, self._runs_until_s = now_s, now_s + milliseconds / 1000

    def _reckon(self, now_s: float) -> None:
        if self._runs_until_s > self._reckoned_s:
            ran_s = min(now_s, self._runs_until_s) - self._reckoned_s
            self._yaw_rad = wrap(self._yaw_rad + self._sense * self._rate_rad_s * ran_s)
        self._reckoned_s = now_s

    def _fail(self, error: RidleyError, now_s: float) -> None:
        self._line.close()
        self.problem, self._retry_at_s = str(error), now_s + _RETRY_S
