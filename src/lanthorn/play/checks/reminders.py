"""What the Keeper owes: a reward for a critical, a punishment for a fumble, a consequence for a failed push."""

from typing import Literal

from lanthorn.language import _, term
from lanthorn.narration import Line
from lanthorn.play.checks.check import Result
from lanthorn.play.prompts import Answer, Option, Prompt, Question
from lanthorn.play.secrecy import witnesses
from lanthorn.refusal import Refusal
from lanthorn.table import Audience, Character, Event, Table, Turn, Words

MAX_REMINDERS = 12
"""Past this the oldest lapses, so that a Keeper who never answers is not buried."""

Debt = Literal["reward", "punishment", "consequence"]
_UNWRITTEN: dict[Debt, str] = {
    "reward": _("Write what the reward is."),
    "punishment": _("Write what the punishment is."),
    "consequence": _("Write what the consequence is."),
}


class Repaid(Event, tag="repaid"):
    name: str
    trait: str
    debt: Debt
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


class Owed(Prompt, tag="owed"):
    name: str
    trait: str
    debt: Debt
    audience: Audience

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
        record = Option("record", label, fields=(Words("text", _("What happens")),))
        return Question(title, (record, Option("told", _("Told aloud"))), detail, False)

    def answer(self, turn: Turn, answer: Answer) -> None:
        if answer.option == "record":
            if not answer.text.strip():
                raise Refusal(_UNWRITTEN[self.debt])
            turn.tell(Repaid(self.name, self.trait, self.debt, answer.text.strip()), self.audience)


def remind(turn: Turn, name: str, result: Result) -> None:
    if (level := result.outcome.level) in ("critical", "fumble"):
        owe(turn, name, result, "reward" if level == "critical" else "punishment")


def owe(turn: Turn, name: str, result: Result, debt: Debt) -> None:
    character = turn.get(Character, result.check.character)
    audience = witnesses(result.check.secrecy, character.player if character else turn.seat.id)
    turn.put(Owed(turn.new_id("owed"), None, name, result.check.trait or "percentile", debt, audience))
    for oldest in turn.all(Owed)[:-MAX_REMINDERS]:
        turn.remove(oldest)
