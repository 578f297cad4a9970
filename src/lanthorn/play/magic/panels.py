"""The panels on a sheet: the spells that a character knows, and what they study."""

from lanthorn.language import _, joined, plural
from lanthorn.play.clock import clock
from lanthorn.play.magic.casting import CastSpell
from lanthorn.play.magic.forms import WAYS_TO_LEARN
from lanthorn.play.magic.knowledge import (
    MagicKnowledge,
    StopStudying,
    spell_or_tome,
    time_to_go,
)
from lanthorn.play.magic.learning import LearnSpell
from lanthorn.play.magic.library import Spell, Tome, spells_in
from lanthorn.play.magic.tomes import ConsultTome, StudyTome
from lanthorn.rules.magic import study_weeks
from lanthorn.table import (
    Action,
    Panel,
    Table,
)


def spells_panel(table: Table, knowledge: MagicKnowledge) -> Panel:
    lines, actions = [], []
    for spell in filter(None, (table.get(Spell, each) for each in knowledge.spells)):
        lines.append(joined(" ", (_("{spell} costs {price}.", spell=spell.name, price=spell.price), spell.text)))
        # The same words whether or not it has worked before, which after a blind roll the caster does not know.
        hint = _("It costs {price}. Until it has worked once, it also takes a Hard POW roll.", price=spell.price)
        command = CastSpell(spell.id, knowledge.id)
        label = _("Cast {spell}", spell=spell.name)
        actions.append(Action(label, command, (), "Magic", hint, often=True, rolls=True, confirm=True))
    return Panel(_("Spells"), tuple(lines), actions=tuple(actions))


def studies_panel(table: Table, knowledge: MagicKnowledge) -> Panel:
    lines, actions = [], []
    studying = [work for each in knowledge.studying if (work := spell_or_tome(table, each))]
    for tome in filter(None, (table.get(Tome, each) for each in knowledge.tomes)):
        studies = knowledge.tomes[tome.id]
        studied = plural("{tome}: studied {count} time.", "{tome}: studied {count} times.", studies, tome=tome.name)
        lines.append(studied if studies else _("{tome}: read.", tome=tome.name))
        if studies:
            hint = _("1D4 hours, and a {rating}% chance of an answer.", rating=tome.rating)
            label = _("Consult {tome}", tome=tome.name)
            actions.append(Action(label, ConsultTome(tome.id, knowledge.id), (), "Magic", hint, rolls=True))
        if not studying:
            weeks = study_weeks(tome.weeks, studies)
            hint = plural("It takes {count} week, and Sanity.", "It takes {count} weeks, and Sanity.", weeks)
            actions.append(
                Action(
                    _("Study {tome}", tome=tome.name), StudyTome(tome.id, knowledge.id), (), "Magic", hint, confirm=True
                )
            )
            for spell in spells_in(table, tome):
                if spell.id not in knowledge.spells:
                    label = _("Learn {spell}", spell=spell.name)
                    actions.append(
                        Action(
                            label, LearnSpell(spell.id, knowledge.id), (), "Magic", WAYS_TO_LEARN[0].hint, rolls=True
                        )
                    )
    for work in studying:
        lines.append(time_to_go(work.name, knowledge.studying[work.id] - clock(table).hours))
        hint = _("The time spent on it is lost.")
        actions.append(
            Action(
                _("Set {work} aside", work=work.name),
                StopStudying(work.id, knowledge.id),
                (),
                "Magic",
                hint,
                confirm=True,
            )
        )
    return Panel(_("Studies", context="of tomes and spells"), tuple(lines), actions=tuple(actions))
