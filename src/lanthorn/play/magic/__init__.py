"""Magic points, spells and tomes, under either rule set."""
