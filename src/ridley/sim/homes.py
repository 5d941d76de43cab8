"""Lays out a furnished flat from a seed. Its hall runs north from the start."""

from random import Random

from ridley.sim.floorplan import Door, Floorplan, Room, Thing

_FIXTURES_AND_LOOSE_THINGS = {
    "kitchen": (("stove", "fridge", "sink"), ("cup", "apple", "bread")),
    "bathroom": (("toilet", "bath"), ("toilet paper",)),
    "bedroom": (("bed",), ("clock", "teddy bear")),
    "living room": (("sofa", "television"), ("plant", "cat")),
    "office": (("desk",), ("laptop", "chair", "books")),
    "dining room": (("dining table",), ("plate", "banana")),
    "store room": (("bicycle",), ("box", "toolbox", "basket")),
    "guest room": (("bed",), ("chair", "plant")),
}
_IN_EVERY_HOME = 4
_HALL_HALF_WIDTH_M = 0.75
_SOUTH_WALL_M = -1.0
_FROM_WALL_M = 0.55
_END_ROOM_SHARE, _BACK_ROOM_SHARE = 0.5, 0.4


def lay_out_home(seed: int, odd: bool) -> Floorplan:
    """An odd home has the same walls, with some things misplaced and some absent."""
    rng = Random(seed)
    kinds = list(_FIXTURES_AND_LOOSE_THINGS)
    names = kinds[:_IN_EVERY_HOME] + rng.sample(kinds[_IN_EVERY_HOME:], rng.randint(1, 4))
    rng.shuffle(names)
    hall, rooms, doors = _walls(names, rng)
    loose = [list(_FIXTURES_AND_LOOSE_THINGS[room.name][1]) for room in rooms]
    if odd:
        _disturb(loose, rng)
    things = [
        thing
        for room, door, held in zip(rooms, doors, loose, strict=True)
        for thing in _furnish(room, door, doors, held, rng)
    ]
    return Floorplan(rooms=[hall, *rooms], doors=doors, things=things)


def _walls(names: list[str], rng: Random) -> tuple[Room, list[Room], list[Door]]:
    """Rooms line the hall. One may lie across its end, and one behind another room."""

    def quarters(least: int, most: int) -> float:
        return rng.randint(least, most) / 4

    at_end = names.pop() if rng.random() < _END_ROOM_SHARE else None
    behind = names.pop() if rng.random() < _BACK_ROOM_SHARE else None
    rooms, doors = [], []
    first_side, split = rng.choice((1, -1)), (len(names) + rng.randint(0, 2)) // 2
    for side, row in ((first_side, names[:split]), (-first_side, names[split:])):
        south_m, hall_m = _SOUTH_WALL_M, side * _HALL_HALF_WIDTH_M
        for name in row:
            across = (hall_m, hall_m + side * quarters(12, 16))
            rooms.append(Room(name=name, x=across, y=(south_m, south_m + quarters(12, 15))))
            south_m = rooms[-1].y[1]
            doors.append(Door(x=hall_m, y=rooms[-1].y[0] + quarters(4, 8)))
    north_m = max(room.y[1] for room in rooms)
    if behind:
        front = rng.choice(rooms)
        wall_m = max(front.x, key=abs)
        across = (wall_m, wall_m + quarters(12, 14) * (1 if wall_m > 0 else -1))
        rooms.append(Room(name=behind, x=across, y=front.y))
        doors.append(Door(x=wall_m, y=rng.choice((front.y[0] + 0.75, front.y[1] - 0.75))))
    if at_end:
        across = (-quarters(6, 9), quarters(6, 9))
        rooms.append(Room(name=at_end, x=across, y=(north_m, north_m + quarters(12, 15))))
        doors.append(Door(x=0, y=north_m))
    across = (-_HALL_HALF_WIDTH_M, _HALL_HALF_WIDTH_M)
    return Room(name="hall", x=across, y=(_SOUTH_WALL_M, north_m)), rooms, doors


def _disturb(loose: list[list[str]], rng: Random) -> None:
    """Fixtures tell what a room is, and stay."""
    absent, *swapped = rng.sample(loose, 4)
    absent.pop(rng.randrange(len(absent)))
    taken = [held.pop(rng.randrange(len(held))) for held in swapped]
    for held, thing in zip(swapped, taken[1:] + taken[:1], strict=True):
        held.append(thing)


def _furnish(
    room: Room, entrance: Door, doors: list[Door], loose: list[str], rng: Random
) -> list[Thing]:
    """Things stand along the walls, clear of the doors, with fixtures across from the way in."""
    (west, east), (south, north) = (
        (low + _FROM_WALL_M, high - _FROM_WALL_M) for low, high in (room.x, room.y)
    )
    spots = [
        complex(x, y)
        for x in (west, (west + east) / 2, east)
        for y in (south, (south + north) / 2, north)
        if x in (west, east) or y in (south, north)
    ]
    way_in, ways = complex(entrance.x, entrance.y), [complex(door.x, door.y) for door in doors]
    inwards = 1 if entrance.x in room.x else 1j
    spots.sort(
        key=lambda spot: (
            min(abs(spot - way) for way in ways if room.contains(way.real, way.imag)) < 1,
            -round(abs(((spot - way_in) / inwards).real), 2),
            abs(spot - way_in),
        )
    )
    fixtures = _FIXTURES_AND_LOOSE_THINGS[room.name][0]
    names = [*fixtures, *rng.sample(loose, len(loose))]
    spare = spots[len(fixtures) : max(len(names), 5)]
    taken = spots[: len(fixtures)] + rng.sample(spare, len(loose))
    return [Thing(name=name, x=at.real, y=at.imag) for name, at in zip(names, taken, strict=True)]
