"""Spells and tomes as each seat sees them."""

from collections.abc import Iterable
from typing import Literal

from lanthorn.narration import counted, listed
from lanthorn.play.checks.commands import DIFFICULTY
from lanthorn.play.clock import FollowsTime, Span, clock
from lanthorn.play.magic.casting import CastSpell
from lanthorn.play.magic.learning import LearnSpell, try_to_grasp
from lanthorn.play.magic.library import DefineSpell, DefineTome, RemoveWork, Spell, Tome, spells_in
from lanthorn.play.magic.lore import Lore, SetAside, put_down, time_in_words, work_named
from lanthorn.play.magic.tomes import ConsultTome, ReadTome, StudyTome, finish_study
from lanthorn.play.secrecy import secrecy_field
from lanthorn.rules.magic import study_weeks
from lanthorn.table import (
    Action,
    Character,
    Choice,
    Feature,
    Flag,
    Number,
    Panel,
    Pick,
    Seat,
    Table,
    Topic,
    Turn,
    View,
    Who,
    Words,
)
from lanthorn.value import Value

_SPELL = (
    Words("name", "Name"),
    Words("mp", "Magic points", "1D6+2", optional=True),
    Words("san", "Sanity", "1D4", optional=True),
    Words("power", "POW, lost for good", "5", optional=True, rare=True),
    Words("text", "What it does", long=True, optional=True, hint="Whoever learns it can read this."),
)
_TOME = (
    Words("name", "Title"),
    Words("language", "Language", "Latin", optional=True, hint="Leave it empty for the reader’s own."),
    Words("san", "Sanity cost", "1D6", optional=True),
    Number("initial", "Mythos for a first reading", most=99),
    Number("full", "Mythos for a full study", most=99),
    Number("rating", "Mythos rating", most=99),
    Number("weeks", "Weeks of study", 1, 1000),
    Words("spells", "Spells in it", "Call the Tide; Unbinding", optional=True, hint="Ones that you have defined."),
)
_WAYS = (
    Choice("book", "From a book", "2D6 weeks, then a Hard INT roll."),
    Choice("teacher", "From a teacher", "1D8 days, then a Hard INT roll."),
    Choice("roll", "The time has been spent", "The roll, now."),
    Choice("known", "They simply know it"),
)


class WorkView(Value):
    """A spell or a tome on the Keeper's shelf."""

    id: str
    name: str
    kind: Literal["spell", "tome"]
    facts: str
    text: str
    actions: list[Action]


def _show_spell(table: Table, spell: Spell, seat: Seat) -> WorkView | None:
    if not seat.is_keeper:
        return None
    who = Who("character", "Who", "anyone")
    change = DefineSpell(spell.name, spell.mp, spell.san, spell.power, spell.text, spell.id)
    actions = [
        Action("Cast", CastSpell(spell.id), (who,), "Magic", f"Costs {spell.price}.", often=True, rolls=True),
        Action("Teach", LearnSpell(spell.id), (who, Pick("way", "How", _WAYS)), "Magic", often=True, rolls=True),
        Action("Edit", change, _SPELL, "Magic"),
        Action("Remove", RemoveWork(spell.id), group="Magic", hint="Everyone forgets it.", confirm=True),
    ]
    return WorkView(spell.id, spell.name, "spell", f"Costs {spell.price}.", spell.text, actions)


def _show_tome(table: Table, tome: Tome, seat: Seat) -> WorkView | None:
    if not seat.is_keeper:
        return None
    spells = [each.name for each in spells_in(table, tome)]
    numbers = tome.initial, tome.full, tome.rating, tome.weeks
    change = DefineTome(tome.name, tome.language, tome.san, *numbers, "; ".join(spells), tome.id)
    believes = Flag("believes", "The reader believes it", hint="A sceptic pays nothing, until they meet the Mythos.")
    reading = (Who("character", "Reader"), DIFFICULTY, believes, secrecy_field("public", "shared", "blind"))
    actions = [
        Action("Have it read", ReadTome(tome.id, ""), reading, "Magic", "A Language roll.", often=True, rolls=True),
        Action("Edit", change, _TOME, "Magic"),
        Action("Remove", RemoveWork(tome.id), group="Magic", hint="What it has taught stays.", confirm=True),
    ]
    facts = (
        f"{tome.language or 'In the reader’s own language'}. Costs {tome.san} Sanity. Cthulhu Mythos +{tome.initial} "
        f"to read, +{tome.full} to study for {counted(tome.weeks, 'week')}. Rating {tome.rating}."
    )
    return WorkView(tome.id, tome.name, "tome", facts, f"Spells: {listed(spells)}." if spells else "", actions)


def _spells_panel(table: Table, lore: Lore) -> Panel:
    lines, actions = [], []
    for spell in filter(None, (table.get(Spell, each) for each in lore.spells)):
        lines.append(f"{spell.name} costs {spell.price}. {spell.text}".strip())
        # The same words whether or not it has worked before, which after a blind roll the caster does not know.
        hint = f"It costs {spell.price}. Until it has worked once, it also takes a Hard POW roll."
        command = CastSpell(spell.id, lore.id)
        actions.append(Action(f"Cast {spell.name}", command, (), "Magic", hint, often=True, rolls=True, confirm=True))
    return Panel("Spells", tuple(lines), actions=tuple(actions))


def _studies_panel(table: Table, lore: Lore) -> Panel:
    lines, actions = [], []
    pursuits = [work for each in lore.pursuits if (work := work_named(table, each))]
    for tome in filter(None, (table.get(Tome, each) for each in lore.tomes)):
        studies = lore.tomes[tome.id]
        lines.append(f"{tome.name}: studied {counted(studies, 'time')}." if studies else f"{tome.name}: read.")
        if studies:
            hint = f"1D4 hours, and a {tome.rating}% chance of an answer."
            actions.append(Action(f"Consult {tome.name}", ConsultTome(tome.id, lore.id), (), "Magic", hint, rolls=True))
        if not pursuits:
            hint = f"It takes {counted(study_weeks(tome.weeks, studies), 'week')}, and Sanity."
            actions.append(Action(f"Study {tome.name}", StudyTome(tome.id, lore.id), (), "Magic", hint, confirm=True))
            actions += [
                Action(f"Learn {each.name}", LearnSpell(each.id, lore.id), (), "Magic", _WAYS[0].hint, rolls=True)
                for each in spells_in(table, tome)
                if each.id not in lore.spells
            ]
    for work in pursuits:
        lines.append(f"At work on {work.name}: {time_in_words(lore.pursuits[work.id] - clock(table).hours)} to go.")
        hint = "The time spent on it is lost."
        actions.append(Action(f"Set {work.name} aside", SetAside(work.id, lore.id), (), "Magic", hint, confirm=True))
    return Panel("Studies", tuple(lines), actions=tuple(actions))


class Magic(Feature, FollowsTime):
    messages = (DefineSpell, DefineTome, RemoveWork, LearnSpell, CastSpell, ReadTome, StudyTome, ConsultTome, SetAside)
    views = (View("works", Spell, _show_spell), View("works", Tome, _show_tome))

    def time_passes(self, turn: Turn, span: Span) -> None:
        for lore in turn.all(Lore):
            for done in [work for work, due in lore.pursuits.items() if due <= span.end]:
                character, work = turn.find(Character, lore.id), work_named(turn, done)
                put_down(turn, character, done)
                if isinstance(work, Tome) and not character.is_lost:
                    finish_study(turn, character, work)
                elif isinstance(work, Spell) and not character.is_lost:
                    try_to_grasp(turn, character, work)

    def actions(self, table: Table, seat: Seat) -> Iterable[Action]:
        yield Action("Define a spell", DefineSpell(""), _SPELL, "Magic")
        yield Action("Define a tome", DefineTome(""), _TOME, "Magic")

    def panels(self, table: Table, character: Character, seat: Seat) -> Iterable[Panel]:
        if lore := table.get(Lore, character.id):
            yield from (panel for panel in (_spells_panel(table, lore), _studies_panel(table, lore)) if panel.lines)

    def reference(self, table: Table) -> Iterable[Topic]:
        yield Topic(
            "Spells",
            "Learning one takes 2D6 weeks with a book or 1D8 days with a teacher, then a Hard INT roll. The first "
            "casting takes a Hard POW roll. Trying again pays the cost again, and if that fails too the spell works, "
            "at 1D6 times its cost and with a mishap.",
        )
        yield Topic(
            "Tomes",
            "A first reading takes a Language roll, teaches some Cthulhu Mythos and costs Sanity. A full study takes "
            "weeks, teaches more, and costs the same again. Each further study takes twice as long.",
        )
