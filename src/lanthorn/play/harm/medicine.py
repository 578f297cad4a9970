"""First Aid and Medicine, with hit points."""

from collections.abc import Iterable

from lanthorn.language import _, term
from lanthorn.play.checks import Check, Result, Stakes, roll
from lanthorn.play.checks.requests import waiting_rolls
from lanthorn.play.clock import DAY, HOUR, clock
from lanthorn.play.fight.state import fight_is_on
from lanthorn.play.harm.dying import StayingAlive, StayingStable
from lanthorn.play.harm.injury import Injury, drop_rolls, heal, injury_of
from lanthorn.play.harm.treatment import Remedies, Treat, tell_stabilised, try_again
from lanthorn.rules.harm.hit_points import healed, is_hurt
from lanthorn.table import Character, Table, Topic, Turn
from lanthorn.value import Value


def _stand_down(turn: Turn, patient: Character, remedy: Stakes) -> None:
    """Once a remedy has worked, no earlier try at it can be saved, and the patient owes no roll for their life."""
    drop_rolls(turn, patient, StayingAlive, StayingStable)
    for prompt, check in waiting_rolls(turn):
        if check.stakes == remedy:
            turn.remove(prompt)


class Bandaging(Value, Stakes, tag="bandaging"):
    patient: str

    def settle(self, turn: Turn, result: Result) -> None:
        patient = turn.get(Character, self.patient)
        if patient is None or "dead" in patient.sheet.conditions:
            return
        injury, dying = injury_of(turn, patient), "dying" in patient.sheet.conditions
        if not result.passed:
            turn.put(injury if dying else injury.but(failure=result))
            return
        turn.put(injury.but(treated=(*injury.treated, "First Aid"), failure=None, stable=dying))
        _stand_down(turn, patient, self)
        if dying:
            turn.write(patient, patient.sheet.but(hp=max(1, patient.sheet.hp or 0)))
            tell_stabilised(turn, patient, result.check.secrecy)
        else:
            heal(turn, patient, healed(patient.sheet, 1), result.check.secrecy)


class Doctoring(Value, Stakes, tag="doctoring"):
    patient: str

    def settle(self, turn: Turn, result: Result) -> None:
        patient = turn.get(Character, self.patient)
        if patient is None or "dead" in patient.sheet.conditions or not result.passed:
            return
        injury, rolled = injury_of(turn, patient), turn.roll("1D3")
        turn.put(injury.but(treated=(*injury.treated, "Medicine"), stable=False))
        _stand_down(turn, patient, self)
        heal(
            turn, patient, healed(patient.sheet.without_conditions("dying"), rolled.total), result.check.secrecy, rolled
        )


class Medicine(Remedies):
    messages = (Treat,)

    def treat(self, turn: Turn, check: Check, patient: Character) -> None:
        injury, conditions = injury_of(turn, patient), patient.sheet.conditions
        if "dying" not in conditions:
            if check.trait in injury.treated:
                turn.forbid(
                    _(
                        "{skill} has done all it can for {name}, until they are hurt again.",
                        skill=term(check.trait),
                        name=patient.name,
                    )
                )
            elif not (is_hurt(patient.sheet) or "unconscious" in conditions):
                turn.forbid(_("{name} is not hurt.", name=patient.name))
        (_give_first_aid if check.trait == "First Aid" else _give_medicine)(turn, check, patient, injury)

    def reference(self, table: Table) -> Iterable[Topic]:
        yield Topic(
            _("First Aid and Medicine"),
            _(
                "First Aid within the hour gives 1 hit point, and wakes the patient. Medicine takes an hour and gives "
                "1D3 more; it is Hard after the day of the injury. Each works once, until the next injury."
            ),
        )


def _give_first_aid(turn: Turn, check: Check, patient: Character, injury: Injury) -> None:
    check = check.but(stakes=Bandaging(patient.id))
    if "dying" in patient.sheet.conditions:
        if injury.stable:
            turn.forbid(_("{name} is stable already, and needs Medicine.", name=patient.name))
        roll(turn, check.but(retry=False))  # The next round brings another try, at no price.
        return
    if injury.hour is not None and clock(turn).hours - injury.hour > HOUR:
        turn.forbid(_("{name} was hurt more than an hour ago: it is too late for First Aid.", name=patient.name))
    if injury.failure:
        if try_again(turn, injury.failure, check):
            return
        turn.forbid(_("First Aid on {name} has been tried, and pushed.", name=patient.name))
    roll(turn, check)


def _give_medicine(turn: Turn, check: Check, patient: Character, injury: Injury) -> None:
    if "dying" in patient.sheet.conditions and not injury.stable:
        turn.forbid(_("{name} has to be stabilised with First Aid before Medicine can help.", name=patient.name))
    if fight_is_on(turn):
        turn.forbid(_("Medicine takes an hour, and a fight is on."))
    if injury.hour is not None and injury.hour // DAY != clock(turn).hours // DAY:
        check = check.but(difficulty="hard", notes=(_("after the day of the injury"),))
    roll(turn, check.but(stakes=Doctoring(patient.id)))
