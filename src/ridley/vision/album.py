"""The pictures of the latest dreams."""

from datetime import datetime
from pathlib import Path

from ridley.contract.errors import RidleyError
from ridley.contract.pictures import to_jpeg
from ridley.contract.sensing import Picture

MOST_PICTURES = 50


def keep_picture(folder: Path, picture: Picture, at_s: float) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for old in sorted(folder.glob("dream-*.jpg"), reverse=True)[MOST_PICTURES - 1 :]:
            old.unlink()
        name = f"dream-{datetime.fromtimestamp(at_s):%Y%m%d-%H%M%S}.jpg"
        (folder / name).write_bytes(to_jpeg(picture))
    except OSError as error:
        raise RidleyError(f"cannot keep a dream in {folder}: {error.strerror}") from None
