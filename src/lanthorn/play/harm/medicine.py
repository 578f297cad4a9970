"""First Aid and Medicine, with hit points."""

from collections.abc import Iterable

from lanthorn.dice import RolledFormula
from lanthorn.language import _, term
from lanthorn.play.checks import CheckResult, CheckSpec, roll
from lanthorn.play.clock import HOUR, FollowsTime, TimeSpan, clock
from lanthorn.play.fight.state import fight_is_on
from lanthorn.play.harm.injury import Injury, heal, injury_of
from lanthorn.play.harm.treatment import (
    Treat,
    TreatmentHelped,
    TreatmentRules,
    TreatmentStakes,
    tell_healer,
    tell_stabilised,
    try_again,
)
from lanthorn.rules.harm.hit_points import healed, is_hurt
from lanthorn.rules.sheet import Sheet
from lanthorn.table import Character, ReferenceTopic, Table, Transaction


def _mend(tx: Transaction, patient: Character, sheet: Sheet, check: CheckSpec, rolled: RolledFormula) -> None:
    heal(tx, patient, sheet, check.secrecy, rolled)
    points = (sheet.hp or 0) - (patient.sheet.hp or 0) if patient.is_investigator else 0
    tell_healer(tx, patient, check, TreatmentHelped(patient.name, points or None))


class FirstAidStakes(TreatmentStakes, tag="bandaging"):
    def settle(self, tx: Transaction, result: CheckResult) -> None:
        patient = tx.find(Character, self.patient)
        injury, dying = injury_of(tx, patient), "dying" in patient.sheet.conditions
        if not result.passed:
            healer = tx.find(Character, result.check.character).id
            tx.put(injury.but(tried_by=(*injury.tried_by, healer)) if dying else injury.but(failure=result))
            return
        tx.put(injury.but(treated=(*injury.treated, "First Aid"), failure=None, stable=dying))
        if dying:
            tx.write(patient, patient.sheet.but(hp=max(1, patient.sheet.hp or 0)))
            tell_stabilised(tx, patient, result.check)
        else:
            rolled = tx.roll(tx.rules.layout.healing("First Aid", result.outcome.level))
            _mend(tx, patient, healed(patient.sheet, rolled.total), result.check, rolled)


class MedicineStakes(TreatmentStakes, tag="doctoring"):
    def settle(self, tx: Transaction, result: CheckResult) -> None:
        patient = tx.find(Character, self.patient)
        injury = injury_of(tx, patient)
        if not result.passed:
            tx.put(injury.but(failed_medicine=result))
            return
        rolled = tx.roll(tx.rules.layout.healing("Medicine", result.outcome.level))
        tx.put(injury.but(treated=(*injury.treated, "Medicine"), stable=False, failed_medicine=None))
        _mend(tx, patient, healed(patient.sheet.without_conditions("dying"), rolled.total), result.check, rolled)


class Medicine(TreatmentRules, FollowsTime):
    accepts = (Treat,)

    def round_ends(self, tx: Transaction) -> None:
        for injury in tx.all(Injury):
            tx.put(injury.but(tried_by=()))

    def time_passes(self, tx: Transaction, span: TimeSpan) -> None:
        for injury in tx.all(Injury):
            tx.put(injury.but(tried_by=(), failed_medicine=None))

    def treat(self, tx: Transaction, check: CheckSpec, patient: Character) -> None:
        injury, conditions = injury_of(tx, patient), patient.sheet.conditions
        if "dying" not in conditions:
            if check.trait in injury.treated:
                tx.forbid(
                    _(
                        "{skill} has done all it can for {name}, until they are hurt again.",
                        skill=term(check.trait),
                        name=patient.name,
                    )
                )
            elif not (is_hurt(patient.sheet) or "unconscious" in conditions):
                tx.forbid(_("{name} is not hurt.", name=patient.name))
        (_give_first_aid if check.trait == "First Aid" else _give_medicine)(tx, check, patient, injury)

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(
            _("First Aid and Medicine"),
            _(
                "First Aid within the hour gives 1 hit point, and wakes the patient. Medicine takes an hour and gives "
                "1D3 more; it is Hard after the day of the injury. Each works once, until the next injury."
            ),
        )


def _give_first_aid(tx: Transaction, check: CheckSpec, patient: Character, injury: Injury) -> None:
    check = check.but(stakes=FirstAidStakes(patient.id))
    if "dying" in patient.sheet.conditions:
        if injury.stable:
            tx.forbid(_("{name} is stable already, and needs Medicine.", name=patient.name))
        if check.character in injury.tried_by:
            tx.forbid(_("One try a round at stabilising {name}. Let a round pass.", name=patient.name))
        roll(tx, check.but(retry=False))  # The next round brings another try, at no price.
        return
    if injury.hour is not None and clock(tx).hours - injury.hour > HOUR:
        tx.forbid(_("{name} was hurt more than an hour ago: it is too late for First Aid.", name=patient.name))
    if injury.failure:
        if try_again(tx, injury.failure, check):
            return
        tx.forbid(_("First Aid on {name} has been tried, and pushed.", name=patient.name))
    roll(tx, check)


def as_hard_as_it_is(table: Table, check: CheckSpec, patient: Character) -> CheckSpec:
    hour, now = injury_of(table, patient).hour, clock(table)
    if check.trait == "Medicine" and hour is not None and now.day_of(hour) != now.day_of(now.hours):
        return check.but(difficulty="hard", notes=(_("after the day of the injury"),))
    return check


def _give_medicine(tx: Transaction, check: CheckSpec, patient: Character, injury: Injury) -> None:
    if "dying" in patient.sheet.conditions and not injury.stable:
        tx.forbid(_("{name} has to be stabilised with First Aid before Medicine can help.", name=patient.name))
    if fight_is_on(tx):
        tx.forbid(_("Medicine takes an hour, and a fight is on."))
    check = as_hard_as_it_is(tx, check, patient).but(stakes=MedicineStakes(patient.id))
    if injury.failed_medicine:
        if try_again(tx, injury.failed_medicine, check):
            return
        tx.forbid(_("Medicine on {name} has been tried, and pushed. Let an hour pass.", name=patient.name))
    roll(tx, check)
