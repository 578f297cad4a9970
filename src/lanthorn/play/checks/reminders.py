"""What the Keeper owes: a reward for a critical, a punishment for a fumble, a consequence for a failed push."""

from typing import Literal

from lanthorn.narration import Line
from lanthorn.play.checks.check import Result
from lanthorn.play.prompts import Answer, Option, Prompt, Question
from lanthorn.play.secrecy import witnesses
from lanthorn.refusal import Refusal
from lanthorn.table import Audience, Character, Event, Table, Turn, Words

MAX_REMINDERS = 12
"""Past this the oldest lapses, so that a Keeper who never answers is not buried."""

Debt = Literal["reward", "punishment", "consequence"]
_CAUSES: dict[Debt, str] = {"reward": "critical", "punishment": "fumbled", "consequence": "failed, pushed"}


class Repaid(Event, tag="repaid"):
    name: str
    trait: str
    debt: Debt
    text: str

    def words(self) -> Line:
        return Line(f"The {self.debt} for {self.name}’s {_CAUSES[self.debt]} {self.trait} roll: {self.text}", "alarm")


class Owed(Prompt, tag="owed"):
    name: str
    trait: str
    debt: Debt
    audience: Audience

    def question(self, table: Table) -> Question:
        record = Option("record", f"Record the {self.debt}", fields=(Words("text", "What happens"),))
        detail = f"For a {_CAUSES[self.debt]} {self.trait} roll."
        return Question(f"{self.name} is owed a {self.debt}", (record, Option("told", "Told aloud")), detail, False)

    def answer(self, turn: Turn, answer: Answer) -> None:
        if answer.option == "record":
            if not answer.text.strip():
                raise Refusal(f"Write what the {self.debt} is.")
            turn.tell(Repaid(self.name, self.trait, self.debt, answer.text.strip()), self.audience)


def remind(turn: Turn, name: str, result: Result) -> None:
    if result.outcome.level in ("critical", "fumble"):
        owe(turn, name, result, "reward" if result.outcome.level == "critical" else "punishment")


def owe(turn: Turn, name: str, result: Result, debt: Debt) -> None:
    character = turn.get(Character, result.check.character)
    audience = witnesses(result.check.secrecy, character.player if character else turn.seat.id)
    turn.put(Owed(turn.new_id("owed"), None, name, result.check.trait or "percentile", debt, audience))
    for oldest in turn.all(Owed)[:-MAX_REMINDERS]:
        turn.remove(oldest)
