"""Which nodes a launch starts, and with which parameters."""
