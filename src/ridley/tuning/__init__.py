"""Builds the planner's LoRA adapter."""
