"""The theme, and the widgets that every screen is made from."""
