"""A paragraph as a row of words that know their roles. Every look along it is bounded, so reading stays linear."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lanthorn.scenario.live.vocabulary import ATOM, Role, endings, plain, subjects, vocabulary

_NONE: frozenset[Role] = frozenset()
_STOP: frozenset[Role] = frozenset({"stop"})
_EDGE: frozenset[Role] = frozenset({"stop", "line"})
_FIGURES: dict[str | None, frozenset[Role]] = {"dice": frozenset({"dice"}), "number": frozenset({"number"})}
_PIECE = re.compile(r"[a-zß]+|\S")
_FIGURE_OR_CAPITALS = re.compile(r"\d|[A-Z]{2}")
_SENTENCE_END = re.compile(r"[.!?](?<=[a-z]{4}.)|。")
"""Not after a short word, which may be an abbreviation."""
_REACH = 8

_Atom = tuple[str, int, int, frozenset[Role]]


class ProseToken(NamedTuple):
    start: int
    end: int
    roles: frozenset[Role]
    trait: str = ""


class ProseTokens:
    """Words are known by their places. Beyond either end lies a line break."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._tokens = list(_paragraph(text))
        self._roles = {place: token.roles for place, token in enumerate(self._tokens)}
        self._present = _EDGE.union(*set(self._roles.values()))

    def __getitem__(self, place: int) -> ProseToken:
        return self._tokens[place] if 0 <= place < len(self._tokens) else ProseToken(0, 0, _EDGE)

    def mentions(self, *roles: Role) -> bool:
        return not self._present.isdisjoint(roles)

    def places(self, *roles: Role) -> list[int]:
        if not self.mentions(*roles):
            return []
        return [place for place, held in self._roles.items() if not held.isdisjoint(roles)]

    def has(self, place: int, *roles: Role) -> bool:
        return not self._roles.get(place, _EDGE).isdisjoint(roles)

    def first(self, places: range, *roles: Role) -> int | None:
        if not self._present.isdisjoint(roles):
            for place in places:
                if not self._roles.get(place, _EDGE).isdisjoint(roles):
                    return place
        return None

    def among(self, places: range, *roles: Role) -> bool:
        return self.first(places, *roles) is not None

    def run(self, start: int, step: int, *roles: Role) -> range:
        """The places from `start`, going by `step`, of words that have one of these roles. Its `stop` has none."""
        place, limit = start, start + step * _REACH
        while place != limit and not self._roles.get(place, _EDGE).isdisjoint(roles):
            place += step
        return range(start, place, step)

    def until(self, start: int, step: int, *roles: Role, reach: int = 24) -> range:
        """The places from `start`, going by `step`, short of the sentence's end or a word with one of these roles."""
        place, limit, ends = start, start + step * reach, {"stop", *roles}
        while place != limit and ends.isdisjoint(self._roles.get(place, _EDGE)):
            place += step
        return range(start, place, step)

    def written(self, first: int, last: int | None = None) -> str:
        return self.text[self[first].start : self[first if last is None else last].end]

    def touch(self, place: int) -> bool:
        """Whether no space parts a word from the next."""
        return self[place].end == self[place + 1].start


def _paragraph(text: str) -> Iterator[ProseToken]:
    """Most sentences could not be live, which is far quicker to see than to read them. Each is just a stop."""
    letters, start = plain(text), 0
    for end in (*(stop.end() for stop in _SENTENCE_END.finditer(text)), len(text)):
        if _FIGURE_OR_CAPITALS.search(text, start, end) or _has_a_subject(letters[start:end]):
            yield from _sentence(text, list(_atoms(letters, start, end)))
        else:
            yield ProseToken(start, end, _STOP)
        start = end


def _has_a_subject(letters: str) -> bool:
    present, names = set(_PIECE.findall(letters)), subjects()
    if any(name <= present for word in names.keys() & present for name in names[word]):
        return True
    return any(map(letters.__contains__, endings()))


def _sentence(text: str, atoms: list[_Atom]) -> Iterator[ProseToken]:
    """At each point, the longest phrase that the vocabulary has."""
    known, place = vocabulary().longer, 0
    while place < len(atoms):
        word, start, end, roles = atoms[place]
        place += 1
        entry, ahead, trait = known.get(word), place, ""
        while entry:
            found = entry.roles
            if entry.in_capitals and text[start : atoms[ahead - 1][2]].isupper():
                found |= entry.in_capitals
            if found:
                place, end, roles, trait = ahead, atoms[ahead - 1][2], found, entry.trait
            ahead += ahead < len(atoms) and atoms[ahead][0] == "\n"  # A name may be broken over two lines.
            entry = entry.longer.get(atoms[ahead][0]) if ahead < len(atoms) else None
            ahead += 1
        yield ProseToken(start, end, roles, trait)


def _atoms(letters: str, start: int, end: int) -> Iterator[_Atom]:
    known, last_parts = vocabulary().longer, endings()
    for atom in ATOM.finditer(letters, start, end):
        word, (start, end) = atom[0], atom.span()
        if word.endswith(last_parts) and word not in known:
            ending = next(each for each in last_parts if word.endswith(each))
            stem, joint = word.removesuffix(ending), end - len(ending)
            yield stem if stem in known else stem.removesuffix("s"), start, joint, _NONE
            yield ending, joint, end, _NONE
        else:
            yield word, start, end, _FIGURES.get(atom.lastgroup, _NONE)
