"""Anything that a client sends to a table."""

from typing import ClassVar

from lanthorn.value import Value


class ClientMessage(Value, tag_field="type"):
    """The base of commands, queries and gestures."""

    for_players: ClassVar[bool] = False
    """Everything is the Keeper's alone until it says otherwise."""
    from_server: ClassVar[bool] = False
    """Made by a route that has done its own checks, and never read from a browser."""
