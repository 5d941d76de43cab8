"""The whole robot in one process, on a simulated clock, without ROS."""
