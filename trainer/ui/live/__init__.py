"""The live table: it draws a table's state, and hands back an act."""
