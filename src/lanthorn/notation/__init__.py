"""Roll lines as players type them for other dice bots. `read_line` parses, `rolling` rolls and `describe` words."""

from lanthorn.notation.reader import read_line, read_roll

__all__ = ["read_line", "read_roll"]
