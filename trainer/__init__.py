"""Dealer Trainer: casino dealer drills, graded by an exact solver."""

__version__ = "0.3.0"
