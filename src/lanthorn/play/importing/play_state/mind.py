"""Bouts, insanity and its treatment, and what the mind has been through."""

from msgspec.structs import asdict

from lanthorn.importers.limits import one_line
from lanthorn.importers.play_state import ImportedBout, ImportedCourse, MindState
from lanthorn.play.clock import clock
from lanthorn.play.hack.relief import ReliefForms
from lanthorn.play.hack.stress import stress_of
from lanthorn.play.importing.play_state.records import from_now, put_unless_blank
from lanthorn.play.sanity.bouts import keep_bout
from lanthorn.play.sanity.state import Bout, InsanityState, insanity_state_of, sanity_audience
from lanthorn.play.sanity.treatment import TreatmentCourse, TreatmentCourses
from lanthorn.play.seventh.exposure import exposure_of
from lanthorn.play.seventh.self_help import LastSelfHelp
from lanthorn.rules.fight.weapons import skill_value
from lanthorn.rules.seventh.exposure import Exposure
from lanthorn.table import Character, Seat, Table, Transaction


def packed(table: Table, character: Character, seat: Seat) -> MindState:
    state, exposure = insanity_state_of(table, character), exposure_of(table, character)
    relief, self_help = table.get(ReliefForms, character.id) or ReliefForms(""), table.get(LastSelfHelp, character.id)
    bout = state.bout if state.bout and sanity_audience(character, state.bout.secrecy).includes(seat) else None
    return MindState(
        bout=ImportedBout(**asdict(bout)) if bout else None,
        sane_in=None if state.sane_at is None else max(0, state.sane_at - clock(table).hours),
        mythos_insanities=state.mythos_insanities,
        facing_phobia=state.facing_phobia,
        sceptic=state.sceptic,
        day_start=exposure.day_start,
        day_lost=exposure.day_lost,
        creatures=_known_creatures(table, exposure, seat),
        hardened=exposure.hardened,
        courses=_courses(table, character, seat),
        self_help_ago=from_now(table, self_help.sought_at) if self_help else None,
        relief_ago=from_now(table, stress_of(table, character).relieved_at),
        favoured_relief=relief.favoured,
        soured_relief=relief.soured,
    )


def _known_creatures(table: Table, exposure: Exposure, seat: Seat) -> dict[str, int]:
    """What a creature is called is the Keeper's to tell."""
    known = {each.sheet.kind.casefold() for each in table.all(Character) if each.is_known_to(seat)}
    return {kind: lost for kind, lost in exposure.creatures.items() if seat.is_keeper or kind.casefold() in known}


def _courses(table: Table, character: Character, seat: Seat) -> tuple[ImportedCourse, ...]:
    """A therapist stays behind, and leaves their skill if the seat may read it."""
    courses, carried = table.get(TreatmentCourses, character.id) or TreatmentCourses(""), []
    for course in filter(None, (courses.therapy, courses.care)):
        therapist, skill = table.get(Character, course.therapist), course.skill
        if therapist and therapist.is_played_by(seat):
            skill = skill_value(therapist.sheet, "Psychoanalysis")
        if course.kind != "therapy" or skill is not None:
            carried.append(ImportedCourse(course.kind, clock(table).hours - course.since, skill))
    return tuple(carried)


def unpack(tx: Transaction, character: Character, state: MindState) -> None:
    now, who = clock(tx).hours, character.id
    sane_at = None if state.sane_in is None else now + state.sane_in
    creatures = {one_line(kind): lost for kind, lost in state.creatures.items()}
    courses = {
        "therapy" if each.kind == "therapy" else "care": TreatmentCourse(
            each.kind, now - each.hours_ago, None, each.skill
        )
        for each in state.courses
        if each.kind != "therapy" or each.skill is not None
    }
    put_unless_blank(
        tx,
        InsanityState(who, None, sane_at, state.mythos_insanities, state.facing_phobia, state.sceptic),
        Exposure(who, state.day_start, state.day_lost if state.day_start else 0, creatures, state.hardened),
        TreatmentCourses(who, **courses),
        ReliefForms(who, one_line(state.favoured_relief), tuple(map(one_line, state.soured_relief))),
        stress_of(tx, character).but(relieved_at=from_now(tx, state.relief_ago)),
    )
    if state.self_help_ago is not None:
        tx.put(LastSelfHelp(who, now - state.self_help_ago))
    if state.bout:
        keep_bout(tx, character, Bout(**asdict(state.bout)))
