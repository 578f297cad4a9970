"""The Keeper's list of spells and tomes, each with its buttons."""

from typing import Literal

from lanthorn.language import _, joined, listed, plural
from lanthorn.play.checks.fields import DIFFICULTY
from lanthorn.play.magic.casting import CastSpell
from lanthorn.play.magic.forms import SPELL_FIELDS, TOME_FIELDS, WAYS_TO_LEARN
from lanthorn.play.magic.learning import LearnSpell
from lanthorn.play.magic.library import DefineSpell, DefineTome, RemoveSpellOrTome, Spell, Tome, spells_in
from lanthorn.play.magic.tomes import ReadTome
from lanthorn.play.secrecy import secrecy_field
from lanthorn.table import (
    Action,
    CharacterField,
    ChoiceField,
    FlagField,
    Seat,
    Table,
)
from lanthorn.value import Value


class SpellOrTomeView(Value):
    """A spell or a tome on the Keeper's shelf."""

    id: str
    name: str
    kind: Literal["spell", "tome"]
    facts: str
    text: str
    actions: list[Action]


def show_spell(table: Table, spell: Spell, seat: Seat) -> SpellOrTomeView | None:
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
            (who, ChoiceField("way", _("How"), WAYS_TO_LEARN)),
            "Magic",
            often=True,
            rolls=True,
        ),
        Action(_("Edit"), change, SPELL_FIELDS, "Magic"),
        Action(_("Remove"), RemoveSpellOrTome(spell.id), group="Magic", hint=_("Everyone forgets it."), confirm=True),
    ]
    return SpellOrTomeView(spell.id, spell.name, "spell", facts, spell.text, actions)


def show_tome(table: Table, tome: Tome, seat: Seat) -> SpellOrTomeView | None:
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
        Action(_("Edit"), change, TOME_FIELDS, "Magic"),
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
