"""Vegas Three Card Rummy."""
