"""The chronicle: the story as one seat may know it, to keep."""
