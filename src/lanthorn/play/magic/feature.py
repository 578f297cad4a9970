"""Spells and tomes as each seat sees them."""

from collections.abc import Iterable
from typing import Literal

from lanthorn.language import _, joined, listed, plural, term
from lanthorn.play.checks.fields import DIFFICULTY
from lanthorn.play.clock import FollowsTime, TimeSpan, clock
from lanthorn.play.magic.casting import CastSpell
from lanthorn.play.magic.copying import AddWorks
from lanthorn.play.magic.knowledge import (
    MagicKnowledge,
    StopStudying,
    end_study,
    knowledge_of,
    spell_or_tome,
    time_to_go,
)
from lanthorn.play.magic.learning import LearnSpell, roll_to_learn
from lanthorn.play.magic.library import DefineSpell, DefineTome, RemoveSpellOrTome, Spell, Tome, spells_in
from lanthorn.play.magic.tomes import MYTHOS_RATING, ConsultTome, ReadTome, StudyTome, finish_study
from lanthorn.play.search.findables import Findable, OffersToSearch
from lanthorn.play.secrecy import secrecy_field
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.rules.magic import study_weeks
from lanthorn.table import (
    Action,
    Character,
    CharacterField,
    Choice,
    ChoiceField,
    Feature,
    FlagField,
    NumberField,
    Panel,
    ReferenceTopic,
    Seat,
    Table,
    TextField,
    Transaction,
    View,
)
from lanthorn.value import Value

_SPELL = (
    TextField("name", _("Name", context="of a spell")),
    TextField("mp", _("Magic points"), "1D6+2", optional=True),
    TextField("san", term("Sanity"), "1D4", optional=True),
    TextField("power", _("POW, lost for good"), "5", optional=True, rare=True),
    TextField("text", _("What it does"), long=True, optional=True, hint=_("Whoever learns it can read this.")),
)
_TOME = (
    TextField("name", _("Title", context="of a tome")),
    TextField(
        "language",
        _("Language", context="of a tome"),
        _("Latin"),
        optional=True,
        hint=_("Leave it empty for the reader’s own."),
    ),
    TextField("san", _("Sanity cost"), "1D6", optional=True),
    NumberField("initial", _("Mythos for a first reading"), most=99),
    NumberField("full", _("Mythos for a full study"), most=99),
    NumberField("rating", term(MYTHOS_RATING), most=99),
    NumberField("weeks", _("Weeks of study"), 1, 1000),
    TextField(
        "spells", _("Spells in it"), _("Call the Tide; Unbinding"), optional=True, hint=_("Ones that you have defined.")
    ),
)
_WAYS = (
    Choice("book", _("From a book"), _("2D6 weeks, then a Hard INT roll.")),
    Choice("teacher", _("From a teacher"), _("1D8 days, then a Hard INT roll.")),
    Choice("roll", _("The time has been spent"), _("The roll, now.")),
    Choice("known", _("They simply know it")),
)


class SpellOrTomeView(Value):
    """A spell or a tome on the Keeper's shelf."""

    id: str
    name: str
    kind: Literal["spell", "tome"]
    facts: str
    text: str
    actions: list[Action]


def _show_spell(table: Table, spell: Spell, seat: Seat) -> SpellOrTomeView | None:
    if not seat.is_keeper:
        return None
    who = CharacterField("character", _("Who"), "anyone")
    facts = _("Costs {price}.", price=spell.price)
    change = DefineSpell(spell.name, spell.mp, spell.san, spell.power, spell.text, spell.id)
    actions = [
        Action(_("Cast", context="a spell"), CastSpell(spell.id), (who,), "Magic", facts, often=True, rolls=True),
        Action(
            _("Teach", context="a spell"),
            LearnSpell(spell.id),
            (who, ChoiceField("way", _("How"), _WAYS)),
            "Magic",
            often=True,
            rolls=True,
        ),
        Action(_("Edit"), change, _SPELL, "Magic"),
        Action(_("Remove"), RemoveSpellOrTome(spell.id), group="Magic", hint=_("Everyone forgets it."), confirm=True),
    ]
    return SpellOrTomeView(spell.id, spell.name, "spell", facts, spell.text, actions)


def _show_tome(table: Table, tome: Tome, seat: Seat) -> SpellOrTomeView | None:
    if not seat.is_keeper:
        return None
    spells = [each.name for each in spells_in(table, tome)]
    numbers = tome.initial, tome.full, tome.rating, tome.weeks
    change = DefineTome(tome.name, tome.language, tome.san, *numbers, "; ".join(spells), tome.id)
    believes = FlagField(
        "believes", _("The reader believes it"), hint=_("A sceptic pays nothing, until they meet the Mythos.")
    )
    reading = (
        CharacterField("character", _("Reader")),
        DIFFICULTY,
        believes,
        secrecy_field("public", "shared", "blind"),
    )
    actions = [
        Action(
            _("Have it read"), ReadTome(tome.id, ""), reading, "Magic", _("A Language roll."), often=True, rolls=True
        ),
        Action(_("Edit"), change, _TOME, "Magic"),
        Action(
            _("Remove"), RemoveSpellOrTome(tome.id), group="Magic", hint=_("What it has taught stays."), confirm=True
        ),
    ]
    contents = _("Spells: {spells}.", spells=listed(spells)) if spells else ""
    return SpellOrTomeView(tome.id, tome.name, "tome", _tome_facts(tome), contents, actions)


def _tome_facts(tome: Tome) -> str:
    language = f"{tome.language}." if tome.language else _("In the reader’s own language.")
    cost = _("Costs {amount} Sanity.", amount=tome.san)
    gains = plural(
        "Cthulhu Mythos +{initial} to read, +{full} to study for {count} week.",
        "Cthulhu Mythos +{initial} to read, +{full} to study for {count} weeks.",
        tome.weeks,
        initial=tome.initial,
        full=tome.full,
    )
    return joined(" ", (language, cost, gains, _("Rating {rating}.", rating=tome.rating)))


def _spells_panel(table: Table, knowledge: MagicKnowledge) -> Panel:
    lines, actions = [], []
    for spell in filter(None, (table.get(Spell, each) for each in knowledge.spells)):
        lines.append(joined(" ", (_("{spell} costs {price}.", spell=spell.name, price=spell.price), spell.text)))
        # The same words whether or not it has worked before, which after a blind roll the caster does not know.
        hint = _("It costs {price}. Until it has worked once, it also takes a Hard POW roll.", price=spell.price)
        command = CastSpell(spell.id, knowledge.id)
        label = _("Cast {spell}", spell=spell.name)
        actions.append(Action(label, command, (), "Magic", hint, often=True, rolls=True, confirm=True))
    return Panel(_("Spells"), tuple(lines), actions=tuple(actions))


def _studies_panel(table: Table, knowledge: MagicKnowledge) -> Panel:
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
                        Action(label, LearnSpell(spell.id, knowledge.id), (), "Magic", _WAYS[0].hint, rolls=True)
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


def _on_the_shelf(table: Table, keeper: Seat) -> Iterable[Findable]:
    spells = (_show_spell(table, each, keeper) for each in table.all(Spell))
    tomes = (_show_tome(table, each, keeper) for each in table.all(Tome))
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
    views = (View("works", Spell, _show_spell), View("works", Tome, _show_tome))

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
        yield Action(_("Define a spell"), DefineSpell(""), _SPELL, "Magic")
        yield Action(_("Define a tome"), DefineTome(""), _TOME, "Magic")

    def panels(self, table: Table, character: Character, seat: Seat) -> Iterable[Panel]:
        if knowledge := table.get(MagicKnowledge, character.id):
            yield from (
                panel for panel in (_spells_panel(table, knowledge), _studies_panel(table, knowledge)) if panel.lines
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
