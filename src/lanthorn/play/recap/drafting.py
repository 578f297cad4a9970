"""Putting a session into words: a part that the whole table shares, and a part for each player."""

import re
from collections.abc import Iterator

from lanthorn.language import _, joined, listed
from lanthorn.play.case_file.subjects import Subject, SubjectKind, subjects_in
from lanthorn.play.characters.roster import CharacterEntered
from lanthorn.play.journal import Handout
from lanthorn.play.recap.costs import costs_in
from lanthorn.play.recap.sessions import PlayedSession
from lanthorn.play.scenes.scene import Scene, SceneDescribed
from lanthorn.play.talk import Said, Whispered
from lanthorn.table import Character, Entry, Seat, Table
from lanthorn.table.seat import ANY_PLAYER, KEEPER

MOST_NAMED = 30
"""Of each kind."""
MOST_QUOTED = 6
_LONGEST_QUOTE = 200


class RecapDraft:
    def __init__(self, table: Table, session: PlayedSession) -> None:
        self._table, self._session = table, session
        public = session.read_by(ANY_PLAYER)
        entered = (entry.event for entry in public if isinstance(entry.event, CharacterEntered))
        self._investigators = {each.name for each in table.all(Character) if each.is_investigator}
        self._investigators |= {event.name for event in entered if event.player}
        self._subjects = subjects_in(table, ANY_PLAYER, public)
        self._costs = costs_in((entry.event for entry in public), self._investigators)

    def shared(self, seat: Seat) -> str:
        """What everyone was told, by the names that this seat has for it."""
        known = self._known_to(seat)
        names = _names([known[each.id] for each in self._subjects if each.id in known])
        lines = (
            names["place"] and _("Where they went: {places}.", places=names["place"]),
            names["person"] and _("Whom they met: {people}.", people=names["person"]),
            names["clue"] and _("What they found: {clues}.", clues=names["clue"]),
            _cost(self._costs),
        )
        return joined("\n", lines)

    def own(self, seat: Seat) -> str:
        """What a player was told, and the whole table was not."""
        shared = {each.id for each in self._subjects}
        names = _names([each for each in self._known_to(seat).values() if each.id not in shared])
        private = [entry for entry in self._session.read_by(seat) if not entry.audience.players]
        costs = costs_in((entry.event for entry in private), self._investigators)
        lines = (
            names["place"] and _("Where you went: {places}.", places=names["place"]),
            names["person"] and _("Whom you met: {people}.", people=names["person"]),
            names["clue"] and _("What you found: {clues}.", clues=names["clue"]),
            *(_("You were told: “{words}”", words=words) for words in [*_confided(private)][-MOST_QUOTED:]),
            _cost([each for each in costs if each not in self._costs]),
        )
        return joined("\n", lines)

    def as_believed(self, text: str, titles: dict[str, str], seat: Seat) -> str:
        """The Keeper writes by the true titles. Whoever has a second version of one reads its title instead."""
        known = self._known_to(seat)
        others = {each.name: known[each.id].name for each in self._subjects if each.id in known}
        others |= {title: believed for key, title in titles.items() if (believed := self._title_of(key, seat))}
        if all(title == believed for title, believed in others.items()):
            return text
        choices = "|".join(map(re.escape, sorted(others, key=len, reverse=True)))
        return re.sub(f"(?<![A-Za-z])(?:{choices})(?![A-Za-z])", lambda found: others[found[0]], text)

    def _title_of(self, record_id: str, seat: Seat) -> str:
        if (scene := self._table.get(Scene, record_id)) and scene.is_known_to(seat):
            return scene.title
        handout = self._table.get(Handout, record_id)
        return handout.title if handout and handout.audience.includes(seat) else ""

    def _known_to(self, seat: Seat) -> dict[str, Subject]:
        subjects = self._subjects if seat.is_keeper else subjects_in(self._table, seat, self._session.read_by(seat))
        return {each.id: each for each in subjects}


def _names(subjects: list[Subject]) -> dict[SubjectKind, str]:
    def named(kind: SubjectKind) -> str:
        names = [*dict.fromkeys(each.name for each in subjects if each.kind == kind)]
        shown = [name if kind == "person" else _("“{title}”", title=name) for name in names[:MOST_NAMED]]
        return listed([*shown, _("others", context="ends a list")] if names[MOST_NAMED:] else shown)

    return {"place": named("place"), "person": named("person"), "clue": named("clue")}


def _cost(sentences: list[str]) -> str:
    return _("What it cost: {losses}", losses=joined(" ", sentences)) if sentences else ""


def _confided(private: list[Entry]) -> Iterator[str]:
    """The Keeper's whispers, and passages for chosen players. All that a group hears would be too much to quote."""
    for entry in private:
        match entry.event:
            case Whispered(text=text) if entry.author == KEEPER:
                yield _clipped(text)
            case Said(text=text, voice="narration") | SceneDescribed(text=text) if entry.audience.group is None:
                yield _clipped(text)


def _clipped(text: str) -> str:
    words = " ".join(text.split())
    return words if len(words) <= _LONGEST_QUOTE else f"{words[:_LONGEST_QUOTE].rstrip()}…"
