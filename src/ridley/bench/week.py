"""A week in the yard on a simulated clock: real drivers and memory, and stand-ins for models."""

import gc
import logging
import tempfile
import time
from collections.abc import Iterable, Iterator
from datetime import datetime
from pathlib import Path
from random import Random

import numpy as np
import psutil
from tqdm import tqdm

from ridley.agent.character.life import Life
from ridley.bench.figures import Figure, figures_of
from ridley.contract.character import Character
from ridley.contract.errors import BeyondMeError, RidleyError
from ridley.contract.language import CheckCancelled, Prompt, Reply, T, Usage, Way
from ridley.contract.logs import to_file
from ridley.contract.messages import (
    Action,
    Aim,
    BodyState,
    Command,
    Outcome,
    Scene,
    Sighting,
    new_id,
)
from ridley.contract.ports import Nobody, Robot
from ridley.contract.settings import (
    CameraMount,
    Living,
    MemorySettings,
    MotionSettings,
    VoiceSettings,
)
from ridley.devices.turntable import Turntable
from ridley.devices.voices.speech import Speech
from ridley.inference.sense import common_sense
from ridley.memory.whole import WholeMemory
from ridley.navigation.driver import Driver
from ridley.sim.gadgets import Gadget, Uno
from ridley.vision.album import keep_picture

_DAY_S, _REST_S, _TICK_S = 86_400, 30.0, 0.05
_UNPLUGS_A_TURN, _REPLUGS_A_TURN = 0.005, 0.2
_DAYLIGHT = range(7, 20)
_figure = figures_of("week")


class _Babbler:
    verbs, usage = frozenset[str](), Usage()

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def replies(
        self, prompt: Prompt, ways: Iterable[Way[T]], check_cancelled: CheckCancelled
    ) -> Iterator[Reply[T]]:
        return (Reply(way.meaning, self._rng.random()) for way in ways if way.meaning is not None)

    def write(
        self, prompt: Prompt, max_tokens: int, seed: int | None, check_cancelled: CheckCancelled
    ) -> Iterator[str]:
        yield f"{' '.join(self._rng.sample(common_sense().things, 6))}."


class Yard:
    """The body, the eyes and the voice."""

    def __init__(self, folder: Path, rng: Random) -> None:
        self.now_s, self.began_s = 0.0, time.time()
        self.uno, self.box, self.camera = (
            Uno(folder / "uno"),
            Gadget(folder / "box"),
            Gadget(folder / "eye"),
        )
        self.unplugged, self._lived_s = 0, 0.0
        self._folder, self._rng = folder, rng
        motion = MotionSettings(base="turntable", arduino_port=str(self.uno.link)).suited_to_base()
        self._driver, self._table = Driver(motion), Turntable(motion)
        self._speech = Speech(VoiceSettings(voice="accent", voice_port=str(self.box.link)))
        self.log = logging.Logger("yard")
        self.log.addHandler(to_file(folder / "yard.log"))
        self.memory = WholeMemory(
            MemorySettings(),
            folder / "memory.sqlite",
            lambda: self.began_s + self.now_s,
            self.log.error,
        )

    def now(self) -> datetime:
        return datetime.fromtimestamp(self.began_s + self.now_s)

    def meddle(self, chance: float) -> None:
        for gadget in (self.uno, self.box, self.camera):
            if gadget.is_plugged_in and self._rng.random() < chance:
                gadget.unplug()
                self.unplugged += 1
            elif (
                not gadget.is_plugged_in
                and self._rng.random() < chance * _REPLUGS_A_TURN / _UNPLUGS_A_TURN
            ):
                gadget.plug_in()

    def mend(self) -> None:
        """So that two counts of open files can be compared."""
        for gadget in (self.uno, self.box, self.camera):
            gadget.plug_in()
        for _ in range(100):
            self._tick()

    def wait(self, seconds: float) -> None:
        """The drivers live through only its last moments, on a clock of their own."""
        self.now_s += seconds
        self._tick()
        self._tick()
        self.memory.working.note_body(self.state())

    def state(self) -> BodyState:
        return self._driver.state()

    def perform(self, action: Action) -> Outcome:
        command = Command(id=new_id(), boot_id=self._driver.boot_id, action=action)
        while command.id not in self._driver.finished:
            self._driver.obey(command, self._lived_s)
            self.meddle(_UNPLUGS_A_TURN / 20)
            self._tick()
        return self._driver.finished[command.id]

    def problem(self) -> str | None:
        return None if self.camera.is_plugged_in else "the camera is unplugged"

    def look(self, question: str = "", aim: Aim | None = None) -> Scene:
        if problem := self.problem():
            raise BeyondMeError(problem)
        names, is_dark = (
            self._rng.sample(common_sense().things[:30], 2),
            self.now().hour not in _DAYLIGHT,
        )
        scene = Scene(
            description=(told := f"I see {' and '.join(names)}."),
            answer=told,
            objects=[Sighting(name=name, across=0.5) for name in names if not is_dark],
            is_dark=is_dark,
            frame_stamp=self.now_s,
            pose=self.state().pose,
            camera=CameraMount(),
        )
        if aim and aim.is_dream:
            picture = np.random.default_rng(0).integers(256, size=(128, 128, 3), dtype=np.uint8)
            keep_picture(self._folder / "dreams", picture, self.began_s + self.now_s)
        else:
            self.memory.note_scene(scene)
        return scene

    def say(self, text: str) -> None:
        # Their clock leaves the box no time to finish the last line.
        self._speech.hush(self._lived_s)
        self._speech.say(text, self._lived_s)

    def _tick(self) -> None:
        self.now_s, self._lived_s = self.now_s + _TICK_S, self._lived_s + _TICK_S
        self.uno.answer()
        self.box.read()
        self._speech.poll(self._lived_s)
        self._driver.on_odometry(self._table.poll(self._lived_s), self._lived_s)
        self._driver.on_base_fault(self._table.problem, self._lived_s)
        if (velocity := self._driver.tick(self._lived_s)) is not None:
            self._table.turn(velocity, self._lived_s)


def measure(days: float, seed: int) -> Iterator[Figure]:
    rng, process = Random(seed), psutil.Process()
    with tempfile.TemporaryDirectory(prefix="ridley-") as name:
        yard = Yard(folder := Path(name), rng)
        life = Life(Character(name="Thistle"), Living(), _Babbler(rng), yard.now, seed)
        robot = Robot(yard, yard, yard.memory, yard, Nobody())  # type: ignore[arg-type]
        turns, readings, done = round(days * _DAY_S / _REST_S), [], list[str]()
        for turn in tqdm(range(turns), "turns", leave=False, disable=None):
            yard.meddle(_UNPLUGS_A_TURN)
            yard.wait(_REST_S)
            try:
                if yard.camera.is_plugged_in:
                    yard.look()
                if step := life.take_turn(robot):
                    yard.log.info(f"{step.call}: {step.observation}")
                    done = [*done[-1000:], step.call.skill]
            except RidleyError as error:
                yard.log.error(str(error))
            if turn in (turns // 7, turns - 1):
                yard.mend()
                gc.collect()
                readings.append((process.memory_info().rss / 1e6, process.num_fds()))
        on_disk_mb = sum(f.stat().st_size for f in folder.rglob("*") if f.is_file()) / 1e6
    (first_mb, first_files), (last_mb, last_files) = readings
    yield _figure(f"unpluggings lived through, in {turns} turns", yard.unplugged, "")
    yield _figure("turns of the body among its last 1,000 actions", done.count("turn"), "")
    yield _figure("memory gained after the first seventh", last_mb - first_mb, "MB", "flat")
    yield _figure("open files gained", last_files - first_files, "")
    yield _figure("on disk: memory, logs and dreams", on_disk_mb, "MB", "bounded")
