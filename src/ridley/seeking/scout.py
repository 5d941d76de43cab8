"""The robot, as a search uses it: it drives, looks, and tells memory what it saw and where."""

import cmath
import math
from collections.abc import Sequence
from typing import NamedTuple

from ridley.contract.errors import HaltedError, RidleyError
from ridley.contract.grid import wrap
from ridley.contract.maps import FLOOR_WITHIN_M
from ridley.contract.messages import BELIEVED, Aim, Landmark, Reach, Scene, Spin
from ridley.contract.ports import Robot
from ridley.contract.settings import CameraMount
from ridley.navigation.points import position
from ridley.seeking.impressions import NAMES_A_ROOM, Impressions
from ridley.seeking.layout import Layout
from ridley.seeking.sightings import (
    SMALL_M,
    Lead,
    camera_pose,
    framed_beside,
    lead_at,
    placed,
    region_round,
)

CONFIRMED = 0.9

_GLIMPSED = 0.3
_THERE_ALREADY_M = 0.15
_FACING_RAD = 0.06
_LOOKS_FROM_M, _PEERS_FROM_M, _STOPS_SHORT_M = 1.7, 0.85, 0.5
_NEAREST_LOOK_M = 1.2
_WIDE_FRAME_M, _TIGHT_FRAME_M = 1.0, 0.52
_MOST_FAILED_DRIVES = 3


class _CloseLook(NamedTuple):
    lead: Lead
    chance: float
    also_framed: Lead | None


class Scout:
    def __init__(self, robot: Robot) -> None:
        self.robot = robot
        self.roams = False
        """Its drives need the owner's standing leave."""
        self.looks = 0
        last = robot.memory.recall().scene
        self.mount = last.camera if last else CameraMount()
        self._stops: list[complex] = []
        self._failures = 0
        self.layout = self._read_map()

    def drive(self, point: complex, camera_yaw_rad: float | None = None) -> bool:
        """False if it could not get there. Drives that keep failing end the search."""
        body, here = self.robot.body, self.layout.here
        yaw_rad = cmath.phase(point - here)
        if camera_yaw_rad is not None:
            yaw_rad = wrap(camera_yaw_rad - math.radians(self.mount.mount_yaw_deg))
        turn_rad = wrap(yaw_rad - body.state().pose.yaw_rad)
        if abs(point - here) > _THERE_ALREADY_M:
            there = {"x_m": point.real, "y_m": point.imag, "yaw_rad": yaw_rad}
            outcome = body.perform(Reach(**there, way="path", roams=self.roams))
        elif camera_yaw_rad is not None and abs(turn_rad) > _FACING_RAD:
            outcome = body.perform(Spin(angle_rad=turn_rad, roams=self.roams))
        else:
            return True
        if outcome.state == "cancelled":
            raise HaltedError(outcome)
        self._failures = (self._failures + 1) * (outcome.state == "failed")
        if self._failures >= _MOST_FAILED_DRIVES:
            raise RidleyError(outcome.detail)
        self._stops.append(here)
        self.layout = self._read_map()
        return not self._failures

    def look(self, question: str = "", aim: Aim | None = None) -> Scene:
        scene = self.robot.eyes.look(question, aim)
        self.looks, self.mount = self.looks + 1, scene.camera
        scene = scene.model_copy(update={"pose": scene.pose or self.robot.body.state().pose})
        if not (aim and aim.region):
            leads = (
                placed(each.name, each.across, scene, self.layout)[0] for each in scene.objects
            )
            self.note(list(leads), _GLIMPSED)
        return scene

    def note(self, leads: Sequence[Lead], certainty: float) -> None:
        if leads:
            self.robot.memory.note_landmarks([_landmark(lead, certainty) for lead in leads])

    def name_room(self, impressions: Impressions) -> Landmark | None:
        """Tells memory what the room that was last glanced at is now taken for, if anything."""
        memory, room = self.robot.memory, impressions.last_room
        if (kind := impressions.kind_of(room)) is None:
            return None
        rooms = (each for each in memory.recall().landmarks if each.kind == "room")
        before = [each for each in rooms if impressions.layout.room_at(each.point) == room]
        is_sure = kind.certainty >= NAMES_A_ROOM
        memory.note_landmarks([kind] * is_sure, gone=before)
        return kind if is_sure else None

    def forget(self, lead: Lead) -> None:
        self.robot.memory.note_landmarks([], gone=[_landmark(lead, 0)])

    def approach(self, lead: Lead, away_m: float = _LOOKS_FROM_M) -> bool:
        """Ends facing it, no further off than about that."""
        for _ in range(_MOST_FAILED_DRIVES):
            gap_m = abs(lead.point - self.layout.here)
            stand = self.layout.stand_facing(lead.point, min(away_m, max(gap_m, _NEAREST_LOOK_M)))
            if not self.drive(stand, cmath.phase(lead.point - stand)):
                return False
            # The way there may have shown a way nearer.
            if abs(lead.point - stand) < away_m + _STOPS_SHORT_M:
                return True
        return False

    def drive_up_to(self, lead: Lead) -> bool:
        return self.approach(lead, _STOPS_SHORT_M + lead.size_m / 2)

    def confirmed(self, lead: Lead, names: Sequence[str]) -> Lead | None:
        """By a close look from where it stands and then, if the thing is small, from nearer."""
        found = self._settled(self._look_closely(lead, names, _WIDE_FRAME_M), names)
        is_small = lead_at(lead.name, lead.point, self.layout).size_m <= SMALL_M
        return found or (self.peer_at(lead, names) if is_small else None)

    def peer_at(self, lead: Lead, names: Sequence[str]) -> Lead | None:
        if not self.approach(lead, _PEERS_FROM_M):
            return None
        return self._settled(self._look_closely(lead, names, _TIGHT_FRAME_M), names)

    def _settled(self, look: _CloseLook, names: Sequence[str]) -> Lead | None:
        """Other furniture in the frame gets a look of its own, and the surer wins."""
        if look.chance < BELIEVED:
            return None
        if rival := look.also_framed:
            is_small = rival.size_m <= SMALL_M
            if self.approach(rival, _PEERS_FROM_M if is_small else _LOOKS_FROM_M):
                frame_m = _TIGHT_FRAME_M if is_small else _WIDE_FRAME_M
                other = self._look_closely(rival, names, frame_m)
                if other.chance >= look.chance:
                    look = other
                else:
                    self.approach(look.lead)
        self.note([look.lead], CONFIRMED)
        return look.lead

    def _look_closely(self, lead: Lead, names: Sequence[str], frame_m: float) -> _CloseLook:
        lead = lead_at(lead.name, lead.point, self.layout)
        camera = camera_pose(self.robot.body.state().pose, self.mount)
        region = region_round(lead, camera, self.mount, frame_m)
        scene = self.look("", Aim(depth="close", region=region, sought=tuple(names)))
        chance, name = max(
            ((each.chance or 0, each.name) for each in scene.sought), default=(0, "")
        )
        rival = framed_beside(lead, region, scene, self.layout)
        return _CloseLook(lead._replace(name=name), chance, rival)

    def _read_map(self) -> Layout:
        here = position(self.robot.body.state().pose)
        # Further off, the map that it is given has lost the walls.
        stops = [stop for stop in self._stops if abs(stop - here) < FLOOR_WITHIN_M - 4]
        return Layout(self.robot.body.floor(), here, stops)


def _landmark(lead: Lead, certainty: float) -> Landmark:
    where = {"x_m": lead.point.real, "y_m": lead.point.imag}
    return Landmark(name=lead.name, kind="thing", certainty=certainty, **where)
