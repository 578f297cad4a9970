"""What comes back under Pulp: more Luck, and hit points sooner."""

from collections.abc import Iterable

from lanthorn.language import _
from lanthorn.play.growth.luck import LuckRecovery
from lanthorn.play.harm.medicine import Medicine
from lanthorn.play.harm.recovery import Recovery
from lanthorn.rules.pulp.luck import recovery
from lanthorn.rules.sheet import Sheet
from lanthorn.table import ReferenceTopic, Table


class PulpLuckRecovery(LuckRecovery):
    def gain(self, sheet: Sheet, *, over: bool) -> str:
        return recovery(over=over, lucky="Lucky" in sheet.pulp.talents)  # plain: a term

    def terms(self, sheet: Sheet) -> str:
        more, less = self.gain(sheet, over=True), self.gain(sheet, over=False)
        return _("A d100 over {luck} adds {more}, and any other {less}.", luck=sheet.luck or 0, more=more, less=less)

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        if table.settings.luck_spending:
            text = _("After each session roll d100. Over your Luck, add 2D10+10 to it, or else 1D10+5, up to 99.")
            yield ReferenceTopic(_("Recovering Luck"), text)


class PulpMedicine(Medicine):
    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(
            _("First Aid and Medicine"),
            _(
                "Each gives 1D4 hit points, or 4 for an Extreme success, once until the next injury. First Aid has to "
                "come within the hour. Medicine takes an hour, and is Hard after the day of the injury."
            ),
        )


class PulpRecovery(Recovery):
    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(_("Healing"), _("Two hit points a day."))
