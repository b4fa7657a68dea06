"""A run of a drill: its modes, attempts and results; lessons; exams."""
