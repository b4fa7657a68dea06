"""The trainer's desk: the class, the roster and files."""
