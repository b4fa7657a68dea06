"""The one SQLite file that keeps profiles, settings and every attempt."""
