"""Free memory and disk, and a Pi's heat and power."""

import shutil
from collections.abc import Iterator
from pathlib import Path

import psutil

from ridley.checkup.findings import Finding, fault, ok, warning

_LEAST_DISK_MB = 200
_WARM_C, _THROTTLES_C = 70, 80
_UNDER_VOLTAGE_NOW, _UNDER_VOLTAGE_SINCE_BOOT = 1, 1 << 16


def check_room(needed_mb: int, state_folder: Path) -> Iterator[Finding]:
    free_mb = psutil.virtual_memory().available // 10**6
    detail = f"{free_mb} MB free, and this launch takes about {needed_mb}"
    mend = "close other programs, or run `brain` on a workstation"
    yield ok("memory", detail) if free_mb >= needed_mb else warning("memory", detail, mend)
    existing = next(folder for folder in (state_folder, *state_folder.parents) if folder.exists())
    free_mb = shutil.disk_usage(existing).free // 10**6
    detail, mend = f"{free_mb} MB free for {state_folder}", "free some, or set `state_dir`"
    yield ok("disk", detail) if free_mb >= _LEAST_DISK_MB else fault("disk", detail, mend)


def check_pi(system: Path = Path("/sys")) -> Iterator[Finding]:
    """Other computers have none of these files, or only the first."""
    for file in system.glob("class/thermal/thermal_zone0/temp"):
        detail = f"{(celsius := int(file.read_text()) / 1000):.0f} C"
        judged = fault if celsius >= _THROTTLES_C else warning
        mend = f"fit a heat sink or a fan: a Pi slows down at {_THROTTLES_C} C"
        yield ok("heat", detail) if celsius < _WARM_C else judged("heat", detail, mend)
    flags = [int(f.read_text(), 16) for f in system.glob("devices/platform/*/*/get_throttled")]
    flags += (
        int(file.read_text())
        for file in system.glob("class/hwmon/*/in0_lcrit_alarm")
        if file.with_name("name").read_text().strip() == "rpi_volt"
    )
    mend = "charge the battery, and use a short, thick power lead"
    if any(flag & _UNDER_VOLTAGE_NOW for flag in flags):
        yield fault("power", "the Pi's voltage is too low", mend)
    elif any(flag & _UNDER_VOLTAGE_SINCE_BOOT for flag in flags):
        yield warning("power", "the Pi's voltage has been too low since it started", mend)
    elif flags:
        yield ok("power", "no undervoltage")
