"""A chase, run a thousand times over."""
