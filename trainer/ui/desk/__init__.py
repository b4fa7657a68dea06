"""The trainer's desk: the class, the roster, exams, sittings and files."""
