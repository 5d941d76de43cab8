"""Ports, the camera, the speaker and the microphone."""

import contextlib
import os
import queue
from collections.abc import Iterator
from pathlib import Path

from ridley.checkup.findings import Finding, fault, ok, warning
from ridley.contract.errors import RidleyError
from ridley.contract.sensing import Picture
from ridley.contract.settings import VoiceSettings
from ridley.devices.capture import Capture
from ridley.devices.microphone import listen_to
from ridley.devices.programs import check_installed
from ridley.vision.frames import flaw_of

_BY_ID = Path("/dev/serial/by-id")
_FRAME_WITHIN_S = 5.0


def check_port(setting: str, port: str) -> Finding:
    """Opening it would reset an Arduino."""
    choices = f"; plugged in now: {', '.join(map(str, sorted(_BY_ID.glob('*')))) or 'nothing'}"
    if not port:
        return fault("port", f"`{setting}` is not set", f"name a port under {_BY_ID}{choices}")
    if not Path(port).is_char_device():
        mend = f"plug it in; if it vanishes again, remove the package brltty{choices}"
        return fault("port", f"there is no {setting} {port}", mend)
    if not os.access(port, os.R_OK | os.W_OK):
        mend = "run `sudo usermod -aG dialout $USER`, and log in again"
        return fault("port", f"{port} is not yours to open", mend)
    if port.startswith(("/dev/ttyUSB", "/dev/ttyACM")):
        detail = f"{port} can be the base or the lidar after a reboot"
        return warning("port", detail, f"name it under {_BY_ID}{choices}")
    return ok("port", f"{setting} {port}")


def check_voice(settings: VoiceSettings) -> Iterator[Finding]:
    if settings.voice == "speaker":
        try:
            check_installed("espeak-ng", "aplay")
            yield ok("speaker", "eSpeak NG and aplay are installed")
        except RidleyError as error:
            yield fault("speaker", "a program is missing", str(error))
    elif settings.voice != "none":
        yield check_port("voice_port", settings.voice_port)


def check_capture(source: str) -> Finding:
    frames = queue.SimpleQueue[Picture]()
    with contextlib.closing(Capture(source, frames.put)) as capture:
        capture.want()
        try:
            picture = frames.get(timeout=_FRAME_WITHIN_S)
        except queue.Empty:
            mend = (
                "check the name, join the group `video`, and stop whatever else has it; "
                "for a Pi's ribbon camera, run camera_ros and give its topic"
            )
            return fault("camera", f"no frame comes from {source}", mend)
    if flaw := flaw_of(picture):
        return warning("camera", flaw, "uncover, light or focus it")
    return ok("camera", f"{source}, {picture.shape[1]} by {picture.shape[0]}")


def check_microphone(source: str) -> Finding:
    try:
        next(listen_to(source))
    except (RidleyError, ImportError) as error:
        return fault("microphone", str(error), "run `make listen`; `arecord -L` lists the devices")
    return ok("microphone", source)
