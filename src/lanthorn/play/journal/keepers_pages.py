"""What the Keeper writes: the pages of a private notebook, and one of house rules for all to read."""

import re
from collections.abc import Iterable

from lanthorn.language import _, plural
from lanthorn.play.journal.notes import NotesView, TextHistory, WholeNotes, edited
from lanthorn.play.journal.shared_text import Update, appending, cutting, state_of
from lanthorn.play.search.findables import Findable, OffersToSearch
from lanthorn.refusal import Refusal
from lanthorn.table import Command, Feature, History, Query, Record, Seat, Table, Transaction, View
from lanthorn.table.inputs import Amount, Id

HOUSE_RULES = "house-rules"
NOTEBOOK = "notebook"
"""What a page opens, to be sent the notebook."""
MAX_PAGES = 500

_LONGEST_TITLE = 80
_MARKS = re.compile(r"^#+ |\[\[#?|\]\]|\*\*")


class KeepersPage(Record, tag="keepers-page"):
    """The house rules have their own id. Any other page is the notebook's, and is named by the device that began it."""

    text: str = ""
    history: TextHistory = TextHistory()

    undoable = False

    @property
    def title(self) -> str:
        """Its first line, less any marks."""
        return _MARKS.sub("", self.text.strip().partition("\n")[0])[:_LONGEST_TITLE].strip()


class WritePage(Command, tag="write-page"):
    page: Id
    update: Update
    edition: Amount = 0

    def decide(self, tx: Transaction) -> None:
        page = tx.get(KeepersPage, self.page) or _new_page(tx, self.page)
        if edit := edited(page.text, page.history, self.update, self.edition):
            tx.put(page.but(text=edit[0], history=edit[1]))


def add_house_rules(tx: Transaction, text: str) -> None:
    """Write them below any that the table has, as another device would."""
    page = tx.get(KeepersPage, HOUSE_RULES) or KeepersPage(HOUSE_RULES)
    if text.strip() not in page.text:
        update = appending(page.history.state or state_of(page.text), "\n\n" * bool(page.text) + text.strip())
        WritePage(HOUSE_RULES, update, page.history.edition).decide(tx)


def remove_house_rules(tx: Transaction, text: str) -> None:
    """Take out what was added, unless it has been reworded since."""
    if text and (page := tx.get(KeepersPage, HOUSE_RULES)):
        added = f"\n\n{text}" if f"\n\n{text}" in page.text else text
        WritePage(HOUSE_RULES, cutting(page.history.state or state_of(page.text), added), page.history.edition).decide(
            tx
        )


def _new_page(table: Table, page_id: str) -> KeepersPage:
    if page_id != HOUSE_RULES and len(_notebook(table)) >= MAX_PAGES:
        reason = plural(
            "The notebook is full: the limit is {count} page.",
            "The notebook is full: the limit is {count} pages.",
            MAX_PAGES,
        )
        raise Refusal(reason, "too-large")
    return KeepersPage(page_id)


def _notebook(table: Table) -> list[KeepersPage]:
    return [page for page in table.all(KeepersPage) if page.id != HOUSE_RULES]


class ReadWholePage(Query, tag="read-page"):
    page: Id

    def answer(self, table: Table, seat: Seat, history: History) -> WholeNotes:
        page = table.get(KeepersPage, self.page) or KeepersPage(self.page)
        return WholeNotes.of(page.text, page.history)


class KeepersPageView(NotesView):
    id: str
    title: str
    text: str


def _show(table: Table, page: KeepersPage, seat: Seat) -> KeepersPageView | None:
    if seat.is_keeper:
        return KeepersPageView(page.history.revision, page.history.change, page.id, page.title, page.text)
    return KeepersPageView(0, "", page.id, "", page.text) if page.id == HOUSE_RULES and page.text.strip() else None


def _opens_with(page: KeepersPage, seat: Seat) -> str | None:
    return None if page.id == HOUSE_RULES else NOTEBOOK


class KeepersPages(Feature, OffersToSearch):
    accepts = (WritePage, ReadWholePage)
    views = (View("pages", KeepersPage, _show, opens_with=_opens_with),)

    def findables(self, table: Table, seat: Seat) -> Iterable[Findable]:
        if (rules := table.get(KeepersPage, HOUSE_RULES)) and rules.text.strip():
            yield Findable("house-rules", rules.id, _("House rules"), rules.text)
        for page in _notebook(table) if seat.is_keeper else ():
            yield Findable("notebook", page.id, page.title, _MARKS.sub("", page.text.strip()).removeprefix(page.title))
