"""The `.st` line of the dice bots. The chat box and the import dialog read it with the same `read_st`."""

from lanthorn.importers.st.entries import RepeatedValue, StEntry, StLine
from lanthorn.importers.st.line import read_st
from lanthorn.importers.st.writing import write_st

__all__ = ["RepeatedValue", "StEntry", "StLine", "read_st", "write_st"]
