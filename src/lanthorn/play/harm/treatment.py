"""Treating somebody. Each kind of harm has its own rules for what comes of it."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Literal

from lanthorn.language import _
from lanthorn.narration import Line
from lanthorn.play.checks import CheckResult, CheckSpec, RetryRule
from lanthorn.play.fight.rounds import spend_turn
from lanthorn.play.harm.announcements import tell_of
from lanthorn.play.prompts import Answer
from lanthorn.play.secrecy import Secrecy, chosen_secrecy
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.table import Action, Character, CharacterField, Command, Event, Feature, Seat, Table, Transaction
from lanthorn.table.inputs import Id

Remedy = Literal["First Aid", "Medicine"]


class Treat(Command, tag="treat"):
    patient: Id
    skill: Remedy = "First Aid"
    character: Id = ""
    secrecy: Secrecy | None = None

    for_players = True

    def decide(self, tx: Transaction) -> None:
        healer, patient = tx.played_by(tx.seat, self.character), tx.known_to(tx.seat, self.patient)
        if is_down(healer.sheet):
            tx.forbid(_("{name} is in no state to treat anyone.", name=healer.name))
        if "dead" in patient.sheet.conditions:
            tx.forbid(_("{name} is dead.", name=patient.name))
        secrecy = chosen_secrecy(tx.seat, healer, self.secrecy) if patient.is_seen else "secret"
        check = CheckSpec(healer.id, self.skill, secrecy=secrecy, reason=_("treating {name}", name=patient.name))
        with spend_turn(tx, healer):
            tx.rules.part(TreatmentRules).treat(tx, check, patient)


class TreatmentRules(Feature):
    """The part of a rule set that says what First Aid and Medicine do."""

    @abstractmethod
    def treat(self, tx: Transaction, check: CheckSpec, patient: Character) -> None:
        """Roll the healer's check, if the rules allow it, with whatever hangs on it."""

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        if not is_down(character.sheet):
            patient = (CharacterField("patient", _("To", context="whom it is done to"), "anyone"),)
            yield Action(_("Give First Aid"), Treat("", "First Aid", character.id), patient, "Body", rolls=True)
            yield Action(_("Treat with Medicine"), Treat("", "Medicine", character.id), patient, "Body", rolls=True)


def try_again(tx: Transaction, failure: CheckResult, check: CheckSpec) -> bool:
    """Roll `check` as a further attempt, at the price that the rule set puts on one. False if it allows no more."""
    retry, failure = tx.rules.part(RetryRule), failure.but(check=check.but(attempt=failure.check.attempt))
    option = next(iter(retry.options(tx, failure)), None)
    if option:
        retry.again(tx, failure, Answer("", option.id))
    return option is not None


class Stabilised(Event, tag="stabilised"):
    name: str

    def words(self) -> Line:
        return Line(_("{name} is stabilised, but still needs a doctor.", name=self.name), "alarm")


def tell_stabilised(tx: Transaction, patient: Character, secrecy: Secrecy) -> None:
    tell_of(tx, patient, secrecy, Stabilised(patient.name), Stabilised(patient.name))
