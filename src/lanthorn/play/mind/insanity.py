"""Going insane, and coming back."""

from lanthorn.dice import Rolled
from lanthorn.language import _, plural
from lanthorn.narration import Line, cards_of
from lanthorn.play.clock import clock
from lanthorn.play.mind.bouts import begin_bout, end_bout, learn_from_madness
from lanthorn.play.mind.flinches import drop_flinch, offer_flinch
from lanthorn.play.mind.wits import hearers, wits_of
from lanthorn.play.secrecy import Secrecy
from lanthorn.play.steps import TableCast, to_handle
from lanthorn.rules.mind.insanity import Insanity
from lanthorn.rules.mind.steps import BecameInsane, BoutBegins, GoInsane, InvoluntaryAction, LearnFromMadness, Maddened
from lanthorn.rules.steps import Fact, Step
from lanthorn.table import Character, Event, Turn


class WentInsane(Event, tag="went-insane"):
    name: str
    insanity: Insanity
    hours: Rolled | None = None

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


def play_madness(turn: Turn, character: Character, item: Fact | Step, secrecy: Secrecy) -> None:
    """Whatever part of a Sanity roll both rule sets share."""
    match item:
        case InvoluntaryAction():
            offer_flinch(turn, character, secrecy)
        case Maddened():
            drop_flinch(turn, character)
        case GoInsane():
            _go_insane(turn, character, item, secrecy)
        case LearnFromMadness():
            learn_from_madness(turn, character, secrecy)
        case BoutBegins():
            begin_bout(turn, character, secrecy, unexplained=item.unexplained)
        case _:
            raise NotImplementedError(item)


def _go_insane(turn: Turn, character: Character, step: GoInsane, secrecy: Secrecy) -> None:
    rolled = step.dice(cast := TableCast(turn)).roll(turn.dice)
    hours = rolled if rolled.dice else None
    for item in to_handle(turn, step.follow(cast, rolled.total)):
        if isinstance(item, BecameInsane):
            turn.put(wits_of(turn, character).but(sane_at=clock(turn).hours + hours.total if hours else None))
            turn.tell(WentInsane(character.name, item.insanity, hours), hearers(character, secrecy))
        else:
            play_madness(turn, character, item, secrecy)
    if step.insanity == "permanent insanity":
        end_bout(turn, character, quietly=True)


class Recovered(Event, tag="recovered-wits"):
    name: str
    insanity: Insanity

    def words(self) -> Line:
        endings: dict[Insanity, str] = {
            "temporary insanity": _("{name}’s temporary insanity is over.", name=self.name),
            "indefinite insanity": _("{name}’s indefinite insanity is over.", name=self.name),
            "permanent insanity": _("{name}’s permanent insanity is over.", name=self.name),
        }
        return Line(endings[self.insanity])


def recover(turn: Turn, character: Character, insanity: Insanity) -> None:
    """End an insanity, if the character has it, and any bout with it."""
    character = turn.find(Character, character.id)
    if insanity in character.sheet.conditions:
        end_bout(turn, character)
        turn.write(character, character.sheet.without_conditions(insanity))
        turn.put(wits_of(turn, character).but(sane_at=None, facing_phobia=False))
        turn.tell(Recovered(character.name, insanity), character.readers)
