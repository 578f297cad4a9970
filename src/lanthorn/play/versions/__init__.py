"""Second versions: a scene, a passage or a handout as some investigators are made to see it."""
