"""Teaching: a better teacher passes a Teaching roll, and the pupil fails at the skill."""

from collections.abc import Iterable

from lanthorn.language import _, listed, plural, term
from lanthorn.narration import Line
from lanthorn.play.acting import Deed, can_act
from lanthorn.play.checks import CheckResult, CheckSpec, Stakes, ask, roll
from lanthorn.play.checks.requests import must_ask, request
from lanthorn.play.clock import DAY, FollowsTime, TimeSpan, clock
from lanthorn.play.fight.state import fight_is_on
from lanthorn.play.growth.gains import tell_gains
from lanthorn.play.growth.marks import can_grow
from lanthorn.play.hack.advancement import advance
from lanthorn.play.secrecy import chosen_secrecy
from lanthorn.refusal import Refusal
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.rules.layouts import HACK
from lanthorn.rules.traits import find_trait, trait_named, trait_value
from lanthorn.table import (
    Action,
    Character,
    CharacterField,
    Event,
    Feature,
    Field,
    NumberField,
    Record,
    ReferenceTopic,
    Seat,
    Table,
    TraitField,
    Transaction,
)
from lanthorn.table.inputs import Amount, Id, Name
from lanthorn.value import Value

TEACHING = "Teaching"


class Lessons(Record, tag="lessons"):
    """The skills in which a pupil has had this downtime's lesson."""

    skills: tuple[str, ...] = ()
    hours: dict[str, int] = {}
    """When each began."""

    def without(self, *skills: str) -> "Lessons":
        hours = {skill: hour for skill, hour in self.hours.items() if skill not in skills}
        return Lessons(self.id, tuple(each for each in self.skills if each not in skills), hours)


def _lessons(table: Table, pupil_id: str) -> Lessons:
    return table.get(Lessons, pupil_id) or Lessons(pupil_id)


class LessonBegan(Event, tag="lesson-began"):
    teacher: str | None
    """None for an NPC whom the players do not know of."""
    pupil: str
    skill: str

    def words(self) -> Line:
        pupil, skill, teacher = self.pupil, term(self.skill), self.teacher
        if teacher:
            return Line(_("{pupil} studies {skill} under {teacher}.", pupil=pupil, skill=skill, teacher=teacher))
        return Line(_("{pupil} studies {skill}.", pupil=pupil, skill=skill))


class LessonAsked(Event, tag="lesson-asked"):
    teacher: str
    pupil: str
    skill: str

    def words(self) -> Line:
        pupil, skill, teacher = self.pupil, term(self.skill), self.teacher
        return Line(_("{pupil} asks {teacher} for a lesson in {skill}.", pupil=pupil, skill=skill, teacher=teacher))


class LessonWasted(Event, tag="lesson-wasted"):
    pupil: str
    skill: str
    well_taught: bool

    def words(self) -> Line:
        name, skill = self.pupil, term(self.skill)
        if self.well_taught:
            text = _("The lesson in {skill} changes nothing: {name} knew it all already.", skill=skill, name=name)
        else:
            text = _(
                "The lesson in {skill} changes nothing: it does not get through to {name}.", skill=skill, name=name
            )
        return Line(text)


class TakeLesson(Deed, tag="take-lesson"):
    skill: Name
    teacher: Id
    character: Id = ""
    teaching: Amount | None = None
    """The Keeper's figure for the teacher's Teaching, which a 7th edition NPC lacks."""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        pupil, teacher = tx.played_by(tx.seat, self.character), tx.known_to(tx.seat, self.teacher)
        skill = self._teachable(tx, pupil, teacher)
        lessons = _lessons(tx, pupil.id)
        if skill in lessons.skills:
            tx.forbid(
                _(
                    "{pupil} has had a lesson in {skill} this downtime. Let a day or more pass first.",
                    pupil=pupil.name,
                    skill=term(skill),
                )
            )
        tx.put(Lessons(pupil.id, (*lessons.skills, skill), lessons.hours | {skill: clock(tx).hours}))
        value = teacher.sheet.skills.get(TEACHING, HACK.base(teacher.sheet, TEACHING))
        reason = _("teaching {pupil} {skill}", pupil=pupil.name, skill=term(skill))
        check = _plain(teacher, TEACHING, reason, TeacherStakes(pupil.id, skill)).but(
            value=value if self.teaching is None else self.teaching, secrecy=chosen_secrecy(tx.seat, teacher, None)
        )
        if must_ask(tx, check):
            tx.tell(LessonAsked(teacher.name, pupil.name, skill))
            request(tx, check)
        else:
            tx.tell(LessonBegan(teacher.name if teacher.is_seen else None, pupil.name, skill))
            roll(tx, check)

    def _teachable(self, tx: Transaction, pupil: Character, teacher: Character) -> str:
        # A refusal that compared skills would tell a player an NPC's numbers.
        if not tx.seat.is_keeper and (self.teaching is not None or not teacher.is_investigator):
            raise Refusal(_("Ask the Keeper to arrange a lesson with {teacher}.", teacher=teacher.name), "forbidden")
        if teacher.id == pupil.id:
            raise Refusal(_("A lesson takes a teacher and a pupil."))
        if fight_is_on(tx):
            tx.forbid(_("Lessons are for downtime, and a fight is on."))
        if not can_act(tx, teacher, tx.seat):
            tx.forbid(_("{name} is in no state for a lesson.", name=teacher.name))
        skill = trait_named(pupil.sheet, self.skill) or find_trait(teacher.sheet, self.skill)[0]
        value = find_trait(pupil.sheet, skill)[1]
        if not can_grow(pupil.sheet, skill):
            tx.forbid(_("{skill} cannot be taught.", skill=term(skill)))
        if (trait_value(teacher.sheet, trait_named(teacher.sheet, skill) or skill) or 0) <= value:
            tx.forbid(
                _(
                    "{teacher} is no better at {skill} than {pupil}.",
                    teacher=teacher.name,
                    skill=term(skill),
                    pupil=pupil.name,
                )
            )
        return skill


def _plain(character: Character, trait: str, reason: str, stakes: Stakes) -> CheckSpec:
    return CheckSpec(character.id, trait, reason=reason, stakes=stakes, luck=False, retry=False, marks=False)


class LessonStakes(Value, Stakes):
    pupil: str = ""
    skill: str = ""

    def is_moot(self, table: Table, check: CheckSpec) -> bool:
        pupil = table.get(Character, self.pupil or check.character)
        return pupil is None or pupil.is_lost or is_down(pupil.sheet)

    def abandon(self, tx: Transaction) -> None:
        if lessons := tx.get(Lessons, self.pupil):
            tx.put(lessons.without(self.skill))


class TeacherStakes(LessonStakes, tag="taught"):
    pupil: str
    skill: str

    voluntary = True

    def settle(self, tx: Transaction, result: CheckResult) -> None:
        pupil = tx.find(Character, self.pupil)
        if result.passed:
            ask(tx, _plain(pupil, self.skill, _("a lesson: fail, and you learn"), PupilStakes(pupil.id, self.skill)))
        else:
            tx.tell(LessonWasted(pupil.name, self.skill, well_taught=False))


class PupilStakes(LessonStakes, tag="studied"):
    """The pupil hopes to fail, so a fumble is owed no punishment and a critical no reward."""

    reminds = False

    def settle(self, tx: Transaction, result: CheckResult) -> None:
        pupil, skill = tx.find(Character, result.check.character), result.check.trait
        if result.passed:
            tx.tell(LessonWasted(pupil.name, skill, well_taught=True))
        else:
            tell_gains(tx, pupil, "lesson", advance(tx, pupil, skill))


class LessonsDue(Event, tag="lessons-due"):
    names: tuple[str, ...]

    def words(self) -> Line:
        count, names = len(self.names), listed(self.names)
        return Line(plural("{names} can take lessons again.", "{names} can take lessons again.", count, names=names))


def _renew_lessons(tx: Transaction, hour: int) -> None:
    """Those that began at this hour or before."""
    renewed = set()
    for lessons in tx.all(Lessons):
        if over := [skill for skill in lessons.skills if lessons.hours.get(skill, 0) <= hour]:
            tx.put(lessons.without(*over))
            renewed.add(lessons.id)
    if names := tuple(each.name for each in tx.party() if each.id in renewed):
        tx.tell(LessonsDue(names))


class Teaching(Feature, FollowsTime):
    accepts = (TakeLesson,)

    def time_passes(self, tx: Transaction, span: TimeSpan) -> None:
        _renew_lessons(tx, span.end - DAY)

    def session_ends(self, tx: Transaction) -> None:
        _renew_lessons(tx, clock(tx).hours)

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        if not character.is_investigator:
            return
        rating = NumberField(
            "teaching", _("Their Teaching"), most=200, optional=True, hint=_("Leave it empty for their own.")
        )
        fields: tuple[Field, ...] = (
            TraitField("skill", _("Skill"), skills_only=True),
            CharacterField("teacher", _("Teacher"), "anyone" if seat.is_keeper else "party", besides=character.id),
            *([rating] if seat.is_keeper else []),
        )
        hint = _("A better teacher must pass Teaching, and the pupil must fail at the skill.")
        yield Action(_("Take a lesson"), TakeLesson("", "", character.id), fields, "Growth", hint, rolls=seat.is_keeper)

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(
            term(TEACHING),
            _(
                "In downtime, find a teacher who is better than you. If they pass Teaching and you then fail at the "
                "skill, it goes up by a d4. One lesson in each skill for each downtime, with no Luck and no second "
                "try."
            ),
        )
