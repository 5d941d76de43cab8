"""Ridley: a mind for a small robot, on the robot's own computer."""
