"""Searches a home for a thing or a room, by the map and by a few glances."""
