"""One widget for each kind of answer, shared by all games."""
