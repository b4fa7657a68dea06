"""A shift at the live table, its stored record, and the one standard that judges it."""
