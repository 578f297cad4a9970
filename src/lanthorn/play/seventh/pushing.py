"""Pushing: one more try at a failed roll, at the risk of something worse."""

from collections.abc import Iterable

from lanthorn.language import _
from lanthorn.play.checks import Result, Retry, roll
from lanthorn.play.checks.reminders import owe
from lanthorn.play.prompts import Answer, Option
from lanthorn.table import Character, Feature, Table, Topic, Turn

_PUSH = Option("push", _("Push the roll"), _("Say how. Failing again costs you dearly."), rolls=True)


class Pushing(Feature, Retry):
    def options(self, table: Table, failure: Result) -> Iterable[Option]:
        if failure.check.attempt == 1:
            yield Option("push", _("Push the roll"), _("Say how. Failing again costs you dearly."), rolls=True)

    def again(self, turn: Turn, failure: Result, answer: Answer) -> None:
        check = failure.check
        result = roll(turn, check.but(attempt=2, notes=(*check.notes, _("pushed", context="a roll"))))
        if not result.passed and result.outcome.level != "fumble":  # A fumble has its own reminder.
            owe(turn, turn.find(Character, check.character).name, result, "consequence")

    def reference(self, table: Table) -> Iterable[Topic]:
        yield Topic(
            _("Pushing", context="a roll"),
            _(
                "Say how you try harder, and roll a failure once more. If you fail again, the Keeper makes things "
                "worse. Never in a fight or an opposed roll, on Luck or Sanity, or after a fumble."
            ),
        )
