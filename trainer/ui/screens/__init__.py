"""What all screens share, and the small ones: a question, help, settings, the PIN and who is training."""
