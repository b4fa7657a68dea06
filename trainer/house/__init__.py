"""What a game offers, and a house's rules for it."""
