"""The kinds of room that the eyes and the common sense both speak of."""

ROOMS = (
    *("kitchen", "bathroom", "bedroom", "living room", "dining room", "office", "hall"),
    *("store room", "garage", "laundry room", "garden"),
)
