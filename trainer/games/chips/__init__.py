"""Money at the table, as drills and lessons for any game."""
