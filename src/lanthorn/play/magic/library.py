"""The spells and tomes that the Keeper has defined. A player learns of one only through their investigator."""

from typing import Annotated, TypeVar

from msgspec import Meta

from lanthorn.narration import listed
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.mind.loss import parse_amount
from lanthorn.table import Command, Record, Table, Turn
from lanthorn.table.inputs import Id, Name, Phrase, Text, tidy

MAX_WORKS = 200
MAX_COST = 10_000

Percent = Annotated[int, Meta(ge=0, le=99)]


class Spell(Record, tag="spell"):
    """Its costs are formulas, which are rolled afresh at each casting."""

    name: str
    mp: str
    san: str
    power: str
    text: str

    @property
    def price(self) -> str:
        costs = ((self.mp, "magic points"), (self.san, "Sanity"), (self.power, "POW"))
        return listed(f"{cost} {what}" for cost, what in costs if cost != "0") or "nothing"


class Tome(Record, tag="tome"):
    name: str
    language: str
    """Empty for the reader's own."""
    san: str
    initial: int
    full: int
    rating: int
    weeks: int
    spells: tuple[str, ...]


Work = TypeVar("Work", Spell, Tome)


def spells_in(table: Table, tome: Tome) -> list[Spell]:
    return [spell for each in tome.spells if (spell := table.get(Spell, each))]


def _cost(text: str) -> str:
    formula = parse_amount(text.strip() or "0")
    if formula.maximum > MAX_COST:
        raise Refusal(f"A cost can be {MAX_COST:,} at most.", "too-large")
    return formula.text


def _shelve(turn: Turn, kind: type[Work], work: Work) -> None:
    """Add a work, or with the id of one that is there, replace it."""
    others = [each for each in turn.all(kind) if each.id != work.id]
    noun = kind.__name__.lower()
    if not work.name:
        raise Refusal(f"Give the {noun} a name.", "bad-input")
    if any(each.name.casefold() == work.name.casefold() for each in others):
        raise Refusal(f"There is already a {noun} called {excerpt(work.name)}.", "conflict")
    if len(others) >= MAX_WORKS:
        raise Refusal(f"A table holds {MAX_WORKS} {noun}s at most. Remove some first.", "too-large")
    turn.fallback_label = f"Defining “{work.name}”"
    turn.put(work.but(id=turn.find(kind, work.id).id if work.id else turn.new_id(noun)))


class DefineSpell(Command, tag="define-spell"):
    name: Name
    mp: Name = ""
    san: Name = ""
    power: Name = ""
    text: Text = ""
    spell: Id = ""
    """The one to change. Empty for a new one."""

    def decide(self, turn: Turn) -> None:
        costs = _cost(self.mp), _cost(self.san), _cost(self.power)
        _shelve(turn, Spell, Spell(self.spell, tidy(self.name), *costs, self.text.strip()))


class DefineTome(Command, tag="define-tome"):
    name: Name
    language: Name = ""
    """Empty for the reader's own."""
    san: Name = "1D6"
    initial: Percent = 1
    full: Percent = 3
    rating: Percent = 12
    weeks: Annotated[int, Meta(ge=1, le=1000)] = 8
    spells: Phrase = ""
    """Names of spells, with semicolons or commas between them."""
    tome: Id = ""
    """The one to change. Empty for a new one."""

    def decide(self, turn: Turn) -> None:
        known = {each.name.casefold(): each.id for each in turn.all(Spell)}
        whole = ";" in self.spells or tidy(self.spells).casefold() in known
        names = [name for each in self.spells.split(";" if whole else ",") if (name := tidy(each))]
        if unknown := next((name for name in names if name.casefold() not in known), None):
            raise Refusal(f"There is no spell called {excerpt(unknown)}. Define it first.", "not-found")
        spells = tuple(dict.fromkeys(known[name.casefold()] for name in names))
        numbers = self.initial, self.full, self.rating, self.weeks
        _shelve(turn, Tome, Tome(self.tome, tidy(self.name), tidy(self.language), _cost(self.san), *numbers, spells))


class RemoveWork(Command, tag="remove-work"):
    work: Id

    def decide(self, turn: Turn) -> None:
        work = turn.get(Spell, self.work) or turn.find(Tome, self.work)
        turn.fallback_label = f"Removing “{work.name}”"
        turn.remove(work)
