"""Giving the story a date. No time passes by it, so wounds, studies and treatments are as they were."""

from datetime import datetime

from lanthorn.language import Wording, _
from lanthorn.narration import Line
from lanthorn.play.calendar.items import CalendarItem, bring_items_due
from lanthorn.play.clock import clock
from lanthorn.play.clock.state import TIME, HourOfDay, hours_to, read_date
from lanthorn.refusal import Refusal
from lanthorn.table import Command, Event, Record, Transaction
from lanthorn.table.inputs import Id


class ModuleStart(Record, tag="module-start"):
    """The hour of the clock from which a module's times are counted. It has its module's id."""

    hour: int


class DateSet(Event, tag="date-set"):
    now: Wording

    reaches_all_groups = True

    def words(self) -> Line:
        return Line(_("It is {when}.", when=self.now), "heading")


def set_date(tx: Transaction, date: datetime | None, *, keeping_dates: bool = False) -> None:
    """What is set to happen stays as far off as it was, or with `keeping_dates` on its date."""
    before = clock(tx)
    after = tx.put(before.but(epoch=None if date is None else hours_to(date) - before.hours))
    tx.tell(DateSet(after.when(after.hours)))
    if keeping_dates and before.epoch is not None and after.epoch is not None:
        shift = before.epoch - after.epoch
        for item in tx.all(CalendarItem):
            tx.put(item.but(hour=item.hour + shift))
        for start in tx.all(ModuleStart):
            tx.put(start.but(hour=start.hour + shift))
        bring_items_due(tx)


class SetDate(Command, tag="set-date"):
    date: Id
    hour: HourOfDay = 0
    moves_items: bool = False

    aimed_at = (TIME,)

    def decide(self, tx: Transaction) -> None:
        set_date(tx, read_date(self.date, self.hour), keeping_dates=not self.moves_items)


class DropDate(Command, tag="drop-date"):
    def decide(self, tx: Transaction) -> None:
        if clock(tx).epoch is None:
            raise Refusal(_("The story has no date."), "conflict")
        set_date(tx, None)
