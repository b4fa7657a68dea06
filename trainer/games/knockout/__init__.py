"""Knockout 52."""
