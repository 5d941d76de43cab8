"""The manifest of models, and where their files are kept."""

import functools
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

import ridley
from ridley.contract.errors import RidleyError, unknown
from ridley.contract.files import read_yaml

SHIPPED = Path(ridley.__file__).with_name("models")
_ADAPTER_FORMAT = "ridley-1"


class Published(BaseModel):
    repo: str
    model: str
    mmproj: str | None = None
    beside: list[str] = []


class Entry(BaseModel):
    source: str
    licence: str
    parameters_m: int
    size_mb: int
    quantisation: Literal["Q8_0", "Q4_0", "float16"]
    published: Published
    adapter: str | None = None


@dataclass(frozen=True)
class ModelFiles:
    model: Path
    mmproj: Path | None = None
    adapter: Path | None = None


@functools.cache
def manifest() -> dict[str, Entry]:
    return read_yaml(SHIPPED / "manifest.yaml", dict[str, Entry])


def entry_of(name: str) -> Entry:
    if name not in manifest():
        raise unknown("model", name, manifest())
    return manifest()[name]


def cache_dir() -> Path:
    user_cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return Path(os.environ.get("RIDLEY_CACHE") or user_cache / "ridley").expanduser().absolute()


def files_of(name: str) -> ModelFiles:
    """Where a model of the manifest lies once it is fetched."""
    entry, folder = entry_of(name), cache_dir() / "models" / name
    return ModelFiles(
        model=folder / entry.published.model,
        mmproj=folder / entry.published.mmproj if entry.published.mmproj else None,
        adapter=SHIPPED / entry.adapter if entry.adapter else None,
    )


def is_fetched(name: str) -> bool:
    files = files_of(name)
    return all(path.is_file() for path in (files.model, files.mmproj) if path)


def locate(name_or_path: str) -> ModelFiles:
    """Finds a model on this machine. It never reaches for the network."""
    if "/" in name_or_path or name_or_path.lower().endswith(".gguf"):
        return ModelFiles(existing(name_or_path))
    name = name_or_path.lower()
    if not is_fetched(name):
        raise RidleyError(f"the model {name} is missing; run `ridley models fetch {name}`")
    return files_of(name)


def adapter_label(verbs: Iterable[str]) -> str:
    """An adapter's `general.version`: the notation that it was taught, and then the skills."""
    return " ".join([_ADAPTER_FORMAT, *verbs])


def verbs_in(label: str, adapter: Path) -> frozenset[str]:
    notation, _, verbs = label.partition(" ")
    if notation != _ADAPTER_FORMAT:
        raise RidleyError(f"{adapter} was not tuned for this release; run `ridley tune` again")
    return frozenset(verbs.split())


def existing(path: str) -> Path:
    file = Path(path).expanduser()
    if not file.is_file():
        raise RidleyError(f"the model file {file} is missing")
    return file
