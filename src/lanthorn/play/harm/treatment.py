"""Treating somebody. Each kind of harm has its own rules for what comes of it."""

from abc import abstractmethod
from collections.abc import Iterable

from lanthorn.language import _, plural
from lanthorn.narration import Line
from lanthorn.play.acting import Deed
from lanthorn.play.checks import CheckResult, CheckSpec, RetryRule, Stakes
from lanthorn.play.fight.moments import TURN
from lanthorn.play.fight.rounds import spend_turn
from lanthorn.play.harm.announcements import tell_of
from lanthorn.play.prompts import Answer, Happening, settle_first
from lanthorn.play.secrecy import Secrecy, chosen_secrecy, roll_audience
from lanthorn.rules.layout import Remedy
from lanthorn.table import (
    Action,
    Audience,
    Character,
    CharacterField,
    Event,
    Feature,
    Seat,
    Table,
    Transaction,
)
from lanthorn.table.inputs import Id
from lanthorn.value import Value


class Treat(Deed, tag="treat"):
    patient: Id
    skill: Remedy = "First Aid"
    character: Id = ""
    secrecy: Secrecy | None = None

    for_players = True
    aimed_at = (TURN,)

    def decide(self, tx: Transaction) -> None:
        healer, patient = tx.played_by(tx.seat, self.character), tx.known_to(tx.seat, self.patient)
        settle_first(tx, "treatment", patient)
        patient = tx.find(Character, patient.id)
        if "dead" in patient.sheet.conditions:
            tx.forbid(_("{name} is dead.", name=patient.name))
        secrecy = chosen_secrecy(tx.seat, healer, self.secrecy) if patient.is_seen else "secret"
        check = CheckSpec(healer.id, self.skill, secrecy=secrecy, reason=_("treating {name}", name=patient.name))
        with spend_turn(tx, healer):
            tx.rules.part(TreatmentRules).treat(tx, check, patient)


class TreatmentStakes(Value, Stakes):
    """Until a failed try has been let stand, nobody makes another, and the dying patient's next round waits."""

    patient: str

    def is_moot(self, table: Table, check: CheckSpec) -> bool:
        patient = table.get(Character, self.patient)
        return patient is None or "dead" in patient.sheet.conditions

    def comes_before(self, table: Table, check: CheckSpec, happening: Happening, character: str | None) -> bool:
        if happening == "round":
            return (patient := table.get(Character, self.patient)) is not None and "dying" in patient.sheet.conditions
        return happening == "treatment" and character == self.patient


class TreatmentRules(Feature):
    """The part of a rule set that says what First Aid and Medicine do."""

    @abstractmethod
    def treat(self, tx: Transaction, check: CheckSpec, patient: Character) -> None:
        """Roll the healer's check, if the rules allow it, with whatever hangs on it."""

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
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


def tell_stabilised(tx: Transaction, patient: Character, check: CheckSpec) -> None:
    tell_of(tx, patient, check.secrecy, Stabilised(patient.name), Stabilised(patient.name))
    if check.secrecy == "shared":
        tell_healer(tx, patient, check, Stabilised(patient.name))


class TreatmentHelped(Event, tag="treatment-helped", omit_defaults=True):
    name: str
    points: int | None = None
    """None for an NPC's, and where harm is counted in wounds."""

    def words(self) -> Line:
        if self.points is None:
            return Line(_("{name} is the better for it.", name=self.name))
        return Line(
            plural(
                "{name} regains {count} hit point.", "{name} regains {count} hit points.", self.points, name=self.name
            )
        )


def tell_healer(tx: Transaction, patient: Character, check: CheckSpec, event: Event) -> None:
    """The patient's own player and the Keeper have been told more."""
    seat = tx.get(Seat, tx.find(Character, check.character).player)
    if seat and roll_audience(check.secrecy, seat.id).includes(seat) and not patient.readers.includes(seat):
        tx.tell(event, Audience.of(seat.id, keeper=False))
