"""A table as it stands."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from hashlib import blake2s
from typing import Any, TypeVar

from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.rules.presets import Preset
from lanthorn.table.audience import Audience
from lanthorn.table.character import Character
from lanthorn.table.groups import NOWHERE, REST, Attention, LastSeen, Split
from lanthorn.table.info import TABLE, Settings, TableInfo
from lanthorn.table.record import Change, Key, Record
from lanthorn.table.rule_set import RuleSet
from lanthorn.table.seat import Seat

R = TypeVar("R", bound=Record)
Shelves = dict[type[Record], dict[Any, Any]]

_EMPTY: dict[Any, Any] = {}


class Table:
    """Immutable: folding changes in gives a new table, which shares all that did not change."""

    info: TableInfo
    settings: Settings
    rules: RuleSet
    split: Split | None = None
    is_divided = False
    """Whether the party is split, or some of it has yet to see what happened while it was."""
    group = REST
    """The group in question. For a command it is where that takes place; for a view or a query, where the seat is."""

    def __init__(self, compose: Callable[[Preset, Settings], RuleSet]) -> None:
        self._compose = compose
        self._shelves: Shelves = {}

    def fold(self, changes: Iterable[Change]) -> Table:
        """Assign each change. No rule runs here, so a corrected rule never alters an old game."""
        table = Table(self._compose)
        table._start_from(self)
        for change in changes:
            table._assign(self, change.key, change.after)
        return table

    def _start_from(self, base: Table) -> None:
        self._compose, self._shelves = base._compose, base._shelves.copy()
        if TableInfo in base._shelves:
            self.info, self.settings, self.rules = base.info, base.settings, base.rules
        if base.is_divided:
            self.split, self.is_divided = base.split, True

    def _assign(self, base: Table, key: Key, record: Record | None) -> None:
        """For a table that is still being made. A shelf is shared with `base` until it is first changed."""
        kind, record_id = key
        shelf = self._shelves.get(kind, _EMPTY)
        if shelf is base._shelves.get(kind, _EMPTY):
            shelf = self._shelves[kind] = shelf.copy()
        if record is None:
            shelf.pop(record_id, None)
        else:
            shelf[record_id] = record
        if kind is Split or kind is LastSeen:
            self.split = self._shelves.get(Split, _EMPTY).get(TABLE)
            self.is_divided = bool(self.split or self._shelves.get(LastSeen))
        elif type(record) is TableInfo:
            self.info, self.settings = record, record.settings
            self.rules = self._compose(record.preset, record.settings)

    def get(self, kind: type[R], record_id: str | None = TABLE) -> R | None:
        """The record with this id. The default finds the one that belongs to the table as a whole."""
        record = self._shelves.get(kind.shelf, _EMPTY).get(record_id)
        return record if record is None or isinstance(record, kind) else None

    def all(self, kind: type[R]) -> list[R]:
        shelf = kind.shelf
        records = self._shelves.get(shelf, _EMPTY).values()
        # For a struct that is of another class, `isinstance` takes several times as long.
        return list(records) if kind is shelf else [record for record in records if kind in type(record).__mro__]

    def records(self) -> list[Record]:
        return [record for shelf in self._shelves.values() for record in shelf.values()]

    def find(self, kind: type[R], record_id: str | None = TABLE) -> R:
        """Like `get`, but refuses if there is none."""
        if (record := self.get(kind, record_id)) is None:
            raise missing()
        return record

    def id_for(self, name: str) -> str:
        """The same id whenever this table is asked for the same name, from which a player cannot tell the name."""
        return "i" + blake2s(f"{self.info.salt} {name}".encode(), digest_size=12).hexdigest()

    def people(self) -> list[Seat]:
        """Every seat but the shared screen."""
        return [seat for seat in self.all(Seat) if not seat.is_watching]

    def players(self) -> list[Seat]:
        return [seat for seat in self.people() if not seat.is_keeper]

    def party(self) -> list[Character]:
        """The investigators who are still in the story, and in the group in question."""
        return [each for each in self.here(Character) if each.is_investigator and not each.is_lost]

    def whole_party(self) -> list[Character]:
        """Like `party`, in whichever group."""
        return [each for each in self._cast() if each.is_investigator and not each.is_lost]

    def _cast(self) -> list[Character]:
        return self.all(Character)

    def investigator_of(self, seat: Seat) -> Character | None:
        """The character that a seat plays now: the one that it chose or its newest, if not lost; or else its newest."""
        now = self.get(Seat, seat.id)  # Read afresh, so that a view notes it.
        chosen = self.get(Character, now.playing) if now and now.playing else None
        if chosen and chosen.player == seat.id and not chosen.is_lost:
            return chosen
        lost = None
        for character in reversed(self._cast()):
            if character.player == seat.id:
                if not character.is_lost:
                    return character
                lost = lost or character
        return lost

    def played_by(self, seat: Seat, character_id: str = "") -> Character:
        """A character that a seat may act for. With no id, its own investigator."""
        character = self.get(Character, character_id) if character_id else self.investigator_of(seat)
        if character is None and not character_id:
            advice = _("Say who this is for.") if seat.is_keeper else _("Choose an investigator first.")
            raise Refusal(advice, "no-character")
        if character is None or not self.knows(seat, character):
            raise missing()
        if not character.is_played_by(seat):
            name = (self.last_seen_by(seat, character) or character).name
            raise Refusal(_("{name} is not yours to play.", name=name), "forbidden")
        return character

    def known_to(self, seat: Seat, character_id: str) -> Character:
        """A character that a seat may name, as a target or an opponent."""
        character = self.find(Character, character_id)
        if not self.knows(seat, character):
            raise missing()
        return character

    def knows(self, seat: Seat, character: Character) -> bool:
        """Somebody who was shown to another group is as hidden as ever."""
        return self.last_seen_by(seat, character) is not None and character.is_known_to(seat)

    def last_seen_by(self, seat: Seat, character: Character) -> Character | None:
        """A character as a seat last saw them, which in a split party may be out of date. None if it never has."""
        seen = None if character.is_played_by(seat) else self.get(LastSeen, character.id)
        version = seen.version_for(seat.id) if seen else None
        return character if seen is None or version is None else seen.versions[version]

    @property
    def groups(self) -> list[str]:
        return split.groups if (split := self.split) else [REST]

    def place_of(self, character: Character) -> str | None:
        """None for an NPC who could yet turn up in any group."""
        return split.place_of(character) if (split := self.split) else REST

    def group_of(self, character_id: str | None) -> str:
        return split.places.get(character_id or "", REST) if (split := self.split) else REST

    def group_of_seat(self, seat: Seat) -> str:
        """The one that a player's investigator is in, or that the Keeper is turned to."""
        if (split := self.split) is None:
            return REST
        if seat.is_keeper:
            attention = self.get(Attention)
            return attention.group if attention and attention.group in split.names else REST
        if self.get(Seat, seat.id) is None or seat.is_watching:
            return NOWHERE
        character = self.investigator_of(seat)
        return self.group_of(character.id) if character else REST

    def groups_heard_by(self, seat: Seat) -> set[str]:
        """A player who has several investigators is with each of them."""
        own = (each for each in self.whole_party() if each.player == seat.id)
        return {self.group_of_seat(seat), *(self.group_of(each.id) for each in own)}

    def here(self, kind: type[R]) -> list[R]:
        """Like `all`, less the characters of other groups and what is kept about them."""
        records = self.all(kind)
        return records if self.split is None else [each for each in records if self._is_here(each)]

    def _is_here(self, record: Record) -> bool:
        return (
            record.concerns not in self._shelves.get(Character, _EMPTY) or self.group_of(record.concerns) == self.group
        )

    def within_group(self, audience: Audience) -> Audience:
        """What an audience of all players comes to in the group in question."""
        if not audience.players or (split := self.split) is None:
            return audience
        seats = [
            each.id for each in self.players() if audience.includes(each) and self.group in self.groups_heard_by(each)
        ]
        return audience.but(players=False, seats=tuple(seats), excepted=(), group=split.names.get(self.group, ""))


def missing() -> Refusal:
    """The one answer for what is gone, what never was and what is hidden, so that they look alike."""
    return Refusal(_("That is no longer at the table."), "not-found")
