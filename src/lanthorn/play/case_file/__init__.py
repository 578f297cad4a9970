"""The case file: the people, places and clues that each seat knows of, and the party's board."""
