"""Sittings, auditions, the trainer's acts, and who is signed off."""
