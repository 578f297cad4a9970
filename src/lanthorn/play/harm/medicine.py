"""First Aid and Medicine, with hit points."""

from collections.abc import Iterable

from lanthorn.language import _, term
from lanthorn.play.checks import CheckResult, CheckSpec, Stakes, roll
from lanthorn.play.checks.requests import waiting_rolls
from lanthorn.play.clock import DAY, HOUR, clock
from lanthorn.play.fight.state import fight_is_on
from lanthorn.play.harm.dying import StayAliveStakes, StayStableStakes
from lanthorn.play.harm.injury import Injury, drop_rolls, heal, injury_of
from lanthorn.play.harm.treatment import Treat, TreatmentRules, tell_stabilised, try_again
from lanthorn.rules.harm.hit_points import healed, is_hurt
from lanthorn.table import Character, ReferenceTopic, Table, Transaction
from lanthorn.value import Value


def _stand_down(tx: Transaction, patient: Character, remedy: Stakes) -> None:
    """Once a remedy has worked, no earlier try at it can be saved, and the patient owes no roll for their life."""
    drop_rolls(tx, patient, StayAliveStakes, StayStableStakes)
    for prompt, check in waiting_rolls(tx):
        if check.stakes == remedy:
            tx.remove(prompt)


class FirstAidStakes(Value, Stakes, tag="bandaging"):
    patient: str

    def settle(self, tx: Transaction, result: CheckResult) -> None:
        patient = tx.get(Character, self.patient)
        if patient is None or "dead" in patient.sheet.conditions:
            return
        injury, dying = injury_of(tx, patient), "dying" in patient.sheet.conditions
        if not result.passed:
            tx.put(injury if dying else injury.but(failure=result))
            return
        tx.put(injury.but(treated=(*injury.treated, "First Aid"), failure=None, stable=dying))
        _stand_down(tx, patient, self)
        if dying:
            tx.write(patient, patient.sheet.but(hp=max(1, patient.sheet.hp or 0)))
            tell_stabilised(tx, patient, result.check.secrecy)
        else:
            heal(tx, patient, healed(patient.sheet, 1), result.check.secrecy)


class MedicineStakes(Value, Stakes, tag="doctoring"):
    patient: str

    def settle(self, tx: Transaction, result: CheckResult) -> None:
        patient = tx.get(Character, self.patient)
        if patient is None or "dead" in patient.sheet.conditions or not result.passed:
            return
        injury, rolled = injury_of(tx, patient), tx.roll("1D3")
        tx.put(injury.but(treated=(*injury.treated, "Medicine"), stable=False))
        _stand_down(tx, patient, self)
        heal(tx, patient, healed(patient.sheet.without_conditions("dying"), rolled.total), result.check.secrecy, rolled)


class Medicine(TreatmentRules):
    accepts = (Treat,)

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
        roll(tx, check.but(retry=False))  # The next round brings another try, at no price.
        return
    if injury.hour is not None and clock(tx).hours - injury.hour > HOUR:
        tx.forbid(_("{name} was hurt more than an hour ago: it is too late for First Aid.", name=patient.name))
    if injury.failure:
        if try_again(tx, injury.failure, check):
            return
        tx.forbid(_("First Aid on {name} has been tried, and pushed.", name=patient.name))
    roll(tx, check)


def _give_medicine(tx: Transaction, check: CheckSpec, patient: Character, injury: Injury) -> None:
    if "dying" in patient.sheet.conditions and not injury.stable:
        tx.forbid(_("{name} has to be stabilised with First Aid before Medicine can help.", name=patient.name))
    if fight_is_on(tx):
        tx.forbid(_("Medicine takes an hour, and a fight is on."))
    if injury.hour is not None and injury.hour // DAY != clock(tx).hours // DAY:
        check = check.but(difficulty="hard", notes=(_("after the day of the injury"),))
    roll(tx, check.but(stakes=MedicineStakes(patient.id)))
