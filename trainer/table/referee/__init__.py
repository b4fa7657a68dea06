"""The referee, who watches a round's acts and names each fault."""
