"""Choosing what goes into a chronicle."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from typing import Annotated

from msgspec import Meta

from lanthorn.language import _, joined, term, unstopped
from lanthorn.narration import Line
from lanthorn.play.clock import SessionEnded, clock
from lanthorn.play.journal import Handout
from lanthorn.play.scenes import Scene
from lanthorn.play.scenes.feature import picture_for
from lanthorn.play.seats import Seated
from lanthorn.play.setup import Reconfigured
from lanthorn.play.talk import Withdrawn
from lanthorn.play.undo import Undone
from lanthorn.refusal import Refusal
from lanthorn.scenario.passages import pictures_in
from lanthorn.table import Character, Entry, History, Seat, Table
from lanthorn.table.log import log_item
from lanthorn.value import Value

ANY_PLAYER = Seat("any-player", "")
"""A reader who knows only what the whole table does."""

_PRIVACY = {None: "", "secret": _("Keeper only"), "private": _("In private")}


class ChronicleOptions(Value, omit_defaults=True):
    session: Annotated[int, Meta(ge=1)] | None = None
    """None for all of them."""
    talk: bool = False
    """Table talk, and the comings and goings of the players."""
    dice: bool = True
    """Rolls, and the bookkeeping that follows from them."""
    secrets: bool = True
    """What its reader knows and the rest of the table does not."""
    utc_offset: Annotated[int, Meta(ge=-24 * 60, le=24 * 60)] = 0
    """The reader's, in minutes, so that an evening's play has that evening's date."""


class ChronicleItem(Value):
    line: Line
    privacy: str
    handout: Handout | None = None
    picture: str | None = None

    def pictures(self) -> Iterator[str]:
        return pictures_in(self.handout.blocks) if self.handout else filter(None, [self.picture])


class Chapter(Value):
    session: int
    day: date
    moments: list[ChronicleItem]

    @property
    def title(self) -> str:
        return _("Session {number}", number=self.session)


class Chronicle(Value):
    title: str
    copy: str
    """Whose it is, in words."""
    cast: list[tuple[str, str]]
    """Each investigator's name, and who they are."""
    chapters: list[Chapter]
    pictures: set[str]
    """The names of those that it shows."""


def reader_of(seat: Seat, contents: ChronicleOptions) -> Seat:
    return seat if contents.secrets else ANY_PLAYER


def chronicle(table: Table, history: History, seat: Seat, contents: ChronicleOptions) -> Chronicle:
    """Reads the whole log: call it off the event loop."""
    if contents.session and contents.session > (latest := clock(table).session):
        fault = _(
            "There is no session {asked}: the table is in session {latest}.", asked=contents.session, latest=latest
        )
        raise Refusal(fault, "not-found")
    reader = reader_of(seat, contents)
    shown: set[str | None] = set()
    chapters = []
    for number, entries in enumerate(_sessions(history, reader), 1):
        if contents.session in (None, number):
            moments = [_moment(table, reader, entry, shown) for entry in entries if _is_wanted(entry, contents)]
            if moments:
                day = datetime.fromtimestamp(entries[0].at, UTC) + timedelta(minutes=contents.utc_offset)
                chapters.append(Chapter(number, day.date(), moments))
    copy = _("As the whole table knows it") if reader == ANY_PLAYER else _("{name}’s copy", name=reader.name)
    cast = [_introduced(table, each) for each in table.all(Character) if each.is_investigator]
    pictures = {name for chapter in chapters for moment in chapter.moments for name in moment.pictures()}
    return Chronicle(table.info.name, copy, cast, chapters, pictures)


def _sessions(history: History, reader: Seat) -> list[list[Entry]]:
    """What was undone or withdrawn never happened."""
    sessions: list[list[Entry]] = [[]]
    for entry in reversed(list(history.entries())):
        if entry.undone or isinstance(entry.event, Undone | Withdrawn) or not entry.audience.includes(reader):
            continue
        if isinstance(entry.event, SessionEnded):
            sessions.append([])
        else:
            sessions[-1].append(entry)
    return sessions


def _is_wanted(entry: Entry, contents: ChronicleOptions) -> bool:
    line = entry.event.words()
    if line.style == "talk" or isinstance(entry.event, Seated | Reconfigured):
        return contents.talk
    return contents.dice or bool(line.about) or line.style not in ("roll", "note")


def _moment(table: Table, reader: Seat, entry: Entry, shown: set[str | None]) -> ChronicleItem:
    """A handout or a scene's picture is printed where it first comes up, if the reader still has it."""
    item = log_item(entry)
    moment, about = ChronicleItem(item.line, _PRIVACY[item.privacy]), item.line.about
    again = about in shown
    shown.add(about)
    if (handout := table.get(Handout, about)) and handout.audience.includes(reader):
        named = item.line.but(text=_("{line}: “{title}”.", line=unstopped(item.line.text), title=handout.title))
        return moment.but(line=named) if again else moment.but(handout=handout)
    scene = None if again else table.get(Scene, about)
    return moment.but(picture=picture_for(table, scene, reader)) if scene else moment


def _introduced(table: Table, character: Character) -> tuple[str, str]:
    player = table.get(Seat, character.player)
    played = _("played by {name}", name=player.name) if player else ""
    return character.name, joined(", ", (term(character.sheet.occupation), played))
