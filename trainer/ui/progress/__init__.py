"""A trainee's progress."""
