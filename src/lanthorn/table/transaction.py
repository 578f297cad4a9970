"""The draft of a table that one command works on."""

from hashlib import blake2s
from typing import TypeVar

from lanthorn.dice import Dice, RolledFormula, parse_formula
from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.rules.sheet import Sheet
from lanthorn.table.audience import EVERYONE, Audience
from lanthorn.table.character import Character
from lanthorn.table.event import Entry, Event
from lanthorn.table.history import LAST_CHANGE, Batch, History
from lanthorn.table.record import Change, Key, Record, shelf_of
from lanthorn.table.seat import Seat
from lanthorn.table.state import Table

R = TypeVar("R", bound=Record)

# Every table waits while one command is decided.
MAX_PLAYERS_LINES = 500


class Transaction(Table):
    """A draft of the table, on which rules see their own earlier steps. A refusal throws all of it away."""

    def __init__(
        self, table: Table, seat: Seat, history: History, dice: Dice, now: int, batch_id: str, *, overrule: bool
    ) -> None:
        self._start_from(table)
        self._base = table
        self.seat = seat
        self.dice = dice
        self.history = history
        self.fallback_label = LAST_CHANGE
        """What the undo button calls this action if it tells no event."""
        self._id = batch_id
        self._overruled = overrule and seat.is_keeper
        self._now = now
        self._touched: dict[Key, Record | None] = {}
        self._entries: list[Entry] = []
        self._amended: list[Entry] = []
        self._undoes: str | None = None
        self._minted: dict[str, int] = {}
        self._typed_told = 0

    def forbid(self, reason: str) -> None:
        """Refuse a move that the rules do not allow, unless the Keeper overrules them."""
        if not self._overruled:
            raise Refusal(reason, "against-the-rules")

    def roll(self, formula: str, by: Character | None = None) -> RolledFormula:
        return parse_formula(formula, by.layout.damage_bonus(by.sheet) if by else None).roll(self.dice)

    def new_id(self, series: str = "") -> str:
        """An id that is no counter: it does not show how much has happened out of sight."""
        self._minted[series] = self._minted.get(series, 0) + 1
        return "i" + blake2s(f"{self._id} {series} {self._minted[series]}".encode(), digest_size=8).hexdigest()

    def put(self, record: R) -> R:
        self._change((shelf_of(type(record)), record.id), record)
        return record

    def remove(self, record: Record | None) -> None:
        if record and self.get(*(key := (shelf_of(type(record)), record.id))):
            self._change(key, None)

    def write(self, character: Character, sheet: Sheet) -> Character:
        """Give a character a changed sheet. Go on with the character that this returns: the old one is stale."""
        return self.put(character.but(sheet=sheet))

    def tell(self, event: Event, audience: Audience = EVERYONE, *, author: Seat | None = None) -> Entry:
        """Add to the log. The entry is marked as typed if a real die has been used since the last one."""
        if len(self._entries) >= MAX_PLAYERS_LINES and not self.seat.is_keeper:
            reason = _("One action may add {limit} lines to the story at most.", limit=MAX_PLAYERS_LINES)
            raise Refusal(reason, "too-large")
        typed, self._typed_told = self.dice.typed_used > self._typed_told, self.dice.typed_used
        entry = Entry(self.new_id(repr(audience)), self._now, event, audience, author.id if author else None, typed)
        self._entries.append(entry)
        return entry

    def retell(self, event: Event, audience: Audience) -> None:
        """Add another version of what was just told, for people who may know less."""
        told = self._entries.pop()
        self._entries.append(told.but(audience=told.audience.but(retold=True)))
        self._entries.append(told.but(id=self.new_id(repr(audience)), event=event, audience=audience))

    @property
    def lines_told(self) -> int:
        return len(self._entries)

    @property
    def is_eventful(self) -> bool:
        """Whether anything has changed that a waiting choice could depend on. A plain check changes nothing such."""
        if self._undoes is None:
            for key, now in self._touched.items():
                if (record := now or self._base.get(*key)) and record.undoable and not record.incidental:
                    return True
        return False

    def amend(self, entry: Entry) -> None:
        self._amended.append(entry)

    def take_back(self, action: Batch) -> None:
        """Return to the state before an action, so that no rule needs a hand-written opposite."""
        self._undoes = action.id
        for change in action.changes:
            if change.before is None:
                self.remove(change.after)
            else:
                self.put(change.before)
        self._amended += [entry.but(undone=True) for entry in action.entries if entry.event.undoable]

    def batch(self) -> Batch:
        before = self._base.get
        changes = tuple([Change(was, now) for key, now in self._touched.items() if (was := before(*key)) != now])
        if self._undoes:
            label = None
        elif any(entry.event.undoable for entry in self._entries):
            label = ""
        else:
            label = self.fallback_label if any(change.record.undoable for change in changes) else None
        return Batch(self._id, changes, tuple(self._entries), label, tuple(self._amended), self._undoes)

    def _change(self, key: Key, record: Record | None) -> None:
        self._assign(self._base, key, record)
        self._touched[key] = record
