"""What lies on which spot of the felt, and where the spots are. Nothing here draws."""
