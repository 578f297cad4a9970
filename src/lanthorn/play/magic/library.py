"""The spells and tomes that the Keeper has defined. A player learns of one only through their investigator."""

from typing import Annotated, TypeVar

from msgspec import Meta

from lanthorn.language import _, joined, listed, plural
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.sanity.loss import parse_amount
from lanthorn.table import Command, Record, Table, Transaction
from lanthorn.table.inputs import Id, Name, ShortText, Text, tidy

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
        costs = (
            (self.mp, _magic_points(self.mp)),
            (self.san, _("{amount} Sanity", context="what a spell costs", amount=self.san)),
            (self.power, _("{amount} POW", context="what a spell costs", amount=self.power)),
        )
        return listed(words for cost, words in costs if cost != "0") or _("nothing", context="what a spell costs")


def _magic_points(cost: str) -> str:
    if cost.isdecimal():
        return plural("{count} magic point", "{count} magic points", int(cost), context="what a spell costs")
    return _("{dice} magic points", context="what a spell costs", dice=cost)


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


SpellOrTome = TypeVar("SpellOrTome", Spell, Tome)

_LIMITS = {
    Spell: plural("A table holds {count} spell at most.", "A table holds {count} spells at most.", MAX_WORKS),
    Tome: plural("A table holds {count} tome at most.", "A table holds {count} tomes at most.", MAX_WORKS),
}


def spells_in(table: Table, tome: Tome) -> list[Spell]:
    return [spell for each in tome.spells if (spell := table.get(Spell, each))]


def checked_cost(text: str) -> str:
    formula = parse_amount(text.strip() or "0")
    if formula.maximum > MAX_COST:
        raise Refusal(_("A cost can be {limit:,} at most.", limit=MAX_COST), "too-large")
    return formula.text


def _shelve(tx: Transaction, kind: type[SpellOrTome], work: SpellOrTome) -> None:
    """Add a work, or with the id of one that is there, replace it."""
    others = [each for each in tx.all(kind) if each.id != work.id]
    spell = kind is Spell
    require_room(work, len(others))
    if any(each.name.casefold() == work.name.casefold() for each in others):
        raise Refusal(_name_taken(excerpt(work.name), spell=spell), "conflict")
    tx.fallback_label = _("Defining “{work}”", work=work.name)
    tx.put(work.but(id=tx.find(kind, work.id).id if work.id else tx.new_id("spell" if spell else "tome")))


def require_room(work: Spell | Tome, others: int) -> None:
    """Refuses a work with no name, or one more than the library holds of its kind."""
    if not work.name:
        raise Refusal(
            _("Give the spell a name.") if isinstance(work, Spell) else _("Give the tome a name."), "bad-input"
        )
    if others >= MAX_WORKS:
        raise Refusal(joined(" ", (_LIMITS[type(work)], _("Remove some first."))), "too-large")


def _name_taken(name: str, *, spell: bool) -> str:
    if spell:
        return _("There is already a spell called {name}.", name=name)
    return _("There is already a tome called {name}.", name=name)


class DefineSpell(Command, tag="define-spell"):
    name: Name
    mp: Name = ""
    san: Name = ""
    power: Name = ""
    text: Text = ""
    spell: Id = ""
    """The one to change. Empty for a new one."""

    def decide(self, tx: Transaction) -> None:
        costs = checked_cost(self.mp), checked_cost(self.san), checked_cost(self.power)
        _shelve(tx, Spell, Spell(self.spell, tidy(self.name), *costs, self.text.strip()))


class DefineTome(Command, tag="define-tome"):
    name: Name
    language: Name = ""
    """Empty for the reader's own."""
    san: Name = "1D6"
    initial: Percent = 1
    full: Percent = 3
    rating: Percent = 12
    weeks: Annotated[int, Meta(ge=1, le=1000)] = 8
    spells: ShortText = ""
    """Names of spells, with semicolons or commas between them."""
    tome: Id = ""
    """The one to change. Empty for a new one."""

    def decide(self, tx: Transaction) -> None:
        known = {each.name.casefold(): each.id for each in tx.all(Spell)}
        whole = ";" in self.spells or tidy(self.spells).casefold() in known
        names = [name for each in self.spells.split(";" if whole else ",") if (name := tidy(each))]
        if unknown := next((name for name in names if name.casefold() not in known), None):
            raise Refusal(_("There is no spell called {text}. Define it first.", text=excerpt(unknown)), "not-found")
        spells = tuple(dict.fromkeys(known[name.casefold()] for name in names))
        numbers = self.initial, self.full, self.rating, self.weeks
        _shelve(
            tx, Tome, Tome(self.tome, tidy(self.name), tidy(self.language), checked_cost(self.san), *numbers, spells)
        )


class RemoveSpellOrTome(Command, tag="remove-work"):
    work: Id

    def decide(self, tx: Transaction) -> None:
        work = tx.get(Spell, self.work) or tx.find(Tome, self.work)
        tx.fallback_label = _("Removing “{work}”", work=work.name)
        tx.remove(work)
