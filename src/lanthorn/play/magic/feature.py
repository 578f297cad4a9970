"""All that spells and tomes add to a table."""

from collections.abc import Iterable

from lanthorn.language import _, joined
from lanthorn.play.clock import FollowsTime, TimeSpan
from lanthorn.play.magic.casting import CastSpell
from lanthorn.play.magic.copying import AddWorks
from lanthorn.play.magic.forms import SPELL_FIELDS, TOME_FIELDS
from lanthorn.play.magic.knowledge import (
    MagicKnowledge,
    StopStudying,
    end_study,
    knowledge_of,
    spell_or_tome,
)
from lanthorn.play.magic.learning import LearnSpell, roll_to_learn
from lanthorn.play.magic.library import DefineSpell, DefineTome, RemoveSpellOrTome, Spell, Tome
from lanthorn.play.magic.panels import spells_panel, studies_panel
from lanthorn.play.magic.shelf import show_spell, show_tome
from lanthorn.play.magic.tomes import ConsultTome, ReadTome, StudyTome, finish_study
from lanthorn.play.search.findables import Findable, OffersToSearch
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.table import (
    Action,
    Character,
    Feature,
    Panel,
    ReferenceTopic,
    Seat,
    Table,
    Transaction,
    View,
)


def _on_the_shelf(table: Table, keeper: Seat) -> Iterable[Findable]:
    spells = (show_spell(table, each, keeper) for each in table.all(Spell))
    tomes = (show_tome(table, each, keeper) for each in table.all(Tome))
    for work in filter(None, (*spells, *tomes)):
        yield Findable(work.kind, work.id, work.name, joined(" ", (work.facts, work.text)))


def _on_the_sheet(table: Table, knowledge: MagicKnowledge) -> Iterable[Findable]:
    """They go by the character, whose sheet is where a player reads them."""
    for key in (*knowledge.spells, *knowledge.tomes):
        match spell_or_tome(table, key):
            case Spell(name=name, price=price, text=text):
                yield Findable("spell", knowledge.id, name, joined(" ", (_("Costs {price}.", price=price), text)))
            case Tome(name=name):
                yield Findable("tome", knowledge.id, name)


class Magic(Feature, FollowsTime, OffersToSearch):
    accepts = (
        DefineSpell,
        DefineTome,
        AddWorks,
        RemoveSpellOrTome,
        LearnSpell,
        CastSpell,
        ReadTome,
        StudyTome,
        ConsultTome,
        StopStudying,
    )
    views = (View("works", Spell, show_spell), View("works", Tome, show_tome))

    def time_passes(self, tx: Transaction, span: TimeSpan) -> None:
        for knowledge in tx.all(MagicKnowledge):
            for done in [work for work, due in knowledge.studying.items() if due <= span.end]:
                character, work = tx.find(Character, knowledge.id), spell_or_tome(tx, done)
                if is_down(character.sheet) and not character.is_lost:
                    continue  # It is finished once they are up again.
                end_study(tx, character, done)
                if isinstance(work, Tome) and not character.is_lost:
                    finish_study(tx, character, work)
                elif isinstance(work, Spell) and not character.is_lost:
                    roll_to_learn(tx, character, work)

    def actions(self, table: Table, seat: Seat) -> Iterable[Action]:
        yield Action(_("Define a spell"), DefineSpell(""), SPELL_FIELDS, "Magic")
        yield Action(_("Define a tome"), DefineTome(""), TOME_FIELDS, "Magic")

    def panels(self, table: Table, character: Character, seat: Seat) -> Iterable[Panel]:
        if knowledge := table.get(MagicKnowledge, character.id):
            yield from (
                panel for panel in (spells_panel(table, knowledge), studies_panel(table, knowledge)) if panel.lines
            )

    def findables(self, table: Table, seat: Seat) -> Iterable[Findable]:
        if seat.is_keeper:
            yield from _on_the_shelf(table, seat)
            return
        for character in table.all(Character):
            if character.is_played_by(seat):
                yield from _on_the_sheet(table, knowledge_of(table, character))

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(
            _("Spells"),
            _(
                "Learning one takes 2D6 weeks with a book or 1D8 days with a teacher, then a Hard INT roll. The first "
                "casting takes a Hard POW roll. Trying again pays the cost again, and if that fails too the spell "
                "works, at 1D6 times its cost and with a mishap."
            ),
        )
        yield ReferenceTopic(
            _("Tomes"),
            _(
                "A first reading takes a Language roll, teaches some Cthulhu Mythos and costs Sanity. A full study "
                "takes weeks, teaches more, and costs the same again. Each further study takes twice as long."
            ),
        )
