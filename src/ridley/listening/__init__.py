"""Sound in, goals out."""
