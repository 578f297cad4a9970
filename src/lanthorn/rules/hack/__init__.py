"""Mechanics of the CoC Hack."""
