"""What a drill is, and how a run of one goes. Nothing here draws or names a game."""
