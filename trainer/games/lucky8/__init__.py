"""Lucky 8's."""
