"""Exams: choosing, sitting and editing one, and the sittings on record."""
