"""Going insane, and coming back."""

from lanthorn.dice import RolledFormula
from lanthorn.language import _, plural
from lanthorn.narration import Line, cards_of
from lanthorn.play.clock import clock
from lanthorn.play.parts import FollowsRecovery
from lanthorn.play.sanity.bouts import begin_bout, end_bout, learn_from_madness
from lanthorn.play.sanity.involuntary_actions import drop_involuntary_action, offer_involuntary_action
from lanthorn.play.sanity.state import insanity_state_of, sanity_audience
from lanthorn.play.secrecy import Secrecy
from lanthorn.play.steps import TableCast, to_handle
from lanthorn.rules.sanity.insanity import Insanity
from lanthorn.rules.sanity.steps import (
    BecameInsane,
    BoutBegins,
    GoInsane,
    InvoluntaryAction,
    LearnFromMadness,
    MadnessSuffered,
)
from lanthorn.rules.steps import Fact, Step
from lanthorn.table import Character, Event, Transaction


class WentInsane(Event, tag="went-insane"):
    name: str
    insanity: Insanity
    hours: RolledFormula | None = None

    def words(self) -> Line:
        if self.hours:
            text = plural(
                "{name} is temporarily insane, for {count} hour.",
                "{name} is temporarily insane, for {count} hours.",
                self.hours.total,
                name=self.name,
            )
        elif self.insanity == "indefinite insanity":
            text = _("{name} is indefinitely insane.", name=self.name)
        else:
            text = _("{name} has no Sanity left, is permanently insane, and passes to the Keeper.", name=self.name)
        return Line(text, "alarm", cards=cards_of(self.hours, _("hours", context="what a roll counts")))


def play_madness(tx: Transaction, character: Character, item: Fact | Step, secrecy: Secrecy) -> None:
    """Whatever part of a Sanity roll both rule sets share."""
    match item:
        case InvoluntaryAction():
            offer_involuntary_action(tx, character, secrecy)
        case MadnessSuffered():
            drop_involuntary_action(tx, character)
        case GoInsane():
            _go_insane(tx, character, item, secrecy)
        case LearnFromMadness():
            learn_from_madness(tx, character, secrecy)
        case BoutBegins():
            begin_bout(tx, character, secrecy, unexplained=item.unexplained)
        case _:
            raise NotImplementedError(item)


def _go_insane(tx: Transaction, character: Character, step: GoInsane, secrecy: Secrecy) -> None:
    rolled = step.dice(cast := TableCast(tx)).roll(tx.dice)
    hours = rolled if rolled.dice else None
    for item in to_handle(tx, step.follow(cast, rolled.total)):
        if isinstance(item, BecameInsane):
            tx.put(insanity_state_of(tx, character).but(sane_at=clock(tx).hours + hours.total if hours else None))
            tx.tell(WentInsane(character.name, item.insanity, hours), sanity_audience(character, secrecy))
        else:
            play_madness(tx, character, item, secrecy)
    if step.insanity == "permanent insanity":
        end_bout(tx, character, quietly=True)


class RecoveredFromInsanity(Event, tag="recovered-wits"):
    name: str
    insanity: Insanity

    def words(self) -> Line:
        endings: dict[Insanity, str] = {
            "temporary insanity": _("{name}’s temporary insanity is over.", name=self.name),
            "indefinite insanity": _("{name}’s indefinite insanity is over.", name=self.name),
            "permanent insanity": _("{name}’s permanent insanity is over.", name=self.name),
        }
        return Line(endings[self.insanity])


def recover(tx: Transaction, character: Character, insanity: Insanity) -> None:
    """End an insanity, if the character has it, and any bout with it."""
    character = tx.find(Character, character.id)
    if insanity in character.sheet.conditions:
        end_bout(tx, character)
        tx.write(character, character.sheet.without_conditions(insanity))
        tx.tell(RecoveredFromInsanity(character.name, insanity), character.readers)
        leave_insanity(tx, tx.find(Character, character.id))


def leave_insanity(tx: Transaction, character: Character) -> None:
    """End all that went with an insanity which is no longer on the sheet."""
    end_bout(tx, character)
    tx.put(insanity_state_of(tx, character).but(sane_at=None, facing_phobia=False))
    for feature in tx.rules.each(FollowsRecovery):
        feature.recovered(tx, character)
