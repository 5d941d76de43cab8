"""Frames in, scenes out."""
