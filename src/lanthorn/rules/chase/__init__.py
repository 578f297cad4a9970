"""Chases: a track, those who run along it, and the steps that they take."""
