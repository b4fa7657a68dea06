"""A staff list, from its bytes to the dealers that it adds."""
