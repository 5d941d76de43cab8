"""The real sketch, compiled and run under simavr, against the real driver."""

import math
import os
import subprocess
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

import ridley
from ridley.contract.messages import Command, Reach, Spin
from ridley.contract.settings import MotionSettings
from ridley.devices.turntable import Turntable, framed
from ridley.navigation.driver import Driver
from ridley.sim.gadgets import Gadget

ARDUINO = Path("/usr/share/arduino/hardware/arduino/avr")
SKETCH = Path(ridley.__file__).parent / "devices/sketch/turntable/turntable.ino"
CORE_FILES = ("main.cpp", "HardwareSerial.cpp", "HardwareSerial0.cpp", "Print.cpp", "abi.cpp")
CORE_FILES += ("wiring.c", "wiring_analog.c", "wiring_digital.c", "hooks.c")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder, core = tmp_path_factory.mktemp("uno"), ARDUINO / "cores/arduino"
    (folder / "sketch.cpp").write_text(f'#include <Arduino.h>\n#include "{SKETCH}"\n')
    options = "-mmcu=atmega328p -DF_CPU=16000000L -Os -std=gnu++11 -w -flto -Wl,--gc-sections"
    includes = (f"-I{core}", f"-I{ARDUINO}/variants/standard")
    sources = ("sketch.cpp", *(core / name for name in CORE_FILES))
    harness = Path(__file__).parents[1] / "support/uno.c"
    for command in (
        ("avr-gcc", *options.split(), *includes, *sources, "-o", "sketch.elf"),
        ("gcc", "-O2", harness, "-lsimavr", "-lelf", "-o", "uno"),
    ):
        subprocess.run(command, cwd=folder, check=True)
    return folder / "uno", folder / "sketch.elf"


class Board:
    def __init__(self, command):
        self._command, self._process = command, None
        self.power = self.turned_ms = 0
        self.reset()

    def reset(self):
        self.close()
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self._process = subprocess.Popen(self._command, text=True, bufsize=1, **pipes)

    def close(self):
        if self._process:
            self._process.communicate()

    def run(self, milliseconds, received=b""):
        print(milliseconds, received.hex() or "-", file=self._process.stdin)
        _, power, turned_ms, *sent = next(r for r in self._process.stdout if r[0] == "=").split()
        self.power, self.turned_ms = int(power), int(turned_ms)
        return bytes.fromhex("".join(sent))


@pytest.fixture
def board(built):
    yield (board := Board(built))
    board.close()


class Rig:
    """`motion`'s driver and the board, joined by a line that may spoil what the board sends."""

    def __init__(self, board, folder, rate_deg_s=45):
        self.board, self.port, self.now_s = board, Gadget(folder / "uno"), 0.0
        self.spoil = lambda sent: sent
        settings = MotionSettings(
            base="turntable", arduino_port=str(self.port.link), turntable_deg_s=rate_deg_s
        )
        self.table, self.driver = Turntable(settings), Driver(settings.suited_to_base())

    def tick(self):
        self.now_s += 0.05
        self.driver.on_odometry(self.table.poll(self.now_s), self.now_s)
        self.driver.on_base_fault(self.table.problem, self.now_s)
        if (velocity := self.driver.tick(self.now_s)) is not None:
            self.table.turn(velocity, self.now_s)
        time.sleep(0.002)
        self.port.write(self.spoil(self.board.run(50, self.port.read())))

    def wait(self, seconds):
        for _ in range(round(seconds / 0.05)):
            self.tick()

    def perform(self, action, meanwhile=lambda: None):
        command = Command(id=str(self.now_s), boot_id=self.driver.boot_id, action=action)
        while command.id not in self.driver.finished:
            self.driver.obey(command, self.now_s)
            self.tick()
            meanwhile()
        return self.driver.finished[command.id]


@pytest.fixture
def rig(board, tmp_path):
    rig = Rig(board, tmp_path)
    rig.wait(0.5)
    assert rig.table.problem is None
    return rig


def test_the_sketch_stops_the_motor_by_itself(board):
    assert (board.run(20), board.power) == (framed("READY"), 0)
    assert (board.run(20, framed("T,-200,60000")), board.power) == (framed("OK"), -200)
    board.run(600)
    assert (board.power, board.turned_ms) == (0, pytest.approx(-500, abs=5))


def test_the_sketch_obeys_only_a_whole_line(board):
    board.run(20)
    order = framed("T,150,300")
    spoilt = (order.replace(b"150", b"250"), order[1:], order[:-4] + b"\n", framed("T,999,300"))
    for line in (*spoilt, b"$" + b"9" * 100 + b"\n", bytes(range(256))):
        assert (board.run(80, line), board.turned_ms) == (b"", 0)
    assert board.run(10, b"\xff$T,1" + order[:5]) + board.run(10, order[5:]) == framed("OK")
    assert board.power == 150


def test_it_turns_by_the_angle_though_replies_are_split_and_garbled(rig):
    late = [b""]

    def split_and_garble(sent):
        late.append(sent[3:] + b"\xfe$O\n")
        return late.pop(0) + sent[:3]

    rig.spoil = split_and_garble
    assert rig.perform(Spin(angle_rad=-math.pi / 2)).state == "succeeded"
    rig.wait(0.4)
    assert (rig.board.power, rig.board.turned_ms) == (0, pytest.approx(-2000, abs=120))
    assert rig.driver.state().heading == "east"


def test_a_turn_goes_on_though_the_computer_is_held_up_in_a_write(rig, monkeypatch):
    write = os.write

    def write_and_lose_the_processor(descriptor, data):
        written = write(descriptor, data)
        time.sleep(0.1 * data.startswith(b"$T"))
        return written

    monkeypatch.setattr(os, "write", write_and_lose_the_processor)
    outcome = rig.perform(Spin(angle_rad=0.1))
    assert outcome.state == "succeeded", outcome.detail


@pytest.mark.parametrize("rate_deg_s", [6, 45, 140])
@pytest.mark.parametrize("degrees", [1, -7, 100])
def test_any_turn_lands_at_any_speed(tmp_path, rate_deg_s, degrees):
    rig = Rig(SimpleNamespace(run=lambda _ms, _heard: framed("OK")), tmp_path, rate_deg_s)
    rig.wait(0.5)
    assert rig.perform(Spin(angle_rad=math.radians(degrees))).state == "succeeded"
    assert math.degrees(rig.table.poll(rig.now_s + 1).yaw_rad) == pytest.approx(degrees, abs=0.5)


def test_it_cannot_drive(rig):
    outcome = rig.perform(Reach(x_m=0, y_m=1, way="path"))
    assert (outcome.state, rig.board.turned_ms) == ("declined", 0)


def test_unplugged_in_mid_turn_it_fails_and_stops_and_plugged_in_again_it_turns(rig):
    def unplug():
        if rig.board.turned_ms > 300:
            rig.port.unplug()

    outcome = rig.perform(Spin(angle_rad=3), unplug)
    assert outcome.state == "failed"
    assert "arduino_port" in outcome.detail
    rig.wait(0.5)
    assert rig.board.power == 0
    rig.port.plug_in()
    rig.board.reset()
    rig.wait(3.5)
    assert rig.board.turned_ms == 0
    assert rig.perform(Spin(angle_rad=0.5)).state == "succeeded"


def test_a_board_that_restarts_in_mid_turn_fails_the_turn(rig):
    def brown_out():
        if rig.board.turned_ms > 300:
            rig.board.reset()

    assert "check its power" in rig.perform(Spin(angle_rad=3), brown_out).detail
