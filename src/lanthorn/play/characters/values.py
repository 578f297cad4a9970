"""Setting the numbers on a sheet. It is a correction and has no consequences, except that taking hit points is harm."""

from typing import Annotated, Literal

from msgspec import Meta

from lanthorn.dice import RolledFormula, parse_formula
from lanthorn.dice.parser import MAX_NUMBER
from lanthorn.language import _, joined, plural, term
from lanthorn.narration import Line, formula_card
from lanthorn.play.characters.roster import add_character
from lanthorn.play.parts import Harm
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.layouts import layout_of
from lanthorn.rules.names import standard_name
from lanthorn.rules.sheet import MAX_SKILLS, Sheet
from lanthorn.rules.traits import SANITY, trait_named, trait_value, with_trait
from lanthorn.table import Character, Command, Event, Transaction
from lanthorn.table.inputs import Id, Name, ShortText, tidy
from lanthorn.value import Value

_DAMAGE_BONUS = "Damage Bonus"


class ValueSetting(Value):
    name: Name
    formula: ShortText
    operator: Literal["set", "add", "subtract"] = "set"


class ValueEdit(Value, omit_defaults=True):
    trait: str
    before: int | str | None
    after: int | str | None
    rolled: RolledFormula | None = None

    def words(self) -> str:
        if self.after is None:
            return _("{trait} removed", trait=term(self.trait))
        change = str(self.after) if self.before is None else f"{self.before} → {self.after}"
        return joined(" ", (term(self.trait), change))


class ValuesSet(Event, tag="values-set"):
    editor: str
    name: str
    edits: tuple[ValueEdit, ...]

    def words(self) -> Line:
        cards = tuple(formula_card(edit.rolled, term(edit.trait)) for edit in self.edits if edit.rolled)
        edits = joined(", ", (edit.words() for edit in self.edits))
        text = _("{editor} changes {name}’s sheet: {edits}.", editor=self.editor, name=self.name, edits=edits)
        return Line(text, cards=cards)


class SetValues(Command, tag="set-values"):
    """A player with no investigator in play gets a new one, under `name` or else the seat's."""

    values: Annotated[tuple[ValueSetting, ...], Meta(min_length=1, max_length=1000)]
    character: Id = ""
    name: Name = ""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        for each in self.values:
            parse_formula(each.formula)
        blows: list[int] = []
        if not (self.character or tx.seat.is_keeper or tx.investigator_of(tx.seat)):
            sheet, edits, _blows = _apply(tx, self._blank(tx), self.values)
            character = add_character(tx, sheet, "investigator")
        else:
            character = tx.played_by(tx.seat, self.character)
            sheet, edits, blows = _apply(tx, character.sheet, self.values)
            character = tx.write(character, layout_of(sheet).filled(sheet))
        if edits:
            tx.tell(ValuesSet(tx.seat.name, character.name, tuple(edits)), character.readers)
        for blow in blows:
            tx.rules.part(Harm).hurt(tx, tx.find(Character, character.id), blow)

    def _blank(self, tx: Transaction) -> Sheet:
        sheet = Sheet(self.name or tx.seat.name)
        # A whole 7th edition card is read as one, and converted afterwards if the table has other rules.
        is_card = {"STR", "CON", "SIZ"} <= {standard_name(each.name) for each in self.values}
        return sheet if is_card else tx.rules.layout.adopt(sheet)


def _apply(tx: Transaction, sheet: Sheet, values: tuple[ValueSetting, ...]) -> tuple[Sheet, list[ValueEdit], list[int]]:
    """The changed sheet, what changed, and the hit points that are to be taken away by the rules."""
    edits: dict[str, ValueEdit] = {}
    blows = []
    for setting in values:
        trait = trait_named(sheet, setting.name) or tidy(setting.name)
        if trait == _DAMAGE_BONUS:
            bonus = {"set": "", "add": "+", "subtract": "-"}[setting.operator] + parse_formula(setting.formula).text
            edits[trait] = ValueEdit(trait, layout_of(sheet).damage_bonus(sheet), bonus)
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
    return (
        sheet,
        [edit for edit in edits.values() if edit.before != edit.after or edit.rolled or len(edits) == 1],
        blows,
    )


def _settled(sheet: Sheet, trait: str, before: int | None, amount: int) -> int:
    """A value that is set stands as given. One that is changed stops at zero and at its maximum."""
    least = -2 if trait == "Build" else 0
    if before is None:
        if not least <= amount <= MAX_NUMBER:
            reason = _("{trait} must be from {least} to {most:,}.", trait=term(trait), least=least, most=MAX_NUMBER)
            raise Refusal(reason, "bad-input")
        return amount
    layout = layout_of(sheet)
    most = {"HP": layout.max_hp(sheet), "MP": layout.max_mp(sheet), SANITY: layout.max_san(sheet)}.get(trait)
    return max(least, min(before + amount, MAX_NUMBER if most is None else max(most, before)))


class RemoveSkill(Command, tag="remove-skill"):
    """Take a custom skill off a sheet, or put a standard one back to its base."""

    skill: Name
    character: Id = ""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        character = tx.played_by(tx.seat, self.character)
        skills = dict(character.sheet.skills)
        skill = trait_named(character.sheet, self.skill)
        if skill is None or skill not in skills:
            named = term(skill) if skill else excerpt(self.skill)
            reason = _("{name} has no points in {skill}.", name=character.name, skill=named)
            raise Refusal(reason, "unknown-skill")
        edit = ValueEdit(skill, skills.pop(skill), None)
        tx.write(character, character.sheet.but(skills=skills))
        tx.tell(ValuesSet(tx.seat.name, character.name, (edit,)), character.readers)
