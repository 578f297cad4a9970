"""Who goes first, who hits and how hard."""
