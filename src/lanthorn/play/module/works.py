"""Bringing a module's spells and tomes to the table."""

from lanthorn.language import _
from lanthorn.play.magic.copying import AddWorks
from lanthorn.play.magic.library import Spell, Tome
from lanthorn.play.module.loading import playing
from lanthorn.refusal import Refusal
from lanthorn.scenario.model import Module, ModuleSpell
from lanthorn.table import Command, Table, Transaction
from lanthorn.table.inputs import Text


class AddModuleWork(Command, tag="bring-work"):
    """A tome comes with its spells."""

    work: Text

    def decide(self, tx: Transaction) -> None:
        module = playing(tx).read()
        if (work := module.works().get(self.work)) is None:
            raise Refusal(_("That is no longer in the module."), "not-found")
        if isinstance(work, ModuleSpell):
            AddWorks((_spell(work),)).decide(tx)
            return
        tome = Tome("", work.name, work.language, work.san, work.initial, work.full, work.rating, work.weeks, ())
        AddWorks(tuple(_spell_called(name, module, tx) for name in work.spells), tome).decide(tx)


def _spell(spell: ModuleSpell) -> Spell:
    return Spell("", spell.name, spell.mp, spell.san, spell.power, spell.text)


def _spell_called(name: str, module: Module, table: Table) -> Spell:
    """The table's own, which the Keeper may have changed, or else the module's, or else a blank to fill in."""
    written = (_spell(each) for each in module.works().values() if isinstance(each, ModuleSpell))
    known = (each for each in (*table.all(Spell), *written) if each.name.casefold() == name.casefold())
    return next(known, Spell("", name, "0", "0", "0", ""))
