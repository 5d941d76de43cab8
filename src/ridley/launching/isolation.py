"""An environment that reaches no other machine, and neither this one's robot nor its memory."""

import atexit
import os
import random
import shutil
import tempfile

# Well clear of 0 and of the Turtlebot3's 30, and of the ports that Linux hands out.
_PRIVATE_DOMAINS = range(215, 233)
_REACHING_OUT = (
    "ROS_STATIC_PEERS",
    "ROS_DISCOVERY_SERVER",
    "FASTRTPS_DEFAULT_PROFILES_FILE",
    "FASTDDS_DEFAULT_PROFILES_FILE",
    "CYCLONEDDS_URI",
)


def isolate() -> None:
    """Changes this process's environment, and so that of the nodes which it starts."""
    os.environ["XDG_STATE_HOME"] = state = tempfile.mkdtemp(prefix="ridley-state-")
    os.environ["ROS_LOG_DIR"] = f"{state}/log"
    atexit.register(shutil.rmtree, state, ignore_errors=True)
    taken = os.environ.get("ROS_DOMAIN_ID")
    for name in _REACHING_OUT:
        os.environ.pop(name, None)
    os.environ["ROS_DOMAIN_ID"] = random.choice(
        [d for d in map(str, _PRIVATE_DOMAINS) if d != taken]
    )
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
    if os.environ.get("ROS_DISTRO") == "humble":
        os.environ["ROS_LOCALHOST_ONLY"] = "1"
