"""The window. It shows a question and hands back an answer."""
