"""Healing with time: a hit point a day, or with a major wound a CON roll a week."""

from collections.abc import Iterable

from lanthorn.language import _
from lanthorn.narration import Line
from lanthorn.play.checks import CheckResult, CheckSpec, Stakes, ask
from lanthorn.play.clock import DAY, WEEK, FollowsTime, TimeSpan
from lanthorn.play.harm.injury import ask_constitution, heal, injury_of
from lanthorn.play.prompts import Answer, Option, Prompt, Question
from lanthorn.play.secrecy import offstage, secrecy_for
from lanthorn.refusal import Refusal
from lanthorn.rules.harm.hit_points import WEEKLY_HEALING, healed, is_down, mended
from lanthorn.rules.sheet import SCARS
from lanthorn.table import (
    Action,
    Character,
    CharacterField,
    Command,
    Event,
    Feature,
    FlagField,
    Panel,
    Record,
    ReferenceTopic,
    Seat,
    Table,
    TextField,
    Transaction,
)
from lanthorn.table.inputs import Id
from lanthorn.value import Value

MAX_WEEKS = 52
"""The most weekly rolls that one stretch of time brings."""


class MedicalCare(Record, tag="nursing", omit_defaults=True):
    """How somebody with a major wound is being looked after."""

    rest: bool = False
    squalor: bool = False
    carer: str = ""


def _nursing(table: Table, character: Character) -> MedicalCare:
    return table.get(MedicalCare, character.id) or MedicalCare(character.id)


def _is_mending(table: Table, character: Character | None) -> bool:
    """Whether somebody heals by the week."""
    if character is None or character.is_lost or not table.rules.each(Recovery):
        return False
    return "major wound" in character.sheet.conditions and "dying" not in character.sheet.conditions


class SetMedicalCare(Command, tag="nurse"):
    character: Id
    rest: bool = False
    squalor: bool = False
    carer: Id | None = None
    """None leaves it as it is."""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        patient = tx.played_by(tx.seat, self.character)
        if self.carer and tx.known_to(tx.seat, self.carer).id == patient.id:
            tx.forbid(_("Somebody else has to nurse {name}.", name=patient.name))
        carer = _nursing(tx, patient).carer if self.carer is None else self.carer
        tx.put(MedicalCare(patient.id, self.rest, self.squalor, carer))
        tx.fallback_label = _("How {name} is nursed", name=patient.name)


class MedicalCareStakes(Value, Stakes, tag="caring"):
    patient: str
    weeks: int

    def is_moot(self, table: Table, check: CheckSpec) -> bool:
        return not _is_mending(table, table.get(Character, self.patient))

    def settle(self, tx: Transaction, result: CheckResult) -> None:
        self._go_on(tx, 1 if result.passed else -1 if result.outcome.level == "fumble" else 0)

    def abandon(self, tx: Transaction) -> None:
        self._go_on(tx, 0)

    def _go_on(self, tx: Transaction, care: int) -> None:
        if patient := tx.get(Character, self.patient):
            _roll_week(tx, patient, self.weeks, care)


class RecoveryStakes(Value, Stakes, tag="mending"):
    weeks_left: int

    def is_moot(self, table: Table, check: CheckSpec) -> bool:
        return not _is_mending(table, table.get(Character, check.character))

    def settle(self, tx: Transaction, result: CheckResult) -> None:
        patient, level = tx.find(Character, result.check.character), result.outcome.level
        rolled = tx.roll(WEEKLY_HEALING[level]) if level in WEEKLY_HEALING else None
        sheet = mended(patient.sheet, level, rolled.total if rolled else 0)
        patient = heal(tx, patient, sheet, result.check.secrecy, rolled)
        if level == "fumble" and patient.is_investigator:
            tx.put(LastingInjuryPrompt(tx.new_id("scar"), patient.id))
        _recover(tx, patient, self.weeks_left, self.weeks_left * WEEK // DAY)


class LastingInjuryNoted(Event, tag="scarred"):
    name: str
    text: str

    def words(self) -> Line:
        return Line(_("{name} is left with a lasting injury: {text}", name=self.name, text=self.text), "alarm")


class LastingInjuryPrompt(Prompt, tag="lasting-injury"):
    outlasts_story = True

    def is_moot(self, table: Table) -> bool:
        return table.find(Character, self.character).is_lost

    def question(self, table: Table) -> Question:
        record = Option(
            "record", _("Write it on the sheet"), fields=(TextField("text", _("The injury"), example=_("A limp")),)
        )
        title = _("{name}’s wound heals badly", name=table.find(Character, self.character).name)
        return Question(
            title, (record, Option("none", _("Leave it unwritten"))), _("What lasting mark does it leave?"), False
        )

    def answer(self, tx: Transaction, answer: Answer) -> None:
        if answer.option == "record":
            if not (text := answer.text.strip()):
                raise Refusal(_("Write what the injury is."), "empty")
            patient = tx.find(Character, self.character)
            tx.write(patient, patient.sheet.with_backstory(SCARS, text))
            tx.tell(LastingInjuryNoted(patient.name, text), patient.readers)


def _recover(tx: Transaction, patient: Character, weeks: int, days: int) -> None:
    if "major wound" not in patient.sheet.conditions:
        tx.remove(tx.get(MedicalCare, patient.id))
        gain = days * patient.layout.daily_healing(patient.sheet)
        if patient.sheet.hp is not None and (sheet := healed(patient.sheet, gain)) != patient.sheet:
            heal(tx, patient, sheet, offstage(patient))
    elif weeks:
        carer = tx.get(Character, _nursing(tx, patient).carer)
        if carer is None or is_down(carer.sheet):
            _roll_week(tx, patient, weeks, 0)
        else:
            check = CheckSpec(carer.id, "Medicine", secrecy=secrecy_for(carer, offstage(patient)), retry=False)
            reason = _("a week nursing {name}", name=patient.name)
            ask(tx, check.but(reason=reason, stakes=MedicalCareStakes(patient.id, weeks)))


def _roll_week(tx: Transaction, patient: Character, weeks: int, care: int) -> None:
    nursing = _nursing(tx, patient)
    bonus = nursing.rest + care - nursing.squalor
    ask_constitution(tx, patient, _("a week’s healing"), RecoveryStakes(weeks - 1), offstage(patient), bonus=bonus)


class Recovery(Feature, FollowsTime):
    accepts = (SetMedicalCare,)

    def time_passes(self, tx: Transaction, span: TimeSpan) -> None:
        for patient in tx.all(Character):
            patient = tx.write(patient, patient.sheet.without_conditions("prone"))
            if patient.is_lost or "dying" in patient.sheet.conditions:
                continue
            since = injury_of(tx, patient).hour or 0
            if "major wound" in patient.sheet.conditions and (awake := healed(patient.sheet, 0)) != patient.sheet:
                patient = heal(tx, patient, awake, offstage(patient))
            _recover(tx, patient, min(MAX_WEEKS, span.periods(WEEK, since)), span.periods(DAY, since))

    def panels(self, table: Table, character: Character, seat: Seat) -> Iterable[Panel]:
        if not _is_mending(table, character):
            return
        nursing = _nursing(table, character)
        carer = table.get(Character, nursing.carer)
        lines = (
            _("It heals by a CON roll each week."),
            _("Full rest: a bonus die.") if nursing.rest else "",
            _("Bad conditions: a penalty die.") if nursing.squalor else "",
            _("{name} rolls Medicine for a bonus die.", name=carer.name) if carer and carer.is_known_to(seat) else "",
        )
        command = SetMedicalCare(character.id, nursing.rest, nursing.squalor)
        actions = [
            Action(
                _("Rest and conditions"),
                command,
                (FlagField("rest", _("Full rest")), FlagField("squalor", _("Bad conditions"))),
                "Body",
            ),
            Action(_("Choose a carer"), command.but(carer=""), (CharacterField("carer", _("Who"), "anyone"),), "Body"),
        ]
        if carer and carer.is_known_to(seat):
            actions.append(Action(_("Do without a carer"), command.but(carer=""), group="Body"))
        yield Panel(_("Major wound"), tuple(filter(None, lines)), actions=tuple(actions))

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(
            _("Healing"),
            _(
                "A hit point a day. With a major wound, roll CON each week instead: 1D3, or 2D3 for an Extreme "
                "success. Rest and a carer's Medicine each give a bonus die. The wound clears on an Extreme, or at "
                "half your maximum."
            ),
        )
