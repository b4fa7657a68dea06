"""What a drill, a question and an answer are. Nothing here draws or names a game."""
