"""Money at the table: cutting chips, buy-ins, change, colour-ups, tokes and fills."""
