"""Setting the numbers on a sheet. It is a correction, except that taking hit points away is harm."""

from typing import Annotated, Literal

from msgspec import Meta

from lanthorn.dice import parse_formula
from lanthorn.dice.parser import MAX_NUMBER
from lanthorn.language import _, joined, listed, plural, term
from lanthorn.narration import Line
from lanthorn.play.characters.corrections import ValueEdit, correct
from lanthorn.play.characters.roster import add_character
from lanthorn.play.parts import Harm
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.corrections import POOLS, maximum
from lanthorn.rules.layouts import layout_of
from lanthorn.rules.names import standard_name
from lanthorn.rules.sheet import MAX_SKILLS, Sheet
from lanthorn.rules.traits import LUCK, SANITY, find_trait, trait_named, trait_value, with_trait
from lanthorn.table import Character, Command, Event, Transaction
from lanthorn.table.inputs import Id, Name, ShortText, tidy
from lanthorn.value import Value

_DAMAGE_BONUS = "Damage Bonus"
_OVERRIDES = {"HP max": "max_hp", "MP max": "max_mp", _DAMAGE_BONUS: "damage_bonus", "Build": "build", "Move": "move"}
"""The derived values, and the fields in which another can be stated."""


class ValueSetting(Value):
    name: Name
    formula: ShortText
    operator: Literal["set", "add", "subtract"] = "set"


class ValuesAdapted(Event, tag="values-adapted"):
    converted: bool
    unused: tuple[str, ...]

    def words(self) -> Line:
        conversion = _("That is a 7th edition card, so it is converted to the rules of this table.")
        unused = _("These rules have no use for the stated {skills}.", skills=listed(map(term, self.unused)))
        return Line(joined(" ", (conversion if self.converted else "", unused if self.unused else "")))


class SetValues(Command, tag="set-values"):
    """A player with no investigator in play gets a new one, under `name` or else the seat's."""

    values: Annotated[tuple[ValueSetting, ...], Meta(min_length=1, max_length=1000)]
    character: Id = ""
    name: Name = ""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        for each in self.values:
            parse_formula(each.formula)
        if self.character or tx.seat.is_keeper or tx.investigator_of(tx.seat):
            character = tx.played_by(tx.seat, self.character)
        else:
            character = add_character(tx, Sheet(self.name or tx.seat.name), "investigator")
        values, adapted = _adapted(tx, character.sheet, self.values)
        sheet, edits, blows = _apply(tx, character.sheet, values)
        # Gaining POW in play gains no Sanity.
        correct(tx, character, sheet, edits, () if all(each.operator == "set" for each in values) else (SANITY,))
        if adapted.converted or adapted.unused:
            tx.tell(adapted, character.readers)
        for blow in blows:
            tx.rules.part(Harm).hurt(tx, tx.find(Character, character.id), blow)


def _adapted(
    tx: Transaction, sheet: Sheet, values: tuple[ValueSetting, ...]
) -> tuple[tuple[ValueSetting, ...], ValuesAdapted]:
    """The values that a sheet of this layout takes from those given, and what was done to get them."""
    layout = layout_of(sheet)
    traits = [trait_named(sheet, each.name) or "" for each in values]
    unused = tuple(dict.fromkeys(trait for trait in traits if trait in layout.absent))
    if all(trait in unused for trait in traits):
        find_trait(sheet.but(skills={}), unused[0])  # It refuses, and says what is done instead.
    values = tuple(each for each, trait in zip(values, traits, strict=True) if trait not in unused)
    blank, named = Sheet(sheet.name), {standard_name(each.name) for each in values if each.operator == "set"}
    if layout.characteristics == layout_of(blank).characteristics or not {"STR", "CON", "SIZ"} <= named:
        return values, ValuesAdapted(False, unused)
    card = layout.adopt(_apply(tx, blank, values)[0])
    others = {trait: trait_value(card, trait) for trait in (*POOLS, LUCK)} | {"Armour": card.armour or None}
    numbers = card.characteristics | others | card.skills
    converted = tuple(ValueSetting(trait, str(value)) for trait, value in numbers.items() if value is not None)
    return converted, ValuesAdapted(True, unused)


def _apply(tx: Transaction, sheet: Sheet, values: tuple[ValueSetting, ...]) -> tuple[Sheet, list[ValueEdit], list[int]]:
    """The changed sheet, what was changed, and the hit points that are to be taken away by the rules."""
    edits: dict[str, ValueEdit] = {}
    blows = []
    for setting in values:
        trait = trait_named(sheet, setting.name) or tidy(setting.name)
        if trait == _DAMAGE_BONUS:
            bonus = {"set": "", "add": "+", "subtract": "-"}[setting.operator] + parse_formula(setting.formula).text
            edits[trait] = ValueEdit(trait, _shown(sheet, trait), bonus)
            sheet = sheet.but(damage_bonus=bonus)
            continue
        before = trait_value(sheet, trait)
        if not trait or (before is None and setting.operator != "set"):
            reason = _("{name} has no value called {trait} to change.", name=sheet.name, trait=excerpt(setting.name))
            raise Refusal(reason, "unknown-skill")
        rolled = tx.roll(setting.formula)
        amount = -rolled.total if setting.operator == "subtract" else rolled.total
        if trait == "HP" and setting.operator != "set" and amount < 0:
            blows.append(-amount)
            continue
        after = _settled(sheet, trait, None if setting.operator == "set" else before, amount)
        first = edits[trait].before if trait in edits else before
        edits[trait] = ValueEdit(trait, first, after, rolled if rolled.dice else None)
        sheet = with_trait(sheet, trait, after)
    if len(sheet.skills) > MAX_SKILLS:
        reason = plural("A sheet holds {count} skill at most.", "A sheet holds {count} skills at most.", MAX_SKILLS)
        raise Refusal(reason, "too-large")
    for trait in edits:
        if trait in _OVERRIDES and _shown(derived := _derived(sheet, trait), trait) == _shown(sheet, trait):
            sheet = derived
    return sheet, list(edits.values()), blows


def _settled(sheet: Sheet, trait: str, before: int | None, amount: int) -> int:
    """A value that is set must be in range. One that is changed stops at zero and at its maximum."""
    least = -2 if trait == "Build" else 0
    if before is None:
        if not least <= amount <= MAX_NUMBER:
            reason = _("{trait} must be from {least} to {most:,}.", trait=term(trait), least=least, most=MAX_NUMBER)
            raise Refusal(reason, "bad-input")
        return amount
    most = maximum(sheet, trait) if trait in POOLS else None
    return max(least, min(before + amount, MAX_NUMBER if most is None else most))


def _shown(sheet: Sheet, trait: str) -> int | str | None:
    if trait != _DAMAGE_BONUS:
        return trait_value(sheet, trait)
    bonus = layout_of(sheet).damage_bonus(sheet)
    return bonus if bonus == "0" or bonus.startswith(("+", "-")) else f"+{bonus}"


def _derived(sheet: Sheet, trait: str) -> Sheet:
    return sheet.but(**{_OVERRIDES[trait]: None})


class RemoveSkill(Command, tag="remove-skill"):
    """Take a custom skill off a sheet, or put a standard one back to its base, or a value back to the derived one."""

    skill: Name
    character: Id = ""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        character = tx.played_by(tx.seat, self.character)
        before = character.sheet
        trait = trait_named(before, self.skill) or ""
        if trait in before.skills:
            sheet = before.but(skills={skill: value for skill, value in before.skills.items() if skill != trait})
            correct(tx, character, sheet, [ValueEdit(trait, before.skills[trait], None)])
        elif trait in _OVERRIDES or trait == "Armour":
            sheet = _derived(before, trait) if trait in _OVERRIDES else before.but(armour=0)
            correct(tx, character, sheet, [ValueEdit(trait, _shown(before, trait), _shown(sheet, trait))])
        else:
            named = term(trait) if trait else excerpt(self.skill)
            reason = _("{name} has no points in {skill}.", name=character.name, skill=named)
            raise Refusal(reason, "unknown-skill")
