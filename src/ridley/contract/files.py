"""Reads the text, YAML, JSON lines and images that users supply."""

import contextlib
import io
import re
import warnings
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import yaml
from PIL import Image, UnidentifiedImageError
from pydantic import BaseModel, TypeAdapter, ValidationError, model_validator

from ridley.contract.errors import RidleyError, explain, unknown

MAX_YAML_BYTES, MAX_LINES_BYTES = 1_000_000, 10_000_000

T = TypeVar("T")

_TOO_LARGE = (Image.DecompressionBombError, Image.DecompressionBombWarning)


def read_yaml(path: Path, shape: type[T]) -> T:
    try:
        if path.stat().st_size > MAX_YAML_BYTES:
            raise RidleyError(f"{path} is larger than the limit of {MAX_YAML_BYTES} bytes")
        content = yaml.safe_load(path.read_bytes())
        return TypeAdapter(shape).validate_python({} if content is None else content)
    except OSError as error:
        raise RidleyError(f"cannot read {path}: {error.strerror}") from None
    except (yaml.YAMLError, RecursionError) as error:
        raise RidleyError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from None
    except ValidationError as error:
        raise RidleyError(f"{path}: {explain(error)}") from None


class Lenient(BaseModel):
    """Takes `Quiet hours` for `quiet_hours`, and suggests the key that a misspelt one may be."""

    @model_validator(mode="before")
    @classmethod
    def _spelt_as_fields(cls, content: Any) -> Any:
        if not isinstance(content, dict):
            return content
        spelt = {re.sub(r"[\s-]+", "_", str(key).strip().lower()): v for key, v in content.items()}
        for key in spelt.keys() - cls.model_fields.keys():
            if cls.model_config.get("extra") != "ignore" or cls._could_be(key, spelt):
                raise ValueError(unknown("key", key, cls.model_fields))
        return {key: value for key, value in spelt.items() if value is not None}

    @classmethod
    def _could_be(cls, key: str, given: Collection[str]) -> bool:
        """Where other programs' keys are let through, only a near miss is an error."""
        return bool(get_close_matches(key[:80], cls.model_fields.keys() - given, cutoff=0.8))


def read_text(path: Path, most_bytes: int) -> str:
    try:
        if path.stat().st_size > most_bytes:
            raise RidleyError(f"{path} is larger than the limit of {most_bytes} bytes")
        return path.read_text("utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise RidleyError(f"cannot read {path}: {error}") from None


def read_lines(path: Path, shape: type[T], most_bytes: int = MAX_LINES_BYTES) -> list[T]:
    """One JSON object a line."""
    lines = read_text(path, most_bytes).split("\n")
    entries, adapter = [], TypeAdapter(shape)
    for number, line in enumerate(lines, 1):
        try:
            entries += [adapter.validate_json(line)] if line.strip() else []
        except ValidationError as error:
            raise RidleyError(f"{path}, line {number}: {explain(error)}") from None
    if not entries:
        raise RidleyError(f"{path} holds no entries")
    return entries


def in_eight_bits(image: Image.Image) -> Image.Image:
    """Pillow would clip 16 bits to 8, and not scale them."""
    if not image.mode.startswith("I"):
        return image
    return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))


@contextlib.contextmanager
def open_image(source: Path | bytes) -> Iterator[Image.Image]:
    """Pillow refuses more than 89 megapixels before it decodes any."""
    name = source if isinstance(source, Path) else "the frame"
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("error", Image.DecompressionBombWarning)
            with Image.open(source if isinstance(source, Path) else io.BytesIO(source)) as image:
                yield image
    except UnidentifiedImageError:
        raise RidleyError(f"cannot read {name}: it is not a picture") from None
    except (OSError, ValueError, *_TOO_LARGE) as error:
        raise RidleyError(
            f"cannot read {name}: {getattr(error, 'strerror', None) or error}"
        ) from None
