"""Thin ROS 2 nodes. The only package that imports ROS."""

import os

# The arrays here are small, and NumPy's spare threads would only spin beside the control loop.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
