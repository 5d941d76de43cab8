"""Reads the YAML files that users write."""

from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from ridley.contract.errors import RidleyError, explain

MAX_YAML_BYTES = 1_000_000

T = TypeVar("T")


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
