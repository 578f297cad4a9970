"""Ticks, stress dice, debts, lessons and the state of guns."""

from msgspec.structs import asdict

from lanthorn.importers.limits import one_line
from lanthorn.importers.play_state import ImportedDebt, ImportedGun, PlayState
from lanthorn.language import plural
from lanthorn.play.clock import clock
from lanthorn.play.fight.state import guns_of
from lanthorn.play.growth.marks import SkillMark, add_marks, can_grow, marks_of
from lanthorn.play.hack.debts import add_debt, loans_of
from lanthorn.play.hack.stress import MAX_POOL, Stress, stress_of
from lanthorn.play.hack.teaching import Lessons
from lanthorn.play.importing.play_state.records import put_unless_blank
from lanthorn.refusal import Refusal
from lanthorn.rules.fight.fighter import Gun, Guns
from lanthorn.rules.hack.stress import stress_die
from lanthorn.rules.layouts import HACK
from lanthorn.table import Character, Seat, Table, Transaction


def packed(table: Table, character: Character, seat: Seat) -> PlayState:
    marks, lessons = marks_of(table, character, seat), table.get(Lessons, character.id) or Lessons("")
    guns = guns_of(table, character).guns
    shown = [mark for mark in marks if not mark.hidden]
    return PlayState(
        ticks=tuple(mark.skill for mark in shown if mark.passed),
        crosses=tuple(mark.skill for mark in shown if not mark.passed),
        hidden_marks=tuple((mark.skill, mark.passed) for mark in marks if mark.hidden),
        stress=stress_of(table, character).pool,
        debts=tuple(ImportedDebt(loan.die, loan.item) for loan in loans_of(table, character)),
        lessons={skill: clock(table).hours - lessons.hours.get(skill, 0) for skill in lessons.skills},
        guns={
            each.name: ImportedGun(**asdict(guns[each.name])) for each in character.sheet.weapons if each.name in guns
        },
    )


def unpack(tx: Transaction, character: Character, state: PlayState) -> None:
    carried = {weapon.name for weapon in character.sheet.weapons}
    guns = {name: Gun(**asdict(gun)) for name, gun in state.guns.items() if name in carried}
    put_unless_blank(tx, Guns(character.id, guns))
    marks = [SkillMark(skill) for skill in state.ticks] + [SkillMark(skill, passed=False) for skill in state.crosses]
    marks += [SkillMark(skill, passed, hidden=True) for skill, passed in state.hidden_marks]
    is_hack = tx.rules.layout is HACK
    add_marks(
        tx, character.id, [each for each in marks if can_grow(character.sheet, each.skill) and (each.passed or is_hack)]
    )
    if is_hack:
        _unpack_the_hack(tx, character, state)


def _unpack_the_hack(tx: Transaction, character: Character, state: PlayState) -> None:
    if len(state.stress) > MAX_POOL:
        reason = plural(
            "A sheet holds {count} stress die at most.", "A sheet holds {count} stress dice at most.", MAX_POOL
        )
        raise Refusal(reason, "too-large")
    began = {one_line(skill): clock(tx).hours - ago for skill, ago in state.lessons.items()}
    pool = tuple(sorted(map(stress_die, state.stress)))
    put_unless_blank(tx, Stress(character.id, pool), Lessons(character.id, tuple(began), began))
    for debt in state.debts:
        add_debt(tx, character, stress_die(debt.die), one_line(debt.item))
