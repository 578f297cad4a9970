"""Pushing: one more try at a failed roll, at the risk of something worse."""

from collections.abc import Iterable

from lanthorn.language import _
from lanthorn.play.checks import CheckResult, RetryRule, roll
from lanthorn.play.checks.reminders import add_reminder
from lanthorn.play.prompts import Answer, Option
from lanthorn.table import Character, Feature, ReferenceTopic, Table, Transaction

_PUSH = Option("push", _("Push the roll"), _("Say how. Failing again costs you dearly."), rolls=True)


class Pushing(Feature, RetryRule):
    def options(self, table: Table, failure: CheckResult) -> Iterable[Option]:
        return (_PUSH,) if failure.check.attempt == 1 else ()

    def again(self, tx: Transaction, failure: CheckResult, answer: Answer) -> None:
        check = failure.check
        result = roll(tx, check.but(attempt=2, notes=(*check.notes, _("pushed", context="a roll"))))
        if not result.passed and result.outcome.level != "fumble":  # A fumble has its own reminder.
            add_reminder(tx, tx.find(Character, check.character).name, result, "consequence")

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(
            _("Pushing", context="a roll"),
            _(
                "Say how you try harder, and roll a failure once more. If you fail again, the Keeper makes things "
                "worse. Never in a fight or an opposed roll, on Luck or Sanity, or after a fumble."
            ),
        )
