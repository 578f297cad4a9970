"""One search over all that a seat may know."""
