"""All that reads what an earlier release stored. Nothing else knows an earlier format."""
