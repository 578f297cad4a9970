"""The story's date, and the things that are set to happen."""
