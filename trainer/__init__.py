"""Dealer Trainer: casino dealer drills, graded by an exact solver."""

__version__ = "0.1.0"
