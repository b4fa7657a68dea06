"""Where a trainee stands, and what they should practise next."""
