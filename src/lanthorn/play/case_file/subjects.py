"""Whom a seat has met, where it has been and what it has found.

All of it is read from the log as that seat was told it. So nothing that was secret, withdrawn or undone gets in, and
each goes by the name that the seat knows.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Literal

from lanthorn.play.characters.masks import CharacterUnmasked
from lanthorn.play.characters.roster import CharacterEntered
from lanthorn.play.journal.handouts import Handout, HandoutRevealed
from lanthorn.play.scenes.scene import Scene, SceneOpened
from lanthorn.play.talk import Said
from lanthorn.table import KEEPER_ONLY, Character, Entry, Seat, Table
from lanthorn.table.seat import KEEPER
from lanthorn.table.viewpoint import seen_from
from lanthorn.value import Value

SubjectKind = Literal["person", "place", "clue"]

TELLING = (SceneOpened, HandoutRevealed, CharacterEntered, CharacterUnmasked, Said)
"""The only events that anything is learnt from."""

_COPY_NUMBER = re.compile(r" \d+$")
"""Cultist 2 is not listed beside Cultist."""


class Subject(Value):
    kind: SubjectKind
    id: str
    """A scene's or a handout's. A person may have no sheet, and has one that is made from their name."""
    name: str
    entry: str
    """Where it first came up."""
    last: str
    """Where it last did."""
    place: str = ""
    """The scene in which a person or a clue first came up."""
    known_as: str = ""
    """What a person went by before they were unmasked."""


def subjects_in(table: Table, seat: Seat, entries: Iterable[Entry]) -> list[Subject]:
    """From some of the entries that a seat reads, oldest first, and in the order in which they came up."""
    table = seen_from(table, seat)
    found: dict[str, Subject] = {}
    not_met = {table.find(Seat, KEEPER).name, *(each.name for each in table.all(Character) if each.is_investigator)}
    place = ""
    for entry in (each for each in entries if not each.undone):
        if isinstance(entry.event, CharacterEntered) and entry.event.player:
            not_met.add(entry.event.name)
        elif isinstance(entry.event, CharacterUnmasked):
            found = _unmasking(table, found, entry.event)
        for kind, subject_id, name in _named_in(table, seat, entry):
            if known := found.get(subject_id):
                found[subject_id] = known.but(name=name, last=entry.id)
            elif kind == "place":
                found[subject_id] = Subject(kind, subject_id, name, entry.id, entry.id)
            elif kind == "clue" or not (name in not_met or person_id(table, _COPY_NUMBER.sub("", name)) in found):
                found[subject_id] = Subject(kind, subject_id, name, entry.id, entry.id, place)
            place = name if kind == "place" else place
    return list(found.values())


def person_id(table: Table, name: str) -> str:
    return table.id_for(f"person {name}")  # plain: a key


def sheet_of(table: Table, seat: Seat, name: str) -> Character | None:
    """The NPC whom a seat knows by a name."""
    named = (each for each in table.all(Character) if each.name == name and not each.is_investigator)
    return next((each for each in named if table.knows(seat, each)), None)


def _unmasking(table: Table, found: dict[str, Subject], event: CharacterUnmasked) -> dict[str, Subject]:
    """The mask and the face are one person, who came up when the first of them did."""
    mask, face = person_id(table, event.known_as), person_id(table, event.name)
    merged: dict[str, Subject] = {}
    for key, subject in found.items():
        if key in (mask, face):
            merged.setdefault(face, subject.but(id=face, known_as=event.known_as))
        else:
            merged[key] = subject
    return merged


def _named_in(table: Table, seat: Seat, entry: Entry) -> Iterator[tuple[SubjectKind, str, str]]:
    names: Iterable[str] = ()
    match entry.event:
        case SceneOpened(scene=scene_id, title=told):
            scene = table.get(Scene, scene_id)
            if title := scene.title if scene and scene.is_known_to(seat) else told:
                yield "place", scene_id, title
        case HandoutRevealed(handout=handout_id):
            if (handout := table.get(Handout, handout_id)) and handout.audience.includes(seat):
                yield "clue", handout.id, handout.title
        case CharacterEntered(name=name, player=None, hidden=False, to_keeper=False):
            names = [name]
        case CharacterUnmasked(name=name) if entry.audience != KEEPER_ONLY:
            names = [name]
        case Said(speaker=name, voice="speech" | "action") if name and entry.author == KEEPER:
            names = [name]
    yield from (("person", person_id(table, name), name) for name in names)
