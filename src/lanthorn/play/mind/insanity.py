"""Going insane, and coming back."""

from lanthorn.dice import Rolled
from lanthorn.narration import Line, cards_of, counted
from lanthorn.play.clock import clock
from lanthorn.play.mind.bouts import begin_bout, end_bout
from lanthorn.play.mind.flinches import drop_flinch
from lanthorn.play.mind.wits import hearers, learn_from_madness, wits_of
from lanthorn.play.secrecy import Secrecy
from lanthorn.rules.mind.insanity import TEMPORARY_HOURS, Insanity, Toll, gone_insane
from lanthorn.table import Character, Event, Turn


class WentInsane(Event, tag="went-insane"):
    name: str
    insanity: Insanity
    hours: Rolled | None = None

    def words(self) -> Line:
        if self.hours:
            text = f"{self.name} is temporarily insane, for {counted(self.hours.total, 'hour')}."
        elif self.insanity == "indefinite insanity":
            text = f"{self.name} is indefinitely insane."
        else:
            text = f"{self.name} has no Sanity left, is permanently insane, and passes to the Keeper."
        return Line(text, "alarm", cards=cards_of(self.hours, "hours"))


def take_toll(turn: Turn, character: Character, toll: Toll, secrecy: Secrecy, *, mythos: bool = False) -> None:
    """Apply what a loss has done to a mind. `mythos` says whether the Mythos is known to be the cause."""
    if toll is None:
        return
    drop_flinch(turn, character)
    if toll != "bout":
        _go_insane(turn, turn.find(Character, character.id), toll, secrecy)
    if toll == "permanent insanity":
        end_bout(turn, character, quietly=True)
        return
    if mythos and toll != "bout":
        learn_from_madness(turn, character, secrecy)
    begin_bout(turn, character, secrecy, unexplained=toll != "bout" and not mythos)


def _go_insane(turn: Turn, character: Character, insanity: Insanity, secrecy: Secrecy) -> None:
    hours = turn.roll(TEMPORARY_HOURS) if insanity == "temporary insanity" else None
    turn.write(character, gone_insane(character.sheet, insanity))
    turn.put(wits_of(turn, character).but(sane_at=clock(turn).hours + hours.total if hours else None))
    turn.tell(WentInsane(character.name, insanity, hours), hearers(character, secrecy))


class Recovered(Event, tag="recovered-wits"):
    name: str
    insanity: Insanity

    def words(self) -> Line:
        return Line(f"{self.name}’s {self.insanity} is over.")


def recover(turn: Turn, character: Character, insanity: Insanity) -> None:
    """End an insanity, if the character has it, and any bout with it."""
    character = turn.find(Character, character.id)
    if insanity in character.sheet.conditions:
        end_bout(turn, character)
        turn.write(character, character.sheet.without_conditions(insanity))
        turn.put(wits_of(turn, character).but(sane_at=None, facing_phobia=False))
        turn.tell(Recovered(character.name, insanity), character.readers)
