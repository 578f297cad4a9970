"""What the server sends down a WebSocket. Internal: it ships with the page, and may change."""

import msgspec

from lanthorn.server.sharing.tunnel import TunnelStatus
from lanthorn.table import Gesture
from lanthorn.table.log import LogItem, LogPage
from lanthorn.table.view_tracker import Sections
from lanthorn.value import Value

SHUT_OUT = 4401
"""The close code for a token that opens no seat. The page does not try again."""
NOT_NOW = 1013
"""The close code for what may pass, with the reason in words if there is one. The page tries again."""
OLD_PAGE = 4426
"""The close code for a page of another release, which loads itself again."""


class Frame(Value, tag_field="type", omit_defaults=True):
    pass


class Undoable(Value):
    id: str
    label: str


class Snapshot(Frame, tag="whole"):
    """All that a seat has before it. Every connection starts with one, and a change of language brings another."""

    views: Sections
    log: LogPage
    undo: Undoable | None = None
    language: str = "en"


class Update(Frame, tag="update"):
    views: Sections = {}
    log: list[LogItem] = []
    amended: list[LogItem] = []
    undo: Undoable | msgspec.UnsetType | None = msgspec.UNSET
    done: str | None = None
    """The id of this seat's own command, which needs no `Reply` then."""


class Heartbeat(Frame, tag="heartbeat"):
    """The answer to an empty message. Browsers hide the protocol's own pings from a page."""


class ArchivedFrame(Frame, tag="archived"):
    """Follows the snapshot of an archived table, and comes whenever the host archives one or brings it back."""

    archived: bool


class Presence(Frame, tag="presence"):
    seats: list[str]


class TunnelFrame(Frame, tag="tunnel"):
    """For the Keeper, on connecting while the server is shared, and at every change."""

    status: TunnelStatus


class GestureFrame(Frame, tag="gestured"):
    seat: str
    gesture: Gesture


class Reply(Frame, tag="reply"):
    id: str
    error: str | None = None
    code: str | None = None
