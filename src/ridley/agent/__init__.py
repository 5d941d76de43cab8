"""The planner: a model chooses skills, and code carries them out and judges them."""
