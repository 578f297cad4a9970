"""Mechanics of the 7th edition, on which the Basic Rules lean."""
