"""Injuries and wounds, with their treatment."""

from lanthorn.dice import parse_formula
from lanthorn.importers.limits import one_line
from lanthorn.importers.play_state import BodyState, ImportedInjury, ImportedSuffocation, ImportedWounds
from lanthorn.play.clock import clock
from lanthorn.play.harm.hazards import Suffocation
from lanthorn.play.harm.injury import Injury, Wounds, injury_of, wounds_of
from lanthorn.play.harm.recovery import MedicalCare
from lanthorn.play.importing.play_state.records import from_now, put_unless_blank
from lanthorn.play.parts import Harm
from lanthorn.table import Character, Table, Transaction


def packed(table: Table, character: Character) -> BodyState:
    injury, wounds = injury_of(table, character), wounds_of(table, character)
    care, breath = table.get(MedicalCare, character.id) or MedicalCare(""), table.get(Suffocation, character.id)
    hurt = ImportedInjury(from_now(table, injury.hour), injury.treated, injury.stable, injury.fresh)
    latest, oldest = clock(table).hours - wounds.hour, from_now(table, wounds.since)
    wounded = ImportedWounds(wounds.harm, latest, wounds.tended, wounds.stable, oldest)
    return BodyState(
        injury=None if hurt == ImportedInjury() else hurt,
        wounds=wounded if wounds.harm else None,
        suffocation=ImportedSuffocation(breath.formula, breath.exerting, breath.choking) if breath else None,
        rest=care.rest,
        squalor=care.squalor,
    )


def unpack(tx: Transaction, character: Character, state: BodyState) -> None:
    put_unless_blank(tx, MedicalCare(character.id, state.rest, state.squalor))
    if breath := state.suffocation:
        tx.put(Suffocation(character.id, parse_formula(breath.formula).text, breath.exerting, breath.choking))
    if hurt := state.injury:
        treated = tuple(map(one_line, hurt.treated))
        tx.put(Injury(character.id, from_now(tx, hurt.hours_ago), treated, stable=hurt.stable, fresh=hurt.fresh))
    if wounds := state.wounds:
        latest, oldest = clock(tx).hours - wounds.hours_ago, from_now(tx, wounds.oldest_hours_ago)
        tx.put(Wounds(character.id, wounds.harm, latest, wounds.tended, wounds.stable, oldest))
    if hurt or wounds:
        tx.rules.part(Harm).take_over(tx, tx.find(Character, character.id))  # This table may count harm the other way.
