"""Each node's parameters: the launch's own file, then the user's, then the arguments."""

import difflib
import fnmatch
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import ridley
from ridley.contract.errors import RidleyError, unknown
from ridley.contract.files import read_yaml
from ridley.contract.maps import is_map_file
from ridley.contract.settings import (
    NODE_SETTINGS,
    PARAMETER_NAMES,
    BaseLink,
    CameraMount,
    Named,
    Placement,
    Stateful,
    read_settings,
)

Parameters = dict[str, dict[str, Any]]
"""Parameter values by name, by node."""

_SHIPPED = Path(ridley.__file__).with_name("config")
RVIZ_FILE = _SHIPPED / "ridley.rviz"
_OWN_FILES = ("sim", "yard")
_SECTION = "ros__parameters"
_SHARED = {
    name
    for model in (Placement, BaseLink, CameraMount, Stateful, Named)
    for name in model.model_fields
}
_FILES = {
    "motion": ("map", "keep_out_mask"),
    "planner": ("skills", "adapter", "character"),
    "listener": ("character",),
}


def gather(
    launch: str, config: str | None, arguments: Mapping[str, object], namespace: str = ""
) -> Parameters:
    """A wrong argument is refused here. A wrong value in a file is for its node to refuse."""
    parameters: Parameters = {node: {} for node in NODE_SETTINGS}
    if robot_model := os.environ.get("TURTLEBOT3_MODEL"):
        _apply_arguments(parameters, {"robot_model": robot_model})
    _apply_file(
        parameters, _SHIPPED / f"{launch if launch in _OWN_FILES else 'robot'}.yaml", namespace
    )
    if config:
        _apply_file(parameters, Path(config).expanduser(), namespace)
    _apply_arguments(parameters, arguments)
    return parameters


def owners_knowledge(
    world: str, bounds: tuple[int, int, int, int], motion: Mapping[str, Any]
) -> dict[str, Any]:
    """What `motion` is told of a world: its extent and, if it is a Nav2 map, that map."""
    told: dict[str, Any] = {"bounds": motion.get("bounds") or list(bounds)}
    if str(motion.get("map", "auto")).lower() == "auto" and is_map_file(Path(world).expanduser()):
        told["map"] = world
    return told


def _apply_arguments(parameters: Parameters, arguments: Mapping[str, object]) -> None:
    for node, model in NODE_SETTINGS.items():
        given = {name: value for name, value in arguments.items() if name in model.model_fields}
        parameters[node] |= read_settings(model, given).model_dump(include=set(given))


def _apply_file(parameters: Parameters, path: Path, namespace: str) -> None:
    sections = _sections(read_yaml(path, dict[str, Any]), "", path)
    given: Parameters = {node: {} for node in parameters}
    # As in ROS, a node's own section outranks a wildcard's.
    for pattern in sorted(sections, key=lambda pattern: not pattern.endswith("*")):
        reached = [node for node in parameters if _reaches(pattern, namespace, node)]
        _refuse_misplaced(pattern, sections[pattern], reached, path)
        for node in reached:
            given[node] |= sections[pattern]
    for node, names in _FILES.items():
        for name in names:
            # People keep a file beside the config that names it, and launch from anywhere.
            if (beside := path.parent / str(given[node].get(name, ""))).is_file():
                given[node][name] = str(beside.absolute())
    # Nodes must agree on these, so a value for one is the default for the others.
    shared = {
        name: value
        for values in given.values()
        for name, value in values.items()
        if name in _SHARED
    }
    for node, model in NODE_SETTINGS.items():
        borrowed = {name: value for name, value in shared.items() if name in model.model_fields}
        parameters[node] |= borrowed | given[node]


def _sections(content: Any, prefix: str, path: Path) -> Parameters:
    """Flattens nested namespaces into `/namespace/node` patterns."""
    if not isinstance(content, dict) or prefix.count("/") > 16:
        raise RidleyError(
            f"{path}: `{prefix.lstrip('/')}` must stand under `NODE:` and `{_SECTION}:`"
        )
    sections: Parameters = {}
    for key, value in content.items():
        if key != _SECTION:
            sections |= _sections(value, f"{prefix}/{str(key).strip('/')}", path)
        elif prefix and isinstance(value, dict | None):
            sections[prefix] = value or {}
        else:
            raise RidleyError(f"{path}: `{_SECTION}:` must hold names and values, under `NODE:`")
    return sections


def _reaches(pattern: str, namespace: str, node: str) -> bool:
    """A bare node name reaches it in any namespace, so one file serves several robots."""
    full_name = f"/{namespace}/{node}" if namespace else f"/{node}"
    return pattern in (f"/{node}", f"/**/{node}") or fnmatch.fnmatchcase(full_name, pattern)


def _refuse_misplaced(
    pattern: str, values: Mapping[str, Any], reached: list[str], path: Path
) -> None:
    """The mistakes that no node would notice, or that every node would report."""
    node = pattern.rpartition("/")[2]
    if not reached:
        # Other programs' sections may share the file, so only a near miss is an error.
        if node not in NODE_SETTINGS and difflib.get_close_matches(
            node.lower(), NODE_SETTINGS, cutoff=0.8
        ):
            raise RidleyError(f"{path}: {unknown('node', node, NODE_SETTINGS)}")
        return
    for name in map(str, values):
        owners = [owner for owner, model in NODE_SETTINGS.items() if name in model.model_fields]
        if owners and not set(owners) & set(reached):
            raise RidleyError(f"{path}: {name} is a parameter of {owners[0]}, and not of {node}")
        if len(reached) > 1 and name not in PARAMETER_NAMES:
            raise RidleyError(f"{path}: {unknown('parameter', name, PARAMETER_NAMES)}")
