"""The `motion` node: requests and sensors in, `cmd_vel` out. It loads no model."""

import math
from concurrent.futures import ThreadPoolExecutor

from sensor_msgs.msg import BatteryState
from std_msgs.msg import Bool

from ridley.contract import topics
from ridley.contract.messages import Command, Hush, Place
from ridley.contract.settings import MotionSettings
from ridley.navigation.driver import Driver
from ridley.navigation.shelf import Shelf
from ridley.nodes.arduino import Arduino
from ridley.nodes.common import HEARTBEAT_S, INPUTS, SENSORS, RidleyNode, run
from ridley.nodes.keeping import LastRun
from ridley.nodes.map_topics import MapTopics
from ridley.nodes.orders import Orders
from ridley.nodes.senses import RESTING_PERIOD_S, Senses
from ridley.nodes.surveyor import Surveyor
from ridley.nodes.throttle import Throttled
from ridley.nodes.wheels import Wheels

_LONGEST_GAP_S = 0.07
_ANNOUNCING_PERIOD_S = 0.08
_WORTH_SAVING = 0.01


class MotionNode(RidleyNode):
    def __init__(self) -> None:
        super().__init__("motion")
        settings = self.settings(MotionSettings).suited_to_base()
        self._kept = self.keeper(settings)
        self._kept.presence.claim()
        self._run = self._kept.note("motion", LastRun)
        last = self._run.last
        resumed = last.place if last and last.launch_id == settings.launch_id else None
        self._owes_a_stop = bool(last and last.moving)
        worker = ThreadPoolExecutor(1)
        shelf = Shelf(self._kept.folder.maps, self.report_problem, self._kept.writer.submit)
        self._driver = Driver(settings, resumed, worker.submit, shelf)
        self._driver.may_roam |= self._kept.is_simulated or self._kept.leave_to_roam.is_raised()
        self._maps = MapTopics(self, self._driver, worker, settings)
        self._wheels: Wheels | Arduino
        self._senses: Senses | None = None
        if settings.base == "turntable":
            self._wheels = Arduino(self, settings, self._driver, self._tick)
        else:
            self._wheels = Wheels(self, settings)
            self._senses = Senses(self, self._driver, self._maps, self._tick)
        self._hush = self.announcer(topics.HUSH)
        self._announce_state = self.announcer(topics.BODY)
        self._announced_s = -math.inf
        # Odometry paces the control loop, and this keeps it going when odometry stops.
        self._overdue = self.steady_timer(_LONGEST_GAP_S, self._tick)
        self._held_on_disk = self._warned_of_battery = False
        self._heed_the_disk()
        self.create_subscription(Bool, topics.STOP, self._on_stop, INPUTS)
        self.create_subscription(
            BatteryState, topics.BATTERY, self._on_battery, SENSORS, callback_group=Throttled(0.45)
        )
        self.create_subscription(Bool, topics.ALLOW_ROAMING, self._on_allow_roaming, INPUTS)
        self.listen(topics.COMMAND, self._on_command)
        Surveyor(self, self._driver)
        Orders(self, self._driver, self._kept)
        self.every(HEARTBEAT_S, self._beat)

    def close(self) -> None:
        self._wheels.stop()
        self._driver.abandon("cancelled", "the motion node shut down", self.now_s())
        self._announce_state(self._driver.state().model_copy(update={"moving": False}))
        # Outside a launch, whoever stops the node and starts it again means a new start.
        place = self._driver.around.locator.place if self._kept.launch_id else None
        self._leave_note(place, moving=False)

    def warning(self) -> str | None:
        state = self._driver.state()
        if state.base == "fixed":
            return None
        low = "the battery is low" if self._driver.guard.battery.is_low else None
        return "held by `stop`" if state.is_held else state.problem or low

    def _on_battery(self, message: BatteryState) -> None:
        battery = self._driver.guard.battery
        battery.note(message.voltage, self.now_s())
        if battery.is_low and not self._warned_of_battery:
            self._warned_of_battery = True
            self.log.warning(f"the battery is low, at {message.voltage:.1f} V")

    def _on_stop(self, message: Bool) -> None:
        self._heed_the_disk()
        self._driver.hold(message.data, self.now_s())
        self._tick()
        if message.data:
            self._hush(Hush())
        self._kept.hold.set(message.data)
        self._held_on_disk = self._kept.hold.is_raised()

    def _heed_the_disk(self) -> None:
        """An earlier run may have left a hold there, or the watchdog may have heard it first."""
        if self._kept.hold.is_raised() != self._held_on_disk:
            self._held_on_disk = not self._held_on_disk
            self._driver.hold(self._held_on_disk, self.now_s())

    def _on_allow_roaming(self, message: Bool) -> None:
        if not self._kept.is_simulated:
            self._driver.may_roam = message.data
            self._kept.leave_to_roam.set(message.data)

    def _on_command(self, command: Command) -> None:
        before, was_moving = self._driver.finished, self._driver.moving
        self._driver.obey(command, self.now_s())
        if self._driver.finished is not before or self._driver.moving != was_moving:
            self._tick()
            self._announce_state(self._driver.state())

    def _tick(self) -> None:
        is_resting = self._senses and self._senses.is_resting
        self._overdue.timer_period_ns = 1e9 * (RESTING_PERIOD_S if is_resting else _LONGEST_GAP_S)
        self._overdue.reset()
        if self._senses and self._driver.moving:
            self._senses.catch_up()
        self._heed_the_disk()
        now_s = self.now_s()
        finished, velocity = self._driver.finished, self._driver.tick(now_s)
        if self._driver.finished is not finished:
            # The planner may be out of reach, and never hear why.
            *_, outcome = self._driver.finished.values()
            if outcome.state == "failed":
                self.log.warning(outcome.detail)
        if velocity is not None:
            # The watchdog hears of a move before the wheels do.
            if not any(velocity) or not 0 <= now_s - self._announced_s < _ANNOUNCING_PERIOD_S:
                self._announce_state(self._driver.state())
                self._announced_s = now_s if any(velocity) else -math.inf
            self._wheels.send(velocity)
            last = self._run.last
            if not (last and last.moving and last.boot_id == self._driver.boot_id):
                self._save_place()

    def _beat(self) -> None:
        if self._owes_a_stop and self._wheels.is_heard:
            # The last run died in mid-move, and the watchdog may have died with it.
            self._owes_a_stop = False
            self._driver.brake(self.now_s() + HEARTBEAT_S)
        self._announce_state(self._driver.state())
        self._save_place()
        if not self._driver.moving:
            self._driver.around.keep_map()

    def _save_place(self) -> None:
        last, place = self._run.last, self._driver.around.locator.place
        if place is None:
            return
        moving = self._driver.moving or self._owes_a_stop
        is_ours = last and last.boot_id == self._driver.boot_id and last.moving == moving
        if is_ours and last and last.place and last.place.frame == self._driver.around.homing.frame:
            before, now = ((*p.pose, *p.reading) for p in (last.place, place))
            if math.dist(before, now) < _WORTH_SAVING:
                return
        self._leave_note(place, moving)

    def _leave_note(self, place: Place | None, moving: bool) -> None:
        ids = {"launch_id": self._kept.launch_id, "boot_id": self._driver.boot_id}
        place = place and place.model_copy(update={"frame": self._driver.around.homing.frame})
        self._run.put(LastRun(place=place, moving=moving, **ids))


def main() -> None:
    run(MotionNode)


if __name__ == "__main__":
    main()
