"""Measurements with real models, judged on the simulator's truth."""
