"""A module's date, and what it sets to happen, come onto the calendar when it is begun."""

from datetime import datetime

from lanthorn.language import _, dated
from lanthorn.play.calendar.dating import ModuleStart, set_date
from lanthorn.play.calendar.items import CalendarItem, bring_items_due, put_item
from lanthorn.play.clock import DAY, clock
from lanthorn.play.prompts import Answer, Option, Prompt, Question
from lanthorn.scenario.model import Module, TimedPassage
from lanthorn.table import Table, Transaction


def start_timetable(tx: Transaction, module_id: str, module: Module) -> None:
    """A table with a date of its own keeps it unless the Keeper says otherwise, and the module keeps its hours."""
    if tx.get(ModuleStart, module_id) or not (module.starts or module.timetable):
        return
    drop_timetables(tx)
    tx.label = _("Beginning “{title}”", title=module.title)
    if module.starts and clock(tx).epoch is None:
        set_date(tx, module.starts)
    now = clock(tx)
    today = now.date_at(now.hours)
    wait = (module.starts.hour - today.hour) % DAY if module.starts and today else 0
    start = tx.put(ModuleStart(module_id, now.hours + wait))
    for passage in module.timetable:
        put_item(tx, _item(tx, start, passage))
    if module.starts and module.starts != today:
        tx.put(ModuleDatePrompt(tx.new_id("prompt"), None, module_id, module.starts.isoformat(), now.hours))
    bring_items_due(tx)


def revise_timetable(tx: Transaction, module_id: str, before: Module, after: Module) -> None:
    """After an edit. What has come due, or was called off, stays so unless it is given another time that is ahead."""
    if (start := tx.get(ModuleStart, module_id)) is None:
        return
    earlier = {item.id: item for item in (_item(tx, start, each) for each in before.timetable)}
    for item in (_item(tx, start, each) for each in after.timetable):
        was, now = earlier.pop(item.id, None), tx.get(CalendarItem, item.id)
        if was is None or was.hour != item.hour:
            tx.remove(now)
            if item.hour > clock(tx).hours:
                put_item(tx, item.but(announced=bool(now and now.announced)))
        elif now and was != item:
            tx.put(item.but(hour=now.hour, announced=now.announced))
    for cut in earlier:
        tx.remove(tx.get(CalendarItem, cut))


def drop_timetables(tx: Transaction) -> None:
    """A story is over, so what it had in store does not happen. What the Keeper set stays."""
    for item in tx.all(CalendarItem):
        if item.module:
            tx.remove(item)


def _item(table: Table, start: ModuleStart, passage: TimedPassage) -> CalendarItem:
    since_midnight = (start.hour + (clock(table).epoch or 0)) % DAY if passage.from_midnight else 0
    item_id = table.id_for(f"timetable {start.id} {passage.id}")  # plain: a key
    hour = start.hour - since_midnight + passage.hours
    return CalendarItem(item_id, hour, passage.title, passage.text, passage.notes, module=start.id)


class ModuleDatePrompt(Prompt, tag="module-date"):
    module: str
    starts: str
    asked_at: int

    def question(self, table: Table) -> Question:
        now = clock(table)
        return Question(
            _("The module starts on {when}. Go to that date?", when=dated(datetime.fromisoformat(self.starts))),
            (
                Option("module", _("Use the module’s date"), _("No time passes by this, so nobody heals or studies.")),
                Option("table", _("Keep the table’s date"), _("What the module sets to happen keeps its hour.")),
            ),
            _("It is {when}.", when=now.when(now.hours)),
        )

    def answer(self, tx: Transaction, answer: Answer) -> None:
        if answer.option != "module":
            return
        start = tx.find(ModuleStart, self.module)
        set_date(tx, datetime.fromisoformat(self.starts))
        tx.put(start.but(hour=self.asked_at))
        for item in tx.all(CalendarItem):
            if item.module == self.module:
                tx.put(item.but(hour=item.hour + self.asked_at - start.hour))
        bring_items_due(tx)

    def is_moot(self, table: Table) -> bool:
        return clock(table).hours != self.asked_at
