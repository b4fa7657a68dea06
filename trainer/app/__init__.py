"""The use cases and the long jobs, without Qt. The window and the commands both call these."""
