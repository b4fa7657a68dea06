"""The `dealer-trainer` command."""
