"""Getting better by the month: psychotherapy, and care for indefinite insanity."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from lanthorn.dice import RolledFormula
from lanthorn.language import _, joined, plural
from lanthorn.narration import Line, cards_of
from lanthorn.play.checks import CheckResult, CheckSpec, Stakes, roll
from lanthorn.play.clock import DAY, MONTH, FollowsTime, TimeSpan, clock
from lanthorn.play.parts import FollowsRecovery, SanitySystem
from lanthorn.play.sanity.bouts import end_bout
from lanthorn.play.sanity.course_words import Kind, course_words
from lanthorn.play.sanity.insanity import recover
from lanthorn.play.sanity.rolls import SanityRules, require_sanity
from lanthorn.play.sanity.state import gain_sanity
from lanthorn.refusal import Refusal
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.rules.sanity.care import MONTHLY_GAIN, SETBACK, Care, Progress, progress
from lanthorn.rules.traits import SANITY
from lanthorn.table import (
    Action,
    Character,
    CharacterField,
    Choice,
    ChoiceField,
    Command,
    Event,
    Feature,
    NumberField,
    Panel,
    Record,
    ReferenceTopic,
    Seat,
    Table,
    Transaction,
)
from lanthorn.table.inputs import Id
from lanthorn.value import Value


class TreatmentCourse(Value, omit_defaults=True):
    kind: Kind
    since: int
    therapist: str | None = None
    skill: int | None = None
    """The Psychoanalysis of a therapist who has no sheet."""


class TreatmentCourses(Record, tag="courses"):
    therapy: TreatmentCourse | None = None
    care: TreatmentCourse | None = None


def _courses(table: Table, character: Character) -> TreatmentCourses:
    return table.get(TreatmentCourses, character.id) or TreatmentCourses(character.id)


class CourseChanged(Event, tag="course-changed"):
    name: str
    kind: Kind
    begun: bool

    def words(self) -> Line:
        words = course_words(self.kind, self.name)
        return Line(words.begun if self.begun else words.ended)


def _keep(tx: Transaction, patient: Character, kind: Kind, course: TreatmentCourse | None) -> None:
    courses = _courses(tx, patient)
    tx.put(courses.but(therapy=course) if kind == "therapy" else courses.but(care=course))
    tx.tell(CourseChanged(patient.name, kind, course is not None), patient.readers)


class BeginTherapy(Command, tag="begin-therapy"):
    character: Id
    therapist: Id = ""
    """Somebody at the table. Otherwise a professional with this much `skill`."""
    skill: Annotated[int, Meta(ge=1, le=99)] = 60

    def decide(self, tx: Transaction) -> None:
        patient = tx.find(Character, self.character)
        therapist = tx.find(Character, self.therapist) if self.therapist else None
        require_sanity(tx, patient)
        if therapist == patient:
            tx.forbid(_("Nobody can be their own therapist."))
        elif therapist and therapist.is_investigator and not tx.rules.part(SanityTreatment).among_investigators:
            tx.forbid(_("{name} has seen the same things, and is in no state to be a therapist.", name=therapist.name))
        course = TreatmentCourse("therapy", clock(tx).hours, self.therapist or None, None if therapist else self.skill)
        _keep(tx, patient, "therapy", course)


class BeginCare(Command, tag="begin-care"):
    character: Id
    kind: Care = "private"

    def decide(self, tx: Transaction) -> None:
        patient = tx.find(Character, self.character)
        require_sanity(tx, patient)
        if "indefinite insanity" not in patient.sheet.conditions:
            raise Refusal(
                _("Care is for indefinite insanity, which {name} does not have. Try therapy.", name=patient.name)
            )
        _keep(tx, patient, self.kind, TreatmentCourse(self.kind, clock(tx).hours))


class EndCourse(Command, tag="end-course"):
    character: Id
    kind: Kind

    for_players = True

    def decide(self, tx: Transaction) -> None:
        patient = tx.played_by(tx.seat, self.character)
        if self.kind not in (each.kind for each in _under_way(tx, patient)):
            raise Refusal(course_words(self.kind, patient.name).not_begun, "conflict")
        _keep(tx, patient, self.kind, None)


def _under_way(table: Table, patient: Character) -> list[TreatmentCourse]:
    courses = _courses(table, patient)
    return [each for each in (courses.therapy, courses.care) if each]


class MonthTreated(Event, tag="month-treated"):
    name: str
    kind: Kind
    progress: Progress
    rolled: RolledFormula | None = None

    def words(self) -> Line:
        return Line(course_words(self.kind, self.name).month[self.progress], cards=cards_of(self.rolled))


def _month_went(
    tx: Transaction, patient: Character, kind: Kind, how: Progress, rolled: RolledFormula | None = None
) -> None:
    tx.tell(MonthTreated(patient.name, kind, how, rolled), patient.readers)
    if how == "better":
        gain_sanity(tx, patient, MONTHLY_GAIN, course_words(kind, patient.name).reason)
    elif how == "worse":
        tx.rules.part(SanitySystem).pay(tx, patient, SETBACK, _("a setback"))


def _month_of_therapy(tx: Transaction, patient: Character, course: TreatmentCourse) -> None:
    therapist = tx.get(Character, course.therapist)
    if course.therapist and (therapist is None or therapist.is_lost):
        _keep(tx, patient, course.kind, None)
        return
    if is_down(patient.sheet) or (therapist and is_down(therapist.sheet)):
        _month_went(tx, patient, course.kind, "same")
        return
    check = CheckSpec(course.therapist, "Psychoanalysis", value=course.skill, luck=False, retry=False)
    openly = therapist and therapist.is_investigator
    reason = _("treating {name}", name=patient.name)
    result = roll(tx, check.but(secrecy="shared" if openly else "secret", reason=reason))
    fumbled = result.outcome.level == "fumble"
    _month_went(tx, patient, course.kind, "better" if result.passed else "worse" if fumbled else "same")
    if fumbled:
        _keep(tx, patient, course.kind, None)


class CureStakes(Value, Stakes, tag="cure"):
    """Failing this Sanity roll costs nothing but the month."""

    def settle(self, tx: Transaction, result: CheckResult) -> None:
        if result.passed:
            recover(tx, tx.find(Character, result.check.character), "indefinite insanity")


def _month_of_care(tx: Transaction, patient: Character, care: Care) -> None:
    if "indefinite insanity" not in patient.sheet.conditions:
        _keep(tx, patient, care, None)
        return
    rolled = tx.roll("1D100")
    _month_went(tx, patient, care, how := progress(care, rolled.total), rolled)
    if how == "better":
        roll(tx, CheckSpec(patient.id, SANITY, secrecy="shared", reason=_("to be cured"), stakes=CureStakes()))


def _leave_behind(tx: Transaction, patient: Character) -> None:
    """Where several months pass at once, one month's setback is long over by the next."""
    end_bout(tx, patient)
    tx.rules.part(SanityRules).day_ends(tx, patient)


class SanityTreatment(Feature, FollowsTime, FollowsRecovery):
    accepts = (BeginTherapy, BeginCare, EndCourse)

    def __init__(self, *, among_investigators: bool) -> None:
        self.among_investigators = among_investigators
        """Whether one investigator can be another's therapist without the Keeper's leave."""

    def recovered(self, tx: Transaction, character: Character) -> None:
        if (care := _courses(tx, character).care) and "indefinite insanity" not in character.sheet.conditions:
            _keep(tx, character, care.kind, None)

    def time_passes(self, tx: Transaction, span: TimeSpan) -> None:
        for courses in tx.all(TreatmentCourses):
            for course in _under_way(tx, tx.find(Character, courses.id)):
                for month in range(span.periods(MONTH, course.since)):
                    if month:
                        _leave_behind(tx, tx.find(Character, courses.id))
                    patient = tx.find(Character, courses.id)
                    if patient.is_lost or course not in _under_way(tx, patient):
                        break
                    if course.kind == "therapy":
                        _month_of_therapy(tx, patient, course)
                    else:
                        _month_of_care(tx, patient, course.kind)

    def panels(self, table: Table, character: Character, seat: Seat) -> Iterable[Panel]:
        if (courses := _under_way(table, character)) and not character.is_lost:
            lines, actions = [], []
            for course in courses:
                words = course_words(course.kind, character.name)
                days = max(1, -((clock(table).hours - course.since) % MONTH - MONTH) // DAY)
                left = plural("The month is up in {count} day.", "The month is up in {count} days.", days)
                lines.append(joined(" ", (words.under_way, left)))
                actions.append(Action(words.leave, EndCourse(character.id, course.kind), group="Mind"))
            yield Panel(_("Treatment", context="of insanity"), tuple(lines), actions=tuple(actions))

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        if not character.is_investigator or character.is_lost:
            return
        begin, hint = BeginTherapy(character.id), _("Each month, a Psychoanalysis success restores 1D3 Sanity.")
        yield Action(
            _("Begin therapy"), begin, (NumberField("skill", _("The therapist’s Psychoanalysis"), 1, 99),), "Mind", hint
        )
        yield Action(
            _("Therapy from someone here"),
            begin,
            (CharacterField("therapist", _("Therapist"), "anyone"),),
            "Mind",
            hint,
        )
        if "indefinite insanity" in character.sheet.conditions:
            places = (
                Choice("private", _("Private care"), _("Helps in 19 months of 20.")),
                Choice("institution", _("An institution"), _("Helps in one month of two.")),
            )
            yield Action(_("Begin care"), BeginCare(character.id), (ChoiceField("kind", _("Where"), places),), "Mind")

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        therapy = _(
            "Each month, a therapist’s Psychoanalysis success restores 1D3 Sanity, and a fumble sets you back and ends "
            "it."
        )
        if self.among_investigators:
            who = _("You cannot be your own therapist.")
        else:
            who = _("You cannot be your own therapist, nor another investigator unless the Keeper allows it.")
        care = _("For indefinite insanity, a good month of care restores 1D3 and allows a Sanity roll to be cured.")
        yield ReferenceTopic(_("Therapy and care"), joined(" ", (therapy, who, care)))
