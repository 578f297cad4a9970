"""Whom a seat has met, where it has been and what it has found.

All of it is read from the log as that seat was told it. So nothing that was secret, withdrawn or undone gets in, and
each goes by the name that the seat knows.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Literal

from lanthorn.play.characters.roster import CharacterEntered
from lanthorn.play.journal.handouts import Handout, HandoutRevealed
from lanthorn.play.scenes.scene import SceneOpened
from lanthorn.play.talk import Said
from lanthorn.table import Character, Entry, Seat, Table
from lanthorn.table.seat import KEEPER
from lanthorn.value import Value

SubjectKind = Literal["person", "place", "clue"]

_COPY_NUMBER = re.compile(r" \d+$")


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


def subjects_in(table: Table, seat: Seat, entries: Iterable[Entry]) -> list[Subject]:
    """From some of the entries that a seat reads, oldest first, and in the order in which they came up."""
    found: dict[str, Subject] = {}
    playing = {each.name for each in table.all(Character) if each.is_investigator}
    place = ""
    for entry in entries:
        if entry.undone:
            continue
        if isinstance(entry.event, CharacterEntered) and entry.event.player:
            playing.add(entry.event.name)
        for kind, subject_id, name in _named_in(table, seat, entry):
            if kind == "person" and (name in playing or person_id(table, _COPY_NUMBER.sub("", name)) in found):
                subject_id = person_id(table, _COPY_NUMBER.sub("", name))
                if known := found.get(subject_id):
                    found[subject_id] = known.but(last=entry.id)
            elif known := found.get(subject_id):
                found[subject_id] = known.but(name=name, last=entry.id)
            else:
                found[subject_id] = Subject(
                    kind, subject_id, name, entry.id, entry.id, "" if kind == "place" else place
                )
            if kind == "place":
                place = name
    return list(found.values())


def person_id(table: Table, name: str) -> str:
    return table.id_for(f"person {name}")  # plain: a key


def _named_in(table: Table, seat: Seat, entry: Entry) -> Iterator[tuple[SubjectKind, str, str]]:
    match entry.event:
        case SceneOpened(scene, title) if title:
            yield "place", scene, title
        case HandoutRevealed(handout_id):
            if (handout := table.get(Handout, handout_id)) and handout.audience.includes(seat):
                yield "clue", handout.id, handout.title
        case CharacterEntered(name, player=None, hidden=False, to_keeper=False):
            yield "person", person_id(table, name), name
        case Said(speaker, voice="speech" | "action") if entry.author == KEEPER:
            if speaker and speaker != table.find(Seat, KEEPER).name:
                yield "person", person_id(table, speaker), speaker
