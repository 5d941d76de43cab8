"""From a pose to be reached, or a list of moves, to safe wheel speeds."""
