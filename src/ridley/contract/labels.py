"""The names to write on a picture of the map."""

from typing import Literal

from ridley.contract.messages import BELIEVED, Recollection, Record

_MOST_LABELS = 200


class Label(Record):
    kind: Literal["place", "room", "thing"]
    name: str
    x_m: float
    y_m: float


def labels_of(held: Recollection) -> list[Label]:
    if held.body is None:
        return []
    labels = [
        Label(kind="place", name=name, x_m=x_m, y_m=y_m)
        for name, cell in held.places.items()
        if name not in ("start", "previous")
        for x_m, y_m in [cell.centre(held.body.cell_size)]
    ]
    labels += (
        Label(kind=each.kind, name=each.name, x_m=each.x_m, y_m=each.y_m)
        for each in held.landmarks
        if each.certainty >= BELIEVED
    )
    return labels[:_MOST_LABELS]
