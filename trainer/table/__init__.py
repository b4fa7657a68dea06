"""A live table: its state, the acts that change it, its players and its referee."""
