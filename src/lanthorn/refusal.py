"""How Lanthorn says no."""

from lanthorn.language import _
from lanthorn.text import visible


class Refusal(Exception):
    """Something asked for cannot be done, and nothing has changed.

    The message is for the person who asked, in words they can act on. `code` is a stable name for programs.
    """

    def __init__(self, message: str, code: str = "refused") -> None:
        super().__init__(message)
        self.code = code


def excerpt(text: str, length: int = 40) -> str:
    """Quote what somebody typed, short enough for a message and with no control characters."""
    shown = visible(text[:length], " ")
    return _("“{text}”", text=f"{shown}…" if len(text) > length else shown)
