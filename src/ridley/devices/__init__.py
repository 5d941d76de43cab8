"""Cameras and voices."""
