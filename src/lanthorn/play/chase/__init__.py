"""Chases at the table. A chase is a fight on a track: it has the fight's order, rounds and attacks."""
