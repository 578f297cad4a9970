"""What the Keeper owes: a reward for a critical, a punishment for a fumble, a consequence for a failed push."""

from typing import Literal

from lanthorn.language import _, term
from lanthorn.narration import Line
from lanthorn.play.checks.check import CheckResult, takes_effort
from lanthorn.play.prompts import Answer, Option, Prompt, Question
from lanthorn.play.secrecy import roll_audience
from lanthorn.refusal import Refusal
from lanthorn.table import Audience, Character, Event, Table, TextField, Transaction

ReminderKind = Literal["reward", "punishment", "consequence"]
_UNWRITTEN: dict[ReminderKind, str] = {
    "reward": _("Write what the reward is."),
    "punishment": _("Write what the punishment is."),
    "consequence": _("Write what the consequence is."),
}


class ReminderAnswered(Event, tag="repaid"):
    name: str
    trait: str
    debt: ReminderKind
    text: str

    def words(self) -> Line:
        name, skill, text = self.name, term(self.trait), self.text
        if self.debt == "reward":
            said = _("The reward for {name}’s critical {skill} roll: {text}", name=name, skill=skill, text=text)
        elif self.debt == "punishment":
            said = _("The punishment for {name}’s fumbled {skill} roll: {text}", name=name, skill=skill, text=text)
        else:
            said = _(
                "The consequence for {name}’s failed, pushed {skill} roll: {text}", name=name, skill=skill, text=text
            )
        return Line(said, "alarm")


class KeeperReminder(Prompt, tag="owed"):
    name: str
    trait: str
    debt: ReminderKind
    audience: Audience
    roller: str | None = None
    """None for a player who rolled against a bare number."""

    incidental = True
    fleeting = True
    momentary = True

    @property
    def concerns(self) -> str | None:
        return self.roller

    def is_moot(self, table: Table) -> bool:
        roller = table.get(Character, self.roller)
        return self.roller is not None and (roller is None or roller.is_lost)

    def question(self, table: Table) -> Question:
        name, skill = self.name, term(self.trait)
        if self.debt == "reward":
            title, label = _("{name} is owed a reward", name=name), _("Record the reward")
            detail = _("For a critical {skill} roll.", skill=skill)
        elif self.debt == "punishment":
            title, label = _("{name} is owed a punishment", name=name), _("Record the punishment")
            detail = _("For a fumbled {skill} roll.", skill=skill)
        else:
            title, label = _("{name} is owed a consequence", name=name), _("Record the consequence")
            detail = _("For a failed, pushed {skill} roll.", skill=skill)
        record = Option("record", label, fields=(TextField("text", _("What happens")),))
        return Question(title, (record, Option("told", _("Told aloud"))), detail, False)

    def answer(self, tx: Transaction, answer: Answer) -> None:
        if answer.option == "record":
            if not answer.text.strip():
                raise Refusal(_UNWRITTEN[self.debt])
            tx.tell(ReminderAnswered(self.name, self.trait, self.debt, answer.text.strip()), self.audience)


def remind(tx: Transaction, name: str, result: CheckResult) -> None:
    """Whoever sets about something else has left their last roll behind."""
    if takes_effort(result.check.trait):
        _lapse(tx, name)
    level, stakes = result.outcome.level, result.check.stakes
    if level in ("critical", "fumble") and (stakes is None or stakes.reminds):
        add_reminder(tx, name, result, "reward" if level == "critical" else "punishment")


def add_reminder(tx: Transaction, name: str, result: CheckResult, debt: ReminderKind) -> None:
    character = tx.get(Character, result.check.character)
    is_players = character.is_investigator if character else not tx.seat.is_keeper
    if not is_players:
        return  # The Keeper owes their own creatures nothing.
    _lapse(tx, name)
    audience = roll_audience(result.check.secrecy, character.player if character else tx.seat.id)
    trait = result.check.trait or "percentile"
    tx.put(KeeperReminder(tx.new_id("owed"), None, name, trait, debt, audience, result.check.character))


def _lapse(tx: Transaction, name: str) -> None:
    for reminder in tx.all(KeeperReminder):
        if reminder.name == name:
            tx.remove(reminder)
