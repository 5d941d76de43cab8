"""The launches and their arguments. `ros2 launch` imports this, so it needs only the stdlib."""

_BODY = ("motion", "watchdog", "camera", "voice")
_BRAIN = ("planner", "describer", "memory", "listener", "dashboard")

LAUNCHES = {
    "sim": ("sim", *_BODY, *_BRAIN),
    "robot": _BODY + _BRAIN,
    "yard": ("motion", "camera", "voice", *_BRAIN),
    "body": _BODY,
    "brain": _BRAIN,
}

ARGUMENTS = {
    "namespace": "Puts every node and topic under this name, for a second robot.",
    "use_sim_time": "Follows `/clock`: true or false.",
    "robot_model": "`burger` or `waffle`; by default from `TURTLEBOT3_MODEL`.",
    "config": "A ROS parameter file.",
    "world": "`grid`, `home`, `odd-home`, a world file, or a Nav2 map's YAML.",
    "map": "A Nav2 map's YAML to start from, or `none`. By default `world`, or the `map` topic.",
    "state_dir": "Where the memory, the maps, a held `stop` and the leave to roam are kept.",
    "cmd_vel": "Another topic for the velocities, such as an input of `twist_mux`. Not for `sim`.",
    "seed": "Lays out the simulated home.",
    "cell_size": "The width of a cell, in metres.",
    "start_x": "The cell where the robot stands: x.",
    "start_y": "The cell where the robot stands: y.",
    "start_heading": "The way that it faces: a compass point.",
    "camera": "An index, a device, a video file, a topic, or `none`.",
    "voice": "`accent`, `dectalk`, `emic2`, `speaker` or `none`.",
    "voice_port": "The speech box's serial port.",
    "arduino_port": "The serial port of the Arduino that turns the `yard` robot.",
    "character": "Who it is between goals: `thistle`, `bellamy`, a file, or `none`.",
    "microphone": "An ALSA device such as `default`, a sound file, or `none`.",
    "rviz": "Opens RViz: true or false.",
    "dashboard_port": "The dashboard's port, or 0 for none.",
}
