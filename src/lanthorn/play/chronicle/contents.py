"""Choosing what goes into a chronicle."""

from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime, timedelta
from itertools import chain, groupby
from operator import itemgetter
from typing import Annotated

from msgspec import Meta

from lanthorn.language import _, joined, listed, term, unstopped
from lanthorn.narration import Line
from lanthorn.play.clock import clock
from lanthorn.play.clock.passing import SessionEnded
from lanthorn.play.journal import Handout
from lanthorn.play.recap.reading import Recap, recap_for
from lanthorn.play.recap.sessions import sessions_backwards
from lanthorn.play.retractions import stands
from lanthorn.play.scenes import Scene
from lanthorn.play.scenes.feature import picture_for
from lanthorn.play.seats.commands import Seated
from lanthorn.play.setup import Reconfigured
from lanthorn.play.versions.version import SecondVersion
from lanthorn.refusal import Refusal
from lanthorn.table import Character, Entry, History, Seat, Table
from lanthorn.table.log import log_item
from lanthorn.table.seat import ANY_PLAYER
from lanthorn.table.viewpoint import Deceives, Viewpoint, seen_from
from lanthorn.value import Value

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


class Chapter(Value):
    session: int
    day: date
    moments: Iterable[ChronicleItem]
    recap: Recap | None = None


def recap_parts(chapter: Chapter) -> Iterator[tuple[str, str]]:
    """Each with its heading."""
    if chapter.recap:
        parts = (_("In brief"), chapter.recap.shared), (_("What not everyone knows"), chapter.recap.own)
        yield from (part for part in parts if part[1])


def session_title(number: int) -> str:
    return _("Session {number}", number=number)


class Chronicle(Value):
    """The log is read as this is, so it can be gone through only once, and not on the event loop."""

    title: str
    copy: str
    """Whose it is, in words."""
    cast: list[tuple[str, str]]
    """Each investigator's name, and who they are."""
    sessions: Iterable[int]
    """Those that have a chapter."""
    chapters: Iterable[Chapter]


def reader_of(seat: Seat, contents: ChronicleOptions) -> Seat:
    return seat if contents.secrets else ANY_PLAYER


def chronicle(table: Table, history: History, seat: Seat, contents: ChronicleOptions) -> Chronicle:
    if contents.session and contents.session > (latest := clock(table).session):
        fault = _(
            "There is no session {asked}: the table is in session {latest}.", asked=contents.session, latest=latest
        )
        raise Refusal(fault, "not-found")
    reader = reader_of(seat, contents)
    # Whoever believes a second version takes it for what the whole table knows.
    deceit, seen = table.rules.part(Deceives), seen_from(table, reader)
    table = Viewpoint(None, seen.group, illusions=deceit.illusions(table, seat)).on(seen)
    copy = _("As the whole table knows it") if reader == ANY_PLAYER else _("{name}’s copy", name=reader.name)
    cast = [_introduced(table, each) for each in table.all(Character) if each.is_investigator]
    recaps = _recaps(table, history, seat, contents)
    sessions = (chapter.session for chapter in _chapters(table, history, seat, contents))
    chapters = (each.but(recap=recaps.get(each.session)) for each in _chapters(table, history, seat, contents))
    return Chronicle(table.info.name, copy, cast, sessions, chapters)


def _recaps(table: Table, history: History, seat: Seat, contents: ChronicleOptions) -> dict[int, Recap]:
    wanted = (each for each in sessions_backwards(table, history) if contents.session in (None, each.number))
    recaps = (recap_for(table, session, seat) for session in wanted)
    return {recap.session: recap if contents.secrets else recap.but(own="") for recap in recaps}


def _chapters(table: Table, history: History, seat: Seat, contents: ChronicleOptions) -> Iterator[Chapter]:
    reader = reader_of(seat, contents)
    shown: set[str | None] = set()
    for number, numbered in groupby(_by_session(table, history, reader), itemgetter(0)):
        if contents.session in (None, number):
            entries = (entry.read_by(seat) for _number, entry in numbered)
            opening = next(entries)
            day = datetime.fromtimestamp(opening.at, UTC) + timedelta(minutes=contents.utc_offset)
            wanted = (entry for entry in chain([opening], entries) if _is_wanted(entry, contents))
            moments = (moment for entry in wanted for moment in _moments(table, reader, entry, shown))
            if first := next(moments, None):
                yield Chapter(number, day.date(), chain([first], moments))
        if contents.session == number:
            return


def _by_session(table: Table, history: History, reader: Seat) -> Iterator[tuple[int, Entry]]:
    """What was undone, withdrawn or taken back never happened."""
    number = 1
    for entry in history.entries_after(None, reader):
        if not stands(table, reader, entry):
            continue
        if isinstance(entry.event, SessionEnded):
            number += 1
        else:
            yield number, entry


def _is_wanted(entry: Entry, contents: ChronicleOptions) -> bool:
    line = entry.event.words()
    if line.style == "talk" or isinstance(entry.event, Seated | Reconfigured):
        return contents.talk
    return contents.dice or bool(line.about) or line.style not in ("roll", "note")


def _moments(table: Table, reader: Seat, entry: Entry, shown: set[str | None]) -> Iterator[ChronicleItem]:
    """The Keeper's copy has a second version below its original."""
    original = entry.event.words().about or entry.id
    version = table.get(SecondVersion, original) if reader.is_keeper and original not in shown else None
    yield _moment(table, reader, entry, shown)
    if version and (names := [each.name for id_ in version.believers if (each := table.get(Character, id_))]):
        line = Line(joined("\n\n", (version.title, version.text)), "narration")
        yield ChronicleItem(line, _("Second version, for {names}", names=listed(names)), picture=version.picture)


def _moment(table: Table, reader: Seat, entry: Entry, shown: set[str | None]) -> ChronicleItem:
    """A handout or a scene's picture is printed where it first comes up, if the reader still has it."""
    item = log_item(entry)
    moment, about = ChronicleItem(item.line, item.group or _PRIVACY[item.privacy]), item.line.about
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
