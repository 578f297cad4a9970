"""First Aid, dying and last words, where harm is bruises and wounds."""

from collections.abc import Iterable

from lanthorn.language import _, joined, term
from lanthorn.narration import Line
from lanthorn.play.checks import CheckResult, CheckSpec, roll
from lanthorn.play.clock import FollowsTime, TimeSpan, clock
from lanthorn.play.fight.state import fight_is_on
from lanthorn.play.harm.announcements import succumb, tell_of
from lanthorn.play.harm.injury import Injury, injury_of, wounds_of
from lanthorn.play.harm.treatment import (
    Treat,
    TreatmentHelped,
    TreatmentRules,
    TreatmentStakes,
    tell_healer,
    tell_stabilised,
    try_again,
)
from lanthorn.play.harm.wounds import set_harm
from lanthorn.play.parts import FollowsCorrections, FollowsHarm
from lanthorn.play.prompts import Answer, KeepersPrompt, Option, Prompt, Question
from lanthorn.play.secrecy import secrecy_for
from lanthorn.refusal import Refusal
from lanthorn.rules.harm.hit_points import is_down, killed
from lanthorn.rules.harm.wounds import BRUISE, after_care
from lanthorn.rules.sheet import Sheet
from lanthorn.table import Action, Character, Command, Event, Panel, ReferenceTopic, Seat, Table, TextField, Transaction
from lanthorn.table.inputs import Id


class WoundCareStakes(TreatmentStakes, tag="tending"):
    def is_moot(self, table: Table, check: CheckSpec) -> bool:
        return super().is_moot(table, check) or "dying" in table.find(Character, self.patient).sheet.conditions

    def settle(self, tx: Transaction, result: CheckResult) -> None:
        patient = tx.find(Character, self.patient)
        if result.passed:
            set_harm(tx, patient, wounds_of(tx, patient).harm - BRUISE, result.check.secrecy)
            tell_healer(tx, patient, result.check, TreatmentHelped(patient.name))
        elif result.outcome.level != "fumble":
            tx.put(FirstAidRetryPrompt(f"another-try-{patient.id}", None, patient.id, result))


class FirstAidRetryPrompt(Prompt, tag="another-try"):
    patient: str
    failure: CheckResult

    fleeting = True

    def is_moot(self, table: Table) -> bool:
        patient, healer = table.get(Character, self.patient), table.get(Character, self.failure.check.character)
        if patient is None or healer is None or patient.is_lost or healer.is_lost:
            return True
        return is_down(healer.sheet) or not wounds_of(table, patient).harm

    def question(self, table: Table) -> Question:
        check = self.failure.check
        options = (
            Option("allow", _("Allow another try"), _("It costs the healer stress."), rolls=True),
            Option("no", _("No")),
        )
        return Question(_("{skill} failed", skill=term(check.trait)), options, check.reason, pressing=False)

    def answer(self, tx: Transaction, answer: Answer) -> None:
        if answer.option == "allow":
            try_again(tx, self.failure, self.failure.check)


class StabiliseStakes(TreatmentStakes, tag="stabilising"):
    def is_moot(self, table: Table, check: CheckSpec) -> bool:
        return super().is_moot(table, check) or "dying" not in table.find(Character, self.patient).sheet.conditions

    def settle(self, tx: Transaction, result: CheckResult) -> None:
        patient = tx.find(Character, self.patient)
        tx.put(injury_of(tx, patient).but(failure=None if result.passed else result))
        if result.passed:
            tx.put(wounds_of(tx, patient).but(stable=True))
            tell_stabilised(tx, patient, result.check)


class LifeSaved(Event, tag="saved"):
    name: str

    def words(self) -> Line:
        return Line(_("{name} reaches medical care in time, and will live.", name=self.name), "alarm")


class DecideFate(Command, tag="decide-fate"):
    """Whether a dying character reaches medical care."""

    character: Id
    cared_for: bool

    def decide(self, tx: Transaction) -> None:
        patient = tx.find(Character, self.character)
        if "dying" not in patient.sheet.conditions:
            raise Refusal(_("{name} is not dying.", name=patient.name), "conflict")
        if self.cared_for:
            wounds = wounds_of(tx, patient)
            tx.put(wounds.but(harm=after_care(patient.sheet, wounds.harm), tended=True, stable=False))
            tx.write(patient, patient.sheet.without_conditions("dying"))
            tell_of(tx, patient, secrecy_for(patient), LifeSaved(patient.name), LifeSaved(patient.name))
        else:
            succumb(tx, patient, killed(patient.sheet), secrecy_for(patient))
            if patient.is_investigator:
                tx.put(LastWordsPrompt(tx.new_id("last-words"), patient.id))


class FatePrompt(KeepersPrompt, tag="fate"):
    outlasts_story = True

    def is_moot(self, table: Table) -> bool:
        return "dying" not in self.whose(table).sheet.conditions or not table.rules.each(WoundCare)

    def question(self, table: Table) -> Question:
        patient = self.whose(table)
        wounds = wounds_of(table, patient)
        overdue = clock(table).hours > wounds.hour
        if overdue:
            detail = (
                _("Stabilised, and time has run out.")
                if wounds.stable
                else _("Not yet stabilised, and time has run out.")
            )
        else:
            state = _("Stabilised.") if wounds.stable else _("Not yet stabilised.")
            detail = joined(" ", (state, _("This can wait for the story.")))
        options = (
            Option("care", _("Reaches medical care")),
            Option("death", _("No care comes"), _("They have last words, and die.")),
        )
        return Question(_("{name} is dying", name=patient.name), options, detail, pressing=overdue)

    def answer(self, tx: Transaction, answer: Answer) -> None:
        DecideFate(self.whose(tx).id, answer.option == "care").decide(tx)


class SpokeLastWords(Event, tag="spoke-last-words"):
    name: str
    text: str

    def words(self) -> Line:
        return Line(self.text, "speech", _("{name}’s last words", name=self.name))


class LastWordsPrompt(Prompt, tag="last-words"):
    outlasts_story = True

    def is_moot(self, table: Table) -> bool:
        return "dead" not in table.find(Character, self.character).sheet.conditions

    def question(self, table: Table) -> Question:
        speak = Option("speak", _("Speak"), fields=(TextField("text", _("Last words"), long=True),))
        title = _("{name}’s last words", name=table.find(Character, self.character).name)
        return Question(title, (speak, Option("silent", _("Say nothing"))))

    def answer(self, tx: Transaction, answer: Answer) -> None:
        if answer.option == "speak":
            if not answer.text.strip():
                raise Refusal(_("Write the words, or choose to say nothing."), "empty")
            tx.tell(SpokeLastWords(tx.find(Character, self.character).name, answer.text.strip()))


class TreatmentDue(Event, tag="treatment-due"):
    name: str
    dying: bool

    def words(self) -> Line:
        if self.dying:
            return Line(_("{name} needs First Aid or Medicine, and then medical care.", name=self.name), "alarm")
        return Line(_("{name} can now be treated once, with First Aid or Medicine.", name=self.name))


class WoundCare(TreatmentRules, FollowsHarm, FollowsTime, FollowsCorrections):
    accepts = (Treat, DecideFate)

    def treat(self, tx: Transaction, check: CheckSpec, patient: Character) -> None:
        wounds = wounds_of(tx, patient)
        if "dying" in patient.sheet.conditions:
            if wounds.stable:
                tx.forbid(_("{name} is stable already, and needs a hospital.", name=patient.name))
            check, failure = check.but(stakes=StabiliseStakes(patient.id)), injury_of(tx, patient).failure
            if not (failure and try_again(tx, failure, check)):
                roll(tx, check)
            return
        if not wounds.harm:
            tx.forbid(_("{name} is not hurt.", name=patient.name))
        if fight_is_on(tx):
            tx.forbid(_("Wounds are treated once the fight is over."))
        if wounds.tended:
            tx.forbid(_("{name} has been treated once since the fight, and once is all that helps.", name=patient.name))
        tx.put(wounds.but(tended=True))
        roll(tx, check.but(stakes=WoundCareStakes(patient.id), retry=False))

    def harmed(self, tx: Transaction, character: Character, grave: bool) -> None:
        tx.remove(tx.get(Prompt, f"another-try-{character.id}"))
        tx.remove(tx.get(Injury, character.id))
        if grave and character.is_investigator:
            tx.put(FatePrompt(f"fate-{character.id}", character.id))

    def corrected(self, tx: Transaction, before: Sheet, character: Character) -> None:
        if "dying" in character.sheet.conditions and character.is_investigator:
            tx.put(FatePrompt(f"fate-{character.id}", character.id))

    def time_passes(self, tx: Transaction, span: TimeSpan) -> None:
        for character in tx.all(Character):
            if "dying" in character.sheet.conditions:
                tx.put(FatePrompt(f"fate-{character.id}", character.id))

    def fight_ends(self, tx: Transaction) -> None:
        for patient in tx.party():
            wounds = wounds_of(tx, patient)
            if wounds.harm and not (wounds.tended or wounds.stable):
                tx.tell(TreatmentDue(patient.name, "dying" in patient.sheet.conditions), patient.readers)

    def panels(self, table: Table, character: Character, seat: Seat) -> Iterable[Panel]:
        if "dying" in character.sheet.conditions:
            stable = wounds_of(table, character).stable
            actions = (
                Action(_("Reaches medical care"), DecideFate(character.id, True), group="Body"),
                Action(_("No care comes"), DecideFate(character.id, False), group="Body"),
            )
            need = _("Needs medical care soon") if stable else _("Needs First Aid or Medicine, then medical care")
            yield Panel(
                _("Stabilised") if stable else _("Dying"), (_("{phrase}.", phrase=need),), actions=actions, summary=need
            )

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(
            _("First Aid and dying"),
            _(
                "After a fight, each patient gets one try at First Aid or Medicine: it removes a bruise, or turns a "
                "wound into one. Either skill stabilises the dying, who are out of play until they reach medical care, "
                "or die."
            ),
        )
