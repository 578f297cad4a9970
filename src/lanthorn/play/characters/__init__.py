"""Investigators and NPCs: who is in the story, who plays them, and their sheets."""
