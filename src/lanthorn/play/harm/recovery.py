"""Healing with time: a hit point a day, or with a major wound a CON roll a week."""

from collections.abc import Iterable

from lanthorn.language import _
from lanthorn.narration import Line
from lanthorn.play.checks import Check, Result, Stakes, ask
from lanthorn.play.clock import DAY, WEEK, FollowsTime, Span
from lanthorn.play.harm.injury import ask_constitution, heal, injury_of
from lanthorn.play.prompts import Answer, Option, Prompt, Question
from lanthorn.play.secrecy import offstage, secrecy_for
from lanthorn.refusal import Refusal
from lanthorn.rules.harm.hit_points import WEEKLY_HEALING, healed, is_down, mended
from lanthorn.rules.sheet import SCARS
from lanthorn.table import (
    Action,
    Character,
    Command,
    Event,
    Feature,
    Flag,
    Panel,
    Record,
    Seat,
    Table,
    Topic,
    Turn,
    Who,
    Words,
)
from lanthorn.table.inputs import Id
from lanthorn.value import Value

MAX_WEEKS = 52
"""The most weekly rolls that one stretch of time brings."""


class Nursing(Record, tag="nursing", omit_defaults=True):
    """How somebody with a major wound is being looked after."""

    rest: bool = False
    squalor: bool = False
    carer: str = ""


def _nursing(table: Table, character: Character) -> Nursing:
    return table.get(Nursing, character.id) or Nursing(character.id)


class Nurse(Command, tag="nurse"):
    character: Id
    rest: bool = False
    squalor: bool = False
    carer: Id | None = None
    """None leaves it as it is."""

    for_players = True

    def decide(self, turn: Turn) -> None:
        patient = turn.played_by(turn.seat, self.character)
        if self.carer and turn.known_to(turn.seat, self.carer).id == patient.id:
            turn.forbid(_("Somebody else has to nurse {name}.", name=patient.name))
        carer = _nursing(turn, patient).carer if self.carer is None else self.carer
        turn.put(Nursing(patient.id, self.rest, self.squalor, carer))
        turn.fallback_label = _("How {name} is nursed", name=patient.name)


class Caring(Value, Stakes, tag="caring"):
    patient: str
    weeks: int

    def settle(self, turn: Turn, result: Result) -> None:
        self._go_on(turn, 1 if result.passed else -1 if result.outcome.level == "fumble" else 0)

    def abandon(self, turn: Turn) -> None:
        self._go_on(turn, 0)

    def _go_on(self, turn: Turn, care: int) -> None:
        if patient := turn.get(Character, self.patient):
            _roll_week(turn, patient, self.weeks, care)


class Mending(Value, Stakes, tag="mending"):
    weeks_left: int

    def settle(self, turn: Turn, result: Result) -> None:
        patient, level = turn.find(Character, result.check.character), result.outcome.level
        if "dying" in patient.sheet.conditions or patient.is_lost:
            return
        rolled = turn.roll(WEEKLY_HEALING[level]) if level in WEEKLY_HEALING else None
        sheet = mended(patient.sheet, level, rolled.total if rolled else 0)
        patient = heal(turn, patient, sheet, result.check.secrecy, rolled)
        if level == "fumble" and patient.is_investigator:
            turn.put(LastingInjury(turn.new_id("scar"), patient.id))
        _recover(turn, patient, self.weeks_left, self.weeks_left * WEEK // DAY)


class Scarred(Event, tag="scarred"):
    name: str
    text: str

    def words(self) -> Line:
        return Line(_("{name} is left with a lasting injury: {text}", name=self.name, text=self.text), "alarm")


class LastingInjury(Prompt, tag="lasting-injury"):
    def question(self, table: Table) -> Question:
        record = Option(
            "record", _("Write it on the sheet"), fields=(Words("text", _("The injury"), example="A limp"),)
        )
        title = _("{name}’s wound heals badly", name=table.find(Character, self.character).name)
        return Question(
            title, (record, Option("none", _("Leave it unwritten"))), _("What lasting mark does it leave?"), False
        )

    def answer(self, turn: Turn, answer: Answer) -> None:
        if answer.option == "record":
            if not (text := answer.text.strip()):
                raise Refusal(_("Write what the injury is."), "empty")
            patient = turn.find(Character, self.character)
            turn.write(patient, patient.sheet.with_backstory(SCARS, text))
            turn.tell(Scarred(patient.name, text), patient.readers)


def _recover(turn: Turn, patient: Character, weeks: int, days: int) -> None:
    if "major wound" not in patient.sheet.conditions:
        turn.remove(turn.get(Nursing, patient.id))
        if patient.sheet.hp is not None and (sheet := healed(patient.sheet, days)) != patient.sheet:
            heal(turn, patient, sheet, offstage(patient))
    elif weeks:
        carer = turn.get(Character, _nursing(turn, patient).carer)
        if carer is None or is_down(carer.sheet):
            _roll_week(turn, patient, weeks, 0)
        else:
            check = Check(carer.id, "Medicine", secrecy=secrecy_for(carer, offstage(patient)), retry=False)
            reason = _("a week nursing {name}", name=patient.name)
            ask(turn, check.but(reason=reason, stakes=Caring(patient.id, weeks)))


def _roll_week(turn: Turn, patient: Character, weeks: int, care: int) -> None:
    nursing = _nursing(turn, patient)
    bonus = nursing.rest + care - nursing.squalor
    ask_constitution(turn, patient, _("a week’s healing"), Mending(weeks - 1), offstage(patient), bonus=bonus)


class Recovery(Feature, FollowsTime):
    messages = (Nurse,)

    def time_passes(self, turn: Turn, span: Span) -> None:
        for patient in turn.all(Character):
            patient = turn.write(patient, patient.sheet.without_conditions("prone"))
            if patient.is_lost or "dying" in patient.sheet.conditions:
                continue
            since = injury_of(turn, patient).hour or 0
            if "major wound" in patient.sheet.conditions and (awake := healed(patient.sheet, 0)) != patient.sheet:
                patient = heal(turn, patient, awake, offstage(patient))
            _recover(turn, patient, min(MAX_WEEKS, span.periods(WEEK, since)), span.periods(DAY, since))

    def panels(self, table: Table, character: Character, seat: Seat) -> Iterable[Panel]:
        if (
            "major wound" not in character.sheet.conditions
            or "dying" in character.sheet.conditions
            or character.is_lost
        ):
            return
        nursing = _nursing(table, character)
        carer = table.get(Character, nursing.carer)
        lines = (
            _("It heals by a CON roll each week."),
            _("Full rest: a bonus die.") if nursing.rest else "",
            _("Bad conditions: a penalty die.") if nursing.squalor else "",
            _("{name} rolls Medicine for a bonus die.", name=carer.name) if carer and carer.is_known_to(seat) else "",
        )
        command = Nurse(character.id, nursing.rest, nursing.squalor)
        actions = [
            Action(
                _("Rest and conditions"),
                command,
                (Flag("rest", _("Full rest")), Flag("squalor", _("Bad conditions"))),
                "Body",
            ),
            Action(_("Choose a carer"), command.but(carer=""), (Who("carer", _("Who"), "anyone"),), "Body"),
        ]
        if carer and carer.is_known_to(seat):
            actions.append(Action(_("Do without a carer"), command.but(carer=""), group="Body"))
        yield Panel(_("Major wound"), tuple(filter(None, lines)), actions=tuple(actions))

    def reference(self, table: Table) -> Iterable[Topic]:
        yield Topic(
            _("Healing"),
            _(
                "A hit point a day. With a major wound, roll CON each week instead: 1D3, or 2D3 for an Extreme "
                "success. Rest and a carer's Medicine each give a bonus die. The wound clears on an Extreme, or at "
                "half your maximum."
            ),
        )
