"""The real window under a script, for `screenshot`, `self-test`, the tests and the manual."""
