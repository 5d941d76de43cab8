"""The model-written lessons in `household/`: what meets a need, and where things are kept."""

from pathlib import Path

from ridley.contract.files import read_yaml

_FOLDER = Path(__file__).with_name("household")


def rooms_of_things() -> dict[str, list[str]]:
    kept = read_yaml(_FOLDER / "things.yaml", dict[str, str])
    return {
        thing: rooms.split(", ") for rooms, things in kept.items() for thing in things.split(", ")
    }


def kinds_of_rooms() -> dict[str, str]:
    called = read_yaml(_FOLDER / "rooms.yaml", dict[str, str])
    return {name: kind for kind, names in called.items() for name in names.split(", ")}


def things_for_needs() -> dict[str, list[str]]:
    """A need that begins with "to " is a purpose, and any other is a whole sentence."""
    met = read_yaml(_FOLDER / "needs.yaml", dict[str, list[str]])
    return {need: things.split(", ") for things, needs in met.items() for need in needs}
