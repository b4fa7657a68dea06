"""Cards, money, pay tables and settlement: the words that every game shares."""
