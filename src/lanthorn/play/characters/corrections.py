"""The one way in which a sheet is corrected, so that it makes sense afterwards."""

from collections.abc import Collection, Iterable, Sequence

from lanthorn.dice import RolledFormula
from lanthorn.language import _, joined, listed, term
from lanthorn.narration import Line, formula_card
from lanthorn.play.parts import FollowsCorrections
from lanthorn.rules.corrections import POOLS, corrected
from lanthorn.rules.sheet import Condition, Sheet
from lanthorn.rules.traits import trait_value
from lanthorn.table import Character, Event, Feature, Transaction
from lanthorn.value import Value


class ValueEdit(Value, omit_defaults=True):
    trait: str
    before: int | str | None
    after: int | str | None
    rolled: RolledFormula | None = None
    limited: bool = False
    """More was asked for."""

    def words(self) -> str:
        if self.after is None:
            return _("{trait} removed", trait=term(self.trait))
        change = str(self.after) if self.before in (None, self.after) else f"{self.before} → {self.after}"
        return joined(" ", (term(self.trait), change, _("(the most it can be)") if self.limited else ""))


class ValuesSet(Event, tag="values-set"):
    editor: str
    name: str
    edits: tuple[ValueEdit, ...]

    def words(self) -> Line:
        cards = tuple(formula_card(edit.rolled, term(edit.trait)) for edit in self.edits if edit.rolled)
        edits = joined(", ", (edit.words() for edit in self.edits))
        text = _("{editor} changes {name}’s sheet: {edits}.", editor=self.editor, name=self.name, edits=edits)
        return Line(text, cards=cards)


class ConditionsEnded(Event, tag="conditions-ended"):
    name: str
    conditions: tuple[Condition, ...]

    def words(self) -> Line:
        conditions = listed(_("“{condition}”", condition=term(each)) for each in self.conditions)
        return Line(_("That clears {conditions} on {name}’s sheet.", conditions=conditions, name=self.name))


def correct(
    tx: Transaction, character: Character, sheet: Sheet, edits: Sequence[ValueEdit] = (), given: Collection[str] = ()
) -> None:
    """Give a character a sheet with these edits made, and tell of them and of all that follows.

    Limits hold, and a condition that the new numbers contradict ends. `given` names what else the person has
    settled: a value that must not follow others, or a condition that they cleared themselves.
    """
    stated = {*given, *(edit.trait for edit in edits)}
    settled = corrected(character.sheet, sheet, stated, open_ended=not character.is_investigator)
    tx.write(character, settled)
    told = (*_as_settled(edits, settled), *_consequences(character.sheet, settled, edits))
    hidden = {name for feature in tx.rules.each(Feature) for name in feature.hides}
    if told := tuple(edit for edit in told if edit.trait not in hidden or len(edits) == 1 == len(told)):
        tx.tell(ValuesSet(tx.seat.name, character.name, told), character.readers)
    for feature in tx.rules.each(FollowsCorrections):
        feature.corrected(tx, character.sheet, tx.find(Character, character.id))
    left = tx.find(Character, character.id).sheet.conditions
    if ended := tuple(each for each in character.sheet.conditions if each not in (*left, *stated)):
        tx.tell(ConditionsEnded(character.name, ended), character.readers)


def _as_settled(edits: Sequence[ValueEdit], sheet: Sheet) -> Iterable[ValueEdit]:
    for edit in edits:
        if edit.trait in POOLS and (after := trait_value(sheet, edit.trait)) != edit.after:
            yield edit.but(after=after, limited=True)
        elif edit.before != edit.after or edit.rolled or len(edits) == 1:
            yield edit


def _consequences(before: Sheet, after: Sheet, edits: Sequence[ValueEdit]) -> Iterable[ValueEdit]:
    """The pools that have moved with something else. One that is filled in for the first time is no news."""
    edited = {edit.trait for edit in edits}
    for pool in POOLS:
        old, new = trait_value(before, pool), trait_value(after, pool)
        if pool not in edited and old not in (None, new):
            yield ValueEdit(pool, old, new)
