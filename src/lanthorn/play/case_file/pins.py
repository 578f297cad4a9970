"""What is on the party's board, and who sees each thing.

Every pin and thread is a record of its own, so two people's changes never overwrite one another. A pin holds no words
but a question's: each seat is shown the person, place or clue as it knows them, and nothing if it does not.
"""

from typing import Literal

from lanthorn.play.case_file.subjects import SubjectKind
from lanthorn.play.journal.handouts import Handout
from lanthorn.play.scenes.scene import Scene
from lanthorn.table import Audience, Character, Record, Seat, Table
from lanthorn.value import Value

BOARD = "board"
"""What a page opens, to be sent the pins and threads."""

PinKind = SubjectKind | Literal["question"]


class Pin(Record, tag="pin"):
    kind: PinKind
    x: int
    y: int
    subject: str = ""
    text: str = ""
    """A question, or the name by which a person came up."""
    character: str | None = None
    """That person's sheet, if they have one."""
    told: dict[str, Audience] = {}
    """The entries that named that person, and who read them. By these they stay pinned when their sheet is gone."""
    group: tuple[str, ...] = ()
    """The seats that a clue was shown to when it was pinned, if the party was split."""

    undoable = False


class Thread(Record, tag="thread"):
    ends: tuple[str, str]
    label: str

    undoable = False


def _is_shared(handout: Handout, pin: Pin, seat: Seat) -> bool:
    """With the whole party, or with this seat's group, and not since undone."""
    with_group = pin.group and (seat.is_keeper or seat.id in pin.group)
    return handout.audience.players or bool(with_group and set(pin.group) <= set(handout.audience.seats))


def pinned_as(table: Table, pin: Pin, seat: Seat) -> str | None:
    """What a seat reads on a pin. None if it does not see it."""
    match pin.kind:
        case "clue":
            handout = table.get(Handout, pin.subject)
            return handout.title if handout and _is_shared(handout, pin, seat) else None
        case "place":
            scene = table.get(Scene, pin.subject)
            return scene.title if scene and scene.shown and scene.is_known_to(seat) else None
        case "person":
            character = table.get(Character, pin.character)
            if character and character.is_seen and table.knows(seat, character):
                return character.name
            return pin.text if any(each.includes(seat) for each in pin.told.values()) else None
    return pin.text


def seen_pin(table: Table, seat: Seat, pin_id: str) -> Pin | None:
    pin = table.get(Pin, pin_id)
    return pin if pin and pinned_as(table, pin, seat) is not None else None


class PinView(Value):
    id: str
    kind: PinKind
    x: int
    y: int
    subject: str
    text: str
    character: str | None


def show_pin(table: Table, pin: Pin, seat: Seat) -> PinView | None:
    if (text := pinned_as(table, pin, seat)) is None:
        return None
    character = table.get(Character, pin.character)
    known = character.id if character and table.knows(seat, character) else None
    return PinView(pin.id, pin.kind, pin.x, pin.y, pin.subject, text, known)


class ThreadView(Value):
    id: str
    ends: tuple[str, str]
    label: str


def show_thread(table: Table, thread: Thread, seat: Seat) -> ThreadView | None:
    seen = all(seen_pin(table, seat, end) for end in thread.ends)
    return ThreadView(thread.id, thread.ends, thread.label) if seen else None
