"""Things that are set to happen. They are the Keeper's secret until told."""

from lanthorn.language import Wording, _, joined, plural
from lanthorn.narration import Line
from lanthorn.play.clock import clock
from lanthorn.play.clock.state import DayNumber, HourOfDay
from lanthorn.play.prompts import Answer, Option, Prompt, Question
from lanthorn.refusal import Refusal
from lanthorn.table import EVERYONE, KEEPER_ONLY, Command, Event, NumberField, Record, Table, TextField, Transaction
from lanthorn.table.inputs import Id, ShortText, Text, tidy

MAX_ITEMS = 500


class CalendarItem(Record, tag="calendar-item", omit_defaults=True):
    hour: int
    """Of the clock."""
    title: str
    text: str = ""
    """To be read out."""
    notes: str = ""
    """Never told."""
    announced: bool = False
    """Whether the players know its title and its time."""
    module: str = ""
    """The id of the module that set it."""


def upcoming(table: Table) -> list[CalendarItem]:
    return sorted(table.all(CalendarItem), key=lambda item: item.hour)


def put_item(tx: Transaction, item: CalendarItem) -> None:
    if not tx.get(CalendarItem, item.id) and len(tx.all(CalendarItem)) >= MAX_ITEMS:
        limit = plural(
            "The calendar holds {count} thing at most.", "The calendar holds {count} things at most.", MAX_ITEMS
        )
        raise Refusal(joined(" ", (limit, _("Remove some first."))), "too-large")
    tx.put(item)


class CameDue(Event, tag="came-due"):
    title: str
    when: Wording

    reaches_all_groups = True

    def words(self) -> Line:
        return Line(_("Due on {when}: {title}", when=self.when, title=self.title))


class DueItemTold(Event, tag="due-item-told"):
    text: str

    def words(self) -> Line:
        return Line(self.text, "narration")


class DueItemPrompt(Prompt, tag="item-due"):
    """It holds nothing up: the Keeper may want to finish a scene first."""

    item: CalendarItem
    when: Wording

    def question(self, table: Table) -> Question:
        item = self.item
        words = TextField("text", _("What the players are told"), long=True)
        hours = NumberField("number", _("By how many hours from now"), 1)
        options = (
            *([Option("read", _("Read it out"))] if item.text else []),
            Option("tell", _("Tell it in your own words"), fields=(words,), rare=bool(item.text)),
            Option("done", _("Say nothing")),
            Option("later", _("Put it off"), fields=(hours,), rare=True),
        )
        text = _("“{text}”", text=item.text) if item.text else ""
        notes = _("For you alone: {notes}", notes=item.notes) if item.notes else ""
        title = joined(" · ", (item.title, self.when))
        return Question(title, options, joined(" ", (text, notes)), pressing=False)

    def answer(self, tx: Transaction, answer: Answer) -> None:
        match answer.option:
            case "read":
                tx.tell(DueItemTold(self.item.text))
            case "tell" if answer.text.strip():
                tx.tell(DueItemTold(answer.text.strip()))
            case "tell":
                raise Refusal(_("Write what the players are told."), "bad-input")
            case "later" if answer.number and answer.number > 0:
                put_item(tx, self.item.but(hour=clock(tx).hours + answer.number))
            case "later":
                raise Refusal(_("Put it off by an hour or more."), "bad-input")


def bring_items_due(tx: Transaction) -> None:
    now = clock(tx)
    for item in upcoming(tx):
        if item.hour <= now.hours:
            tx.remove(item)
            tx.tell(CameDue(item.title, now.when(item.hour)), EVERYONE if item.announced else KEEPER_ONLY)
            tx.put(DueItemPrompt(tx.new_id("due"), None, item, now.when(item.hour, brief=True)))


class ScheduleItem(Command, tag="schedule"):
    title: ShortText
    hour: HourOfDay = 0
    date: Id = ""
    """As 1926-10-16, at a table that has a date."""
    day: DayNumber = 1
    """At one that has none."""
    text: Text = ""
    notes: Text = ""
    announced: bool = False
    item: Id = ""
    """The one to change. Empty for a new one."""

    def decide(self, tx: Transaction) -> None:
        if not (title := tidy(self.title)):
            raise Refusal(_("Say what is to happen."), "bad-input")
        hour = clock(tx).hour_ahead(self.date, self.day, self.hour)
        earlier = tx.find(CalendarItem, self.item) if self.item else CalendarItem(tx.new_id("calendar"), hour, title)
        text, notes = self.text.strip(), self.notes.strip()
        put_item(tx, earlier.but(hour=hour, title=title, text=text, notes=notes, announced=self.announced))
        tx.label = _("Putting “{title}” on the calendar", title=title)


class CallOffItem(Command, tag="call-off-item"):
    item: Id

    def decide(self, tx: Transaction) -> None:
        item = tx.find(CalendarItem, self.item)
        tx.remove(item)
        tx.label = _("Calling off “{title}”", title=item.title)
