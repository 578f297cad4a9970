"""A table as it stands."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from hashlib import blake2s
from typing import TYPE_CHECKING, Any, TypeVar

from lanthorn.refusal import Refusal
from lanthorn.table.character import Character
from lanthorn.table.info import TABLE, Info, Settings
from lanthorn.table.record import Change, Record, shelf_of
from lanthorn.table.seat import Seat

if TYPE_CHECKING:
    from lanthorn.rules.presets import Preset
    from lanthorn.table.feature import RuleSet

R = TypeVar("R", bound=Record)
Shelves = dict[type[Record], dict[str, Any]]


class Table:
    """Immutable: folding changes in gives a new table, which shares all that did not change."""

    def __init__(self, compose: Callable[[Preset, Settings], RuleSet], shelves: Shelves | None = None) -> None:
        self._compose = compose
        self._shelves = shelves or {}

    def fold(self, changes: Iterable[Change]) -> Table:
        """Assign each change. No rule runs here, so a corrected rule never alters an old game."""
        shelves = dict(self._shelves)
        for change in changes:
            kind, record_id = change.key
            if shelves.get(kind) is self._shelves.get(kind):
                shelves[kind] = dict(shelves.get(kind, ()))
            if change.after is None:
                shelves[kind].pop(record_id, None)
            else:
                shelves[kind][record_id] = change.after
        return Table(self._compose, shelves)

    def get(self, kind: type[R], record_id: str | None = TABLE) -> R | None:
        shelf = self._shelves.get(shelf_of(kind))
        record = shelf.get(record_id) if shelf and record_id else None
        return record if isinstance(record, kind) else None

    def all(self, kind: type[R]) -> list[R]:
        return [record for record in self._shelves.get(shelf_of(kind), {}).values() if isinstance(record, kind)]

    def records(self) -> list[Record]:
        return [record for shelf in self._shelves.values() for record in shelf.values()]

    def find(self, kind: type[R], record_id: str | None = TABLE) -> R:
        if (record := self.get(kind, record_id)) is None:
            raise missing()
        return record

    @property
    def info(self) -> Info:
        info: Info = self._shelves[Info][TABLE]
        return info

    @property
    def settings(self) -> Settings:
        return self.info.settings

    @property
    def rules(self) -> RuleSet:
        info = self.info
        return self._compose(info.preset, info.settings)

    def id_for(self, name: str) -> str:
        """The same id whenever this table is asked for the same name, from which a player cannot tell the name."""
        return "i" + blake2s(f"{self.info.salt} {name}".encode(), digest_size=12).hexdigest()

    def people(self) -> list[Seat]:
        return [seat for seat in self.all(Seat) if not seat.is_watching]

    def players(self) -> list[Seat]:
        return [seat for seat in self.people() if not seat.is_keeper]

    def party(self) -> list[Character]:
        """The investigators who are still in the story."""
        return [each for each in self.all(Character) if each.is_investigator and not each.is_lost]

    def investigator_of(self, seat: Seat) -> Character | None:
        """The character that a seat plays now: its newest that is not lost, or else its newest."""
        played = [each for each in self.all(Character) if each.player == seat.id]
        return min(reversed(played), key=lambda each: each.is_lost, default=None)

    def played_by(self, seat: Seat, character_id: str = "") -> Character:
        """A character that a seat may act for. With no id, its own investigator."""
        character = self.get(Character, character_id) if character_id else self.investigator_of(seat)
        if character is None and not character_id:
            advice = "Say who this is for." if seat.is_keeper else "Choose an investigator first."
            raise Refusal(advice, "no-character")
        if character is None or not character.is_known_to(seat):
            raise missing()
        if not character.is_played_by(seat):
            raise Refusal(f"{character.name} is not yours to play.", "forbidden")
        return character

    def known_to(self, seat: Seat, character_id: str) -> Character:
        """A character that a seat may name, as a target or an opponent."""
        character = self.find(Character, character_id)
        if not character.is_known_to(seat):
            raise missing()
        return character


def missing() -> Refusal:
    """The one answer for what is gone, what never was and what is hidden, so that they look alike."""
    return Refusal("That is no longer at the table.", "not-found")
