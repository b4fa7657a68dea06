"""Draws a scene: cloth, cards and chips."""
