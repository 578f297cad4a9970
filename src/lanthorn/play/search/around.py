"""Opening the story at one of its entries."""

from itertools import islice

from lanthorn.table import History, Query, Seat, Table
from lanthorn.table.inputs import Id
from lanthorn.table.log import PAGE, LogPage, log_item, log_page
from lanthorn.table.state import missing


class ReadAround(Query, tag="read-around"):
    """An entry, with half a page on either side of it."""

    entry: Id

    for_players = True

    def answer(self, table: Table, seat: Seat, history: History) -> LogPage:
        entry = history.entry(self.entry)
        if entry is None or not entry.audience.includes(seat):
            raise missing()
        earlier = log_page(history, seat, entry.id, PAGE // 2)
        later = islice(history.entries_after(entry.id, seat), PAGE // 2)
        return earlier.but(items=[*earlier.items, *map(log_item, (entry.read_by(seat), *later))])
