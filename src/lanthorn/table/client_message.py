"""Anything that a client sends to a table."""

from typing import ClassVar

from lanthorn.table.inputs import Ids
from lanthorn.value import Value


class ClientMessage(Value, tag_field="type"):
    """The base of commands, queries and gestures."""

    for_players: ClassVar[bool] = False
    """Everything is the Keeper's alone until it says otherwise."""
    for_screen: ClassVar[bool] = False
    """The shared screen only watches, but for these."""
    from_server: ClassVar[bool] = False
    """Made by a route that has done its own checks, and never read from a browser."""


class OpenViews(ClientMessage, tag="open-views"):
    """The sheets and maps that a browser is showing, by id. It is sent their views until it says otherwise."""

    ids: Ids

    for_players = True
