"""The robot's own life between goals."""
