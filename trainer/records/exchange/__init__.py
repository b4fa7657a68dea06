"""The class and results files that go between computers."""
