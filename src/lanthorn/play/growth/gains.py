"""Raising a number on a sheet by a roll, and the rolls of that kind that wait for their player."""

from typing import Literal

from lanthorn.dice import RolledFormula
from lanthorn.language import _, term
from lanthorn.narration import Line, RollCard
from lanthorn.play.prompts import Answer, Prompt
from lanthorn.rules.corrections import within_limits
from lanthorn.rules.traits import find_trait, with_trait
from lanthorn.table import Character, Event, Seat, Transaction
from lanthorn.value import Value

Cause = Literal["development", "advancement", "lesson", "luck", "mastery", "promotion", "dismissal", "debt"]


class TraitGain(Value, omit_defaults=True):
    trait: str
    before: int
    after: int
    rolled: RolledFormula | None = None
    test: RolledFormula | None = None
    """The d100 that had to beat the old value, if there was one."""

    def card(self) -> RollCard:
        dice = tuple(die for each in (self.test, self.rolled) if each for die in each.dice)
        notes = (_("rolled {number}", number=self.test.total),) if self.test else ()
        change = self.after - self.before
        verdict = _("{change:+} from {before}", change=change, before=self.before) if change else _("no change")
        return RollCard(term(self.trait), dice, self.after, verdict, passed=change > 0, notes=notes)


class TraitsRaised(Event, tag="grew"):
    name: str
    cause: Cause
    gains: tuple[TraitGain, ...]

    def words(self) -> Line:
        headings: dict[Cause, str] = {
            "development": _("{name} rolls for development", name=self.name),
            "advancement": _("{name} advances", name=self.name),
            "lesson": _("{name} learns from the lesson", name=self.name),
            "luck": _("{name} rolls to recover Luck", name=self.name),
            "mastery": _("{name} takes heart from mastering a skill", name=self.name),
            "promotion": _("{name} goes up in the world", name=self.name),
            "dismissal": _("{name} comes down in the world", name=self.name),
            "debt": _("{name} pays the price of debt", name=self.name),
        }
        return Line(headings[self.cause], "roll", cards=tuple(gain.card() for gain in self.gains))


def raise_trait(tx: Transaction, character_id: str, trait: str, formula: str, most: int | None = None) -> TraitGain:
    """Add a roll to a trait. One that is past `most` already stays where it is."""
    character = tx.find(Character, character_id)
    trait, before = find_trait(character.sheet, trait)
    rolled = tx.roll(formula)
    after = max(0, before + rolled.total)
    after = after if most is None else min(after, max(most, before))
    tx.write(character, within_limits(with_trait(character.sheet, trait, after)))
    return TraitGain(trait, before, after, rolled)


def tell_gains(tx: Transaction, character: Character, cause: Cause, *gains: TraitGain) -> None:
    if gains:
        tx.tell(TraitsRaised(character.name, cause, gains), character.readers)


def come_due(tx: Transaction, prompt: Prompt, *, at_once: bool = False) -> None:
    """Leave a roll to its player, who may have real dice in hand. With no player, it is rolled now."""
    if at_once or tx.get(Seat, tx.find(Character, prompt.character).player) is None:
        prompt.answer(tx, Answer(prompt.id, "roll"))
    else:
        tx.put(prompt)
