"""Spells and tomes that come from a module or from another table."""

import re
from itertools import count

from lanthorn.language import _, listed
from lanthorn.narration import Line
from lanthorn.play.magic.library import Spell, SpellOrTome, Tome, checked_cost, require_room
from lanthorn.refusal import Refusal
from lanthorn.rules.sheet import MAX_NAME
from lanthorn.table import KEEPER_ONLY, Command, Event, Table, Transaction

_NUMBERED = re.compile(r" \(\d+\)\Z")


class WorksAdded(Event, tag="works-added"):
    names: tuple[str, ...]

    def words(self) -> Line:
        return Line(_("Added under Magic: {works}.", works=listed(self.names)))


class AddWorks(Command, tag="add-works"):
    """What the table has already is not added again, and nothing of its own is overwritten."""

    spells: tuple[Spell, ...]
    tome: Tome | None = None
    """One that holds those spells."""

    from_server = True

    def decide(self, tx: Transaction) -> None:
        before = {*(each.id for each in tx.all(Spell)), *(each.id for each in tx.all(Tome))}
        spells = [_copied(tx, spell) for spell in self.spells]
        for cost in (cost for spell in spells for cost in (spell.mp, spell.san, spell.power)):
            checked_cost(cost)
        works: list[Spell | Tome] = [*spells]
        if self.tome:
            held = tuple(dict.fromkeys(spell.id for spell in spells))
            works.insert(0, _copied(tx, self.tome.but(san=checked_cost(self.tome.san), spells=held)))
        if not (added := tuple(dict.fromkeys(work.name for work in works if work.id not in before))):
            raise Refusal(_("The table has that already, under Magic."), "conflict")
        tx.tell(WorksAdded(added), KEEPER_ONLY)


def _copied(tx: Transaction, work: SpellOrTome) -> SpellOrTome:
    shelf = tx.all(type(work))
    if same := next((each for each in shelf if _unnumbered(each) == _unnumbered(work)), None):
        return same
    require_room(work, len(shelf))
    return tx.put(work.but(id=tx.new_id("work"), name=_free_name(tx, work)))


def _unnumbered(work: SpellOrTome) -> SpellOrTome:
    return work.but(id="", name=_NUMBERED.sub("", work.name))


def _free_name(table: Table, work: Spell | Tome) -> str:
    taken = {each.name.casefold() for each in table.all(type(work))}
    names = (f"{work.name[: MAX_NAME - 6]} ({number})" if number > 1 else work.name for number in count(1))
    return next(name for name in names if name.casefold() not in taken)
