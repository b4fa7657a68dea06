"""The way to an audition: a game's path, today's practice, and the trainee's plan."""
