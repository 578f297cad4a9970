"""Lanthorn, a self-hosted table for Call of Cthulhu. Only the names in `__all__` are public."""

from lanthorn.refusal import Refusal

__all__ = ["Refusal"]
