"""The draft of a table that one command works on."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from hashlib import blake2s
from typing import TypeVar

from lanthorn.dice import Dice, RolledFormula, parse_formula
from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.rules.sheet import Sheet
from lanthorn.table.audience import EVERYONE, Audience
from lanthorn.table.character import Character
from lanthorn.table.event import Entry, Event
from lanthorn.table.history import LAST_CHANGE, Batch, History, Origin
from lanthorn.table.record import Change, Key, Record
from lanthorn.table.seat import Seat
from lanthorn.table.state import Table

R = TypeVar("R", bound=Record)

# Every table waits while one command is decided.
MAX_PLAYERS_LINES = 500


class Transaction(Table):
    """A draft of the table, on which rules see their own earlier steps. A refusal throws all of it away."""

    _alone = False

    def __init__(
        self, table: Table, seat: Seat, history: History, dice: Dice, now: int, batch_id: str, *, overrule: bool
    ) -> None:
        self._start_from(table)
        self.base = table
        """The table as the command found it."""
        self.seat = seat
        self.dice = dice
        self.history = history
        self.label = ""
        """What the undo button calls this action, if not by its first event."""
        self.fallback_label = LAST_CHANGE
        """What the undo button calls this action if it tells no event."""
        self._id = batch_id
        self._overruled = overrule and seat.is_keeper
        self.now = now
        self.involved: dict[str, str] = {}
        """While the table `is_divided`, the characters who take part, and in which group."""
        self.addressed: set[str] = set()
        """The groups that have been told something."""
        self._touched: dict[Key, Record | None] = {}
        self._entries: list[Entry] = []
        self._amended: list[Entry] = []
        self._undoes: tuple[str, ...] = ()
        self._revised: tuple[Batch, ...] = ()
        self._minted: dict[str, int] = {}
        self._typed_told = 0

    def forbid(self, reason: str) -> None:
        """Refuse a move that the rules do not allow, unless the Keeper overrules them."""
        if not self._overruled:
            raise Refusal(reason, "against-the-rules")

    def roll(self, formula: str, by: Character | None = None) -> RolledFormula:
        """Roll a formula. `by` supplies the damage bonus, if the formula has one."""
        return parse_formula(formula, by.layout.damage_bonus(by.sheet) if by else None).roll(self.dice)

    def new_id(self, series: str = "") -> str:
        """An id that is no counter: it does not show how much has happened out of sight."""
        self._minted[series] = self._minted.get(series, 0) + 1
        return "i" + blake2s(f"{self._id} {series} {self._minted[series]}".encode(), digest_size=8).hexdigest()

    def put(self, record: R) -> R:
        """Add a record, or replace the one of its kind that has its id."""
        self._change((record.shelf, record.id), record)
        return record

    def remove(self, record: Record | None) -> None:
        if record and self.get(record.shelf, record.id):
            self._change((record.shelf, record.id), None)

    def write(self, character: Character, sheet: Sheet) -> Character:
        """Give a character a changed sheet. Go on with the character that this returns: the old one is stale."""
        return self.put(character.but(sheet=sheet))

    def tell(self, event: Event, audience: Audience = EVERYONE, *, author: Seat | None = None) -> Entry:
        """Add to the log. The entry is marked as typed if a real die has been used since the last one."""
        if len(self._entries) >= MAX_PLAYERS_LINES and not self.seat.is_keeper:
            reason = _("One action may add {limit} lines to the story at most.", limit=MAX_PLAYERS_LINES)
            raise Refusal(reason, "too-large")
        if self.is_divided:
            audience = self._addressing(event, audience)
        typed, self._typed_told = self.dice.typed_used > self._typed_told, self.dice.typed_used
        entry = Entry(self.new_id(repr(audience)), self.now, event, audience, author.id if author else None, typed)
        self._entries.append(entry)
        return entry

    def retell(self, event: Event, audience: Audience) -> None:
        """Add another version of what was just told, for people who may know less."""
        told, audience = self._entries.pop(), self._addressing(event, audience)
        self._entries.append(told.but(audience=told.audience.but(retold=True)))
        self._entries.append(told.but(id=self.new_id(repr(audience)), event=event, audience=audience))

    def _addressing(self, event: Event, audience: Audience) -> Audience:
        if not (audience.players and self.is_divided) or event.reaches_all_groups:
            return audience
        self.addressed.add(self.group)
        return self.within_group(audience)

    @contextmanager
    def in_group(self, group: str) -> Iterator[None]:
        """Inside, things take place in this group of a split party: “everyone” and `party()` are its members."""
        earlier, self.group = self.group, group
        try:
            yield
        finally:
            self.group = earlier

    def move(self, character: Character, group: str) -> None:
        """Put a character in a group. It does nothing while the party is together."""
        if (split := self.split) and group in split.groups:
            self.put(split.but(places=split.places | {character.id: group}))

    def bring(self, character: Character) -> None:
        """Have somebody take part in what the group in question is doing, wherever they were."""
        self.involved[character.id] = self.group
        self.move(character, self.group)

    @contextmanager
    def group_alone(self, group: str) -> Iterator[None]:
        """Inside, `all` leaves out the other groups, so that a rule which goes through everybody keeps to this one."""
        earlier, self._alone = self._alone, self.split is not None
        try:
            with self.in_group(group):
                yield
        finally:
            self._alone = earlier

    def all(self, kind: type[R]) -> list[R]:
        records = Table.all(self, kind)
        return [each for each in records if self._is_here(each)] if self._alone else records

    def _cast(self) -> list[Character]:
        return Table.all(self, Character)

    @property
    def lines_told(self) -> int:
        return len(self._entries)

    @property
    def is_eventful(self) -> bool:
        """Whether anything has changed that a waiting choice could depend on. A plain check changes nothing such."""
        if not self._undoes:
            for key, now in self._touched.items():
                if (record := now or self.base.get(*key)) and record.undoable and not record.incidental:
                    return True
        return False

    @property
    def is_an_action(self) -> bool:
        """Whether there is anything in it for undo to take back."""
        return self.is_eventful or (not self._undoes and any(entry.event.undoable for entry in self._entries))

    def amend(self, entry: Entry) -> None:
        """Replace the earlier log entry that has this id."""
        self._amended.append(entry)

    def take_back(self, actions: Sequence[Batch], changes: Iterable[Change], revised: Iterable[Batch] = ()) -> None:
        """Put records back as they are without some actions, so that no rule needs a hand-written opposite."""
        self._undoes, self._revised = tuple(action.id for action in actions), tuple(revised)
        for change in changes:
            self._change(change.key, change.after)
        self._amended += [entry.but(undone=True) for each in actions for entry in each.entries if entry.event.undoable]

    def batch(self, origin: Origin) -> Batch:
        """All that was done, ready to be saved. It has a label only if undo can take it back."""
        before = self.base.get
        changes = tuple([Change(was, now) for key, now in self._touched.items() if (was := before(*key)) != now])
        if self._undoes:
            label = None
        elif any(entry.event.undoable for entry in self._entries):
            label = self.label
        else:
            label = (self.label or self.fallback_label) if any(change.record.undoable for change in changes) else None
        entries, amended = tuple(self._entries), tuple(self._amended)
        kept = None if label is None else origin  # So that nothing says who asked for a pause.
        return Batch(self._id, changes, entries, label, amended, self._undoes, self._revised, kept)

    def _change(self, key: Key, record: Record | None) -> None:
        self._assign(self.base, key, record)
        self._touched[key] = record
