"""One search: memory's leads first, and then glance after glance, likeliest rooms first."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ridley.contract.english import one
from ridley.contract.errors import RidleyError
from ridley.contract.messages import BELIEVED, SUSPECTED, Aim, Landmark, Scene, Sighting
from ridley.contract.rooms import ROOMS
from ridley.navigation.points import Mask
from ridley.seeking.impressions import NAMES_A_ROOM, Impressions
from ridley.seeking.prospects import Prospect, best_prospect
from ridley.seeking.scout import Scout
from ridley.seeking.sightings import SMALL_M, Lead, furniture, furniture_in_view, placed

MAX_LOOKS, MAX_DRIVES, MAX_RADIUS_M = 80, 150, 20.0

Chooser = Callable[[Impressions, Mapping[str, float], Mask, float], Prospect | None]

_LEADS_A_SIGHTING, _LEADS_IF_SURE = 1, 4
_SAME_LEAD_M = 0.45
_UNLIKELY_ROOM = 0.08
_GLIMPSED_OUT_OF_PLACE = 0.42
_BARRED_M = 0.4
_RESERVE_M = 15.0
_MOST_DARK_LOOKS = 4


@dataclass(frozen=True)
class Target:
    rooms: Mapping[str, float]
    """Each kind of room's chance of holding it."""
    things: tuple[str, ...] = ()
    """Any of these will do. With none, it is the likeliest kind of room that is wanted."""


class Search:
    def __init__(
        self,
        scout: Scout,
        target: Target,
        known: Sequence[Landmark],
        choose: Chooser = best_prospect,
    ) -> None:
        """`known` are the rooms that have names already."""
        self.cut_short: str | None = None
        """Why it ended with places still unseen, if it did."""
        self._scout, self._target, self._known, self._choose = scout, target, known, choose
        self._scenes: list[Scene] = []
        self._tried: list[complex] = []
        self._peered_at: list[complex] = []
        self._barred: list[complex] = []
        self._passed_over: set[str] = set()
        self._began = scout.layout.here

    def impressions(self) -> Impressions:
        return Impressions(self._scout.layout, self._scenes, self._known)

    def rooms_seen(self) -> list[Landmark]:
        impressions = self.impressions()
        return [kind for room in impressions.glances if (kind := impressions.kind_of(room))]

    def follow_up(self, leads: Iterable[Lead]) -> Lead | None:
        """Nothing counts as found without a second look, from close by."""
        scout = self._scout
        for lead in leads:
            if _is_among(lead, self._tried) or not scout.approach(lead):
                continue
            if found := scout.confirmed(lead, self._target.things):
                return found
            self._tried.append(lead.point)
            scout.forget(lead)
        return None

    def explore(self) -> Lead | None:
        for _ in range(MAX_DRIVES):
            impressions = self.impressions()
            if room := self._wanted_room(impressions, least_glances=2):
                return room
            if reason := self._reason_to_stop():
                self.cut_short = reason
                return None
            fov_rad = math.radians(self._scout.mount.fov_deg)
            if self._target.things:
                pieces = furniture(self._scout.layout)
                impressions.unexamined = [
                    each for each in pieces if not _is_among(each, self._tried + self._peered_at)
                ]
            prospect = self._choose(impressions, self._target.rooms, self._allowed(), fov_rad)
            if prospect is None:
                self._check_for_light()
                return self._wanted_room(impressions, least_glances=1)
            if found := self._take(prospect):
                return found
        self.cut_short = f"{MAX_DRIVES} drives are the most that one search may take"
        return None

    def _take(self, prospect: Prospect) -> Lead | None:
        if prospect.piece:
            self._peered_at.append(prospect.point)
            if prospect.piece.size_m > SMALL_M:
                return self.follow_up([prospect.piece])
            return self._scout.peer_at(prospect.piece, self._target.things)
        for yaw_rad in prospect.yaws_rad or (None,):
            was_at = self._scout.layout.here
            arrived = self._scout.drive(prospect.point, yaw_rad)
            if not arrived or (yaw_rad is None and self._scout.layout.here == was_at):
                self._barred.append(prospect.point)
                return None
            if yaw_rad is not None and (found := self._glance()):
                return found
        return None

    def _glance(self) -> Lead | None:
        scout = self._scout
        self._scenes.append(scene := scout.look("", Aim(sought=self._target.things)))
        if len(self._scenes) >= _MOST_DARK_LOOKS:
            self._check_for_light()
        impressions = self.impressions()
        kind = scout.name_room(impressions)
        is_likely = impressions.promise(self._target.rooms)[impressions.last_room] > _UNLIKELY_ROOM
        for sighting in sorted(scene.sought, key=lambda each: -(each.chance or 0)):
            if (sighting.chance or 0) < (SUSPECTED if is_likely else _GLIMPSED_OUT_OF_PLACE):
                break
            leads = self._leads_of(sighting, scene)
            if leads and scout.approach(leads[0]):
                # From nearer, the lidar may have found what was out of its reach.
                leads = self._leads_of(sighting, scene)
            if found := self.follow_up(leads):
                return found
        if kind and kind.name not in self._passed_over:
            self._passed_over.add(kind.name)
            plan = "I will look further" if is_likely else "I will try elsewhere first"
            scout.robot.announce(f"That looks like {one(kind.name)}. {plan}.")
        return None

    def _check_for_light(self) -> None:
        if self._scenes and not any(scene.is_clear for scene in self._scenes):
            raise RidleyError(f"I cannot search. {self._scenes[-1].description}")

    def _leads_of(self, sighting: Sighting, scene: Scene) -> list[Lead]:
        leads = placed(sighting.name, sighting.across, scene, self._scout.layout)
        if (sighting.chance or 0) >= BELIEVED:
            others = furniture_in_view(sighting.name, sighting.across, scene, self._scout.layout)
            leads = list(dict.fromkeys([leads[0], *others]))[:_LEADS_IF_SURE]
        else:
            leads = leads[:_LEADS_A_SIGHTING]
        return [lead for lead in leads if not _is_among(lead, self._tried)]

    def _wanted_room(self, impressions: Impressions, least_glances: int) -> Lead | None:
        if self._target.things:
            return None
        name = max(self._target.rooms, key=self._target.rooms.__getitem__)
        odds = impressions.odds[:, ROOMS.index(name)]
        for room in np.argsort(-odds).tolist():
            is_named = odds[room] >= NAMES_A_ROOM and odds[room] == impressions.odds[room].max()
            if is_named and impressions.glances[room] >= least_glances:
                return Lead(name, impressions.layout.middle_of(room))
        return None

    def _allowed(self) -> Mask:
        layout = self._scout.layout
        allowed = layout.stands & (np.abs(layout.points - self._began) < MAX_RADIUS_M)
        # On a floor with nothing on it, there is nowhere to look but round about.
        allowed &= layout.solid.any()
        for point in self._barred:
            allowed &= np.abs(layout.points - point) > _BARRED_M
        return np.asarray(allowed)

    def _reason_to_stop(self) -> str | None:
        range_m = self._scout.robot.body.state().range_m
        if range_m is not None and range_m < _RESERVE_M:
            return "my battery is low"
        if self._scout.looks >= MAX_LOOKS:
            return f"{MAX_LOOKS} looks are the most that one search may take"
        return None


def _is_among(lead: Lead, points: list[complex]) -> bool:
    return any(abs(lead.point - point) < _SAME_LEAD_M for point in points)
