"""All that the page shows. The node writes it, and the server's threads read it."""

import io
import math
import threading
import time
from collections import deque
from typing import Any

import numpy as np
from PIL import Image

from ridley.contract.labels import labels_of
from ridley.contract.maps import FREE, OCCUPIED, FloorMap
from ridley.contract.messages import OWN_LIFE, BodyState, Health, Recollection, Status, Trace

_NEWS_KEPT = 60
_SILENT_AFTER_S = 4.0
_WATCHED_FOR_S = 10.0


class Board:
    def __init__(self) -> None:
        self.held: Recollection | None = None
        self.path: list[tuple[float, float]] = []
        self.map_png = self.camera_jpeg = b""
        self._lock = threading.Lock()
        self._news = deque[dict[str, Any]](maxlen=_NEWS_KEPT)
        self._healths: dict[str, tuple[float, Health]] = {}
        self._body: tuple[float, BodyState] | None = None
        self._map: dict[str, float] | None = None
        self._last_action: dict[str, Any] | None = None
        self._frames = 0
        self._watched_s = -math.inf

    @property
    def is_watched(self) -> bool:
        return time.monotonic() < self._watched_s + _WATCHED_FOR_S

    def note_body(self, body: BodyState) -> None:
        self._body = time.monotonic(), body

    def note_news(self, news: Status | Trace) -> None:
        line: dict[str, Any] = {"stamp": news.stamp, "state": news.state}
        line["is_step"] = isinstance(news, Trace)
        if isinstance(news, Status):
            line |= {"what": news.goal, "detail": news.detail}
        else:
            what = news.call.args.get("form") or news.call.in_words()
            line |= {"what": what, "detail": news.observation, "thought": news.thought}
        with self._lock:
            if line not in self._news:
                self._news.append(line)
            if isinstance(news, Trace) and (news.id == OWN_LIFE or news.state != "running"):
                self._last_action = line

    def note_health(self, health: Health) -> None:
        with self._lock:
            self._healths[health.node] = time.monotonic(), health

    def note_frame(self, jpeg: bytes) -> None:
        self.camera_jpeg, self._frames = jpeg, self._frames + 1

    def note_floor(self, floor: FloorMap) -> None:
        """As a mask, for the page to colour."""
        cells = floor.cells[::-1]
        opacity = np.select([cells == OCCUPIED, cells == FREE], [255, 30]).astype(np.uint8)
        picture = io.BytesIO()
        grey = np.dstack([np.full_like(opacity, 110), opacity])
        Image.fromarray(grey).save(picture, "PNG", compress_level=1)
        if picture.getvalue() != self.map_png:
            self.map_png = picture.getvalue()
            height_m, width_m = (side * floor.resolution_m for side in cells.shape)
            placing = {"west_m": floor.west_m, "south_m": floor.south_m, "edition": time.time()}
            self._map = placing | {"width_m": width_m, "height_m": height_m}

    def snapshot(self) -> dict[str, Any]:
        now_s, held, was_watched = time.monotonic(), self.held, self.is_watched
        self._watched_s = now_s
        with self._lock:
            if not was_watched:
                self._healths.clear()
            news, healths = list(self._news), sorted(self._healths.items())
        is_heard = self._body is not None and now_s - self._body[0] < _SILENT_AFTER_S
        silent = {"level": "error", "message": "silent"}
        return {
            "body": self._body[1].model_dump() if self._body and is_heard else None,
            "map": self._map,
            "path": self.path,
            "labels": [label.model_dump() for label in labels_of(held)] if held else [],
            "frame": self._frames,
            "scene": held.scene.description if held and held.scene else "",
            "news": sorted(news, key=lambda line: line["stamp"]),
            "last_action": self._last_action,
            "memories": _memories_in(held) if held else [],
            "health": [
                health.model_dump() | (silent if now_s - heard_s > _SILENT_AFTER_S else {})
                for _, (heard_s, health) in healths
            ],
        }


def _memories_in(held: Recollection) -> list[str]:
    places = (f"{name} is at {cell}" for name, cell in held.places.items())
    routines = (f"Routine: {name}" for name in held.routines)
    return [*held.core_memories, *held.latest_facts, *places, *routines]
