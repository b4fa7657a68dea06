"""Playing: a drill, a lesson, and the results and misses that follow."""
