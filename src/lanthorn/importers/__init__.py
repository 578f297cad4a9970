"""Characters from other tools and from books. `reading.read_characters` works out the format."""
