"""ROS namespaces as people type them."""

import re

from ridley.contract.errors import RidleyError


def checked_namespace(namespace: str, kind: str = "namespace") -> str:
    namespace = namespace.strip().strip("/")
    if namespace and not all(
        re.fullmatch(r"[A-Za-z_]\w*", part, re.ASCII) for part in namespace.split("/")
    ):
        raise RidleyError(
            f"wrong {kind} {namespace!r}: use a letter, then letters, digits and underscores"
        )
    return namespace
