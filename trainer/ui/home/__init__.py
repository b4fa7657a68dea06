"""The home screen, and the ways out of it."""
