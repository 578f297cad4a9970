"""The whole game: features composed into presets, and the names by which its data is read back."""
