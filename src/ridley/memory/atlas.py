"""Named places and landmarks. Each belongs to one map, and holds only while the robot is on it."""

from collections.abc import Sequence

from ridley.contract.errors import RidleyError
from ridley.contract.messages import Landmark
from ridley.memory.store import Store

MAX_PLACES, LANDMARKS_KEPT = 1000, 300

_SAME_WITHIN_M = {"thing": 0.7, "room": 1.2}


class Atlas:
    def __init__(self, store: Store) -> None:
        self._store = store

    def places(self, frame: str) -> dict[str, complex]:
        rows = self._store.rows("SELECT * FROM places WHERE frame = ? ORDER BY rowid", frame)
        return {row["name"]: complex(row["x_m"], row["y_m"]) for row in rows}

    def places_elsewhere(self, frame: str) -> list[str]:
        sql = "SELECT DISTINCT name FROM places WHERE frame != ? LIMIT ?"
        return self._store.column(sql, frame, MAX_PLACES)

    def name_place(self, frame: str, name: str, x_m: float, y_m: float) -> None:
        if name not in (known := self.places(frame)) and len(known) >= MAX_PLACES:
            raise RidleyError(f"I know {len(known)} places, and can learn no more")
        self._store.insert("places", "REPLACE", frame=frame, name=name, x_m=x_m, y_m=y_m)

    def unname_place(self, frame: str, name: str) -> None:
        self._store.rows("DELETE FROM places WHERE frame = ? AND name = ?", frame, name)

    def landmarks(self, frame: str) -> list[Landmark]:
        """The surest come first."""
        sql = "SELECT * FROM landmarks WHERE frame = ? ORDER BY certainty DESC, rowid DESC"
        return [Landmark(**row) for row in self._store.rows(sql, frame)]

    def note(self, frame: str, seen: Sequence[Landmark], gone: Sequence[Landmark]) -> None:
        """Of two sightings of one thing, the surer stays. When full, it drops the least sure."""
        before = self.landmarks(frame)
        held = [old for old in before if not any(_is_same(old, each) for each in gone)]
        for new in seen:
            rivals = [old for old in held if _is_same(old, new)]
            if all(old.certainty <= new.certainty for old in rivals):
                held = [new, *(old for old in held if old not in rivals)]
        held = sorted(held, key=lambda each: -each.certainty)[:LANDMARKS_KEPT]
        for old in set(before) - set(held):
            self._store.rows(
                "DELETE FROM landmarks WHERE (frame, name, x_m, y_m) = (?, ?, ?, ?)",
                *(frame, old.name, old.x_m, old.y_m),
            )
        for new in [each for each in held[::-1] if each not in before]:
            self._store.insert("landmarks", "REPLACE", frame=frame, **dict(new))


def _is_same(one: Landmark, other: Landmark) -> bool:
    is_near = abs(one.point - other.point) < _SAME_WITHIN_M[one.kind]
    return is_near and (one.kind, one.name) == (other.kind, other.name)
