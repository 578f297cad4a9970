"""Treating somebody. Each kind of harm has its own rules for what comes of it."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Literal

from lanthorn.language import _
from lanthorn.narration import Line
from lanthorn.play.checks import Check, Result, Retry
from lanthorn.play.fight.rounds import spend_turn
from lanthorn.play.harm.news import tell_of
from lanthorn.play.prompts import Answer
from lanthorn.play.secrecy import Secrecy, chosen_secrecy
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.table import Action, Character, Command, Event, Feature, Seat, Table, Turn, Who
from lanthorn.table.inputs import Id

Remedy = Literal["First Aid", "Medicine"]


class Treat(Command, tag="treat"):
    patient: Id
    skill: Remedy = "First Aid"
    character: Id = ""
    secrecy: Secrecy | None = None

    for_players = True

    def decide(self, turn: Turn) -> None:
        healer, patient = turn.played_by(turn.seat, self.character), turn.known_to(turn.seat, self.patient)
        if is_down(healer.sheet):
            turn.forbid(_("{name} is in no state to treat anyone.", name=healer.name))
        if "dead" in patient.sheet.conditions:
            turn.forbid(_("{name} is dead.", name=patient.name))
        secrecy = chosen_secrecy(turn.seat, healer, self.secrecy) if patient.is_seen else "secret"
        check = Check(healer.id, self.skill, secrecy=secrecy, reason=_("treating {name}", name=patient.name))
        with spend_turn(turn, healer):
            turn.rules.part(Remedies).treat(turn, check, patient)


class Remedies(Feature):
    """The part of a rule set that says what First Aid and Medicine do."""

    @abstractmethod
    def treat(self, turn: Turn, check: Check, patient: Character) -> None:
        """Roll the healer's check, if the rules allow it, with whatever hangs on it."""

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        if not is_down(character.sheet):
            patient = (Who("patient", _("To", context="whom it is done to"), "anyone"),)
            yield Action(_("Give First Aid"), Treat("", "First Aid", character.id), patient, "Body", rolls=True)
            yield Action(_("Treat with Medicine"), Treat("", "Medicine", character.id), patient, "Body", rolls=True)


def try_again(turn: Turn, failure: Result, check: Check) -> bool:
    """Roll `check` as a further attempt, at the price that the rule set puts on one. False if it allows no more."""
    retry, failure = turn.rules.part(Retry), failure.but(check=check.but(attempt=failure.check.attempt))
    option = next(iter(retry.options(turn, failure)), None)
    if option:
        retry.again(turn, failure, Answer("", option.id))
    return option is not None


class Stabilised(Event, tag="stabilised"):
    name: str

    def words(self) -> Line:
        return Line(_("{name} is stabilised, but still needs a doctor.", name=self.name), "alarm")


def tell_stabilised(turn: Turn, patient: Character, secrecy: Secrecy) -> None:
    tell_of(turn, patient, secrecy, Stabilised(patient.name), Stabilised(patient.name))
