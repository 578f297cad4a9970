"""A seat's case file, and the board as it sees it."""

from collections.abc import Iterable, Sequence

from lanthorn.language import joined
from lanthorn.play.case_file.pinning import (
    CutThread,
    DragPin,
    MovePin,
    PinSubject,
    TieThread,
    Unpin,
    WriteQuestion,
    take_down,
)
from lanthorn.play.case_file.pins import BOARD, Pin, Thread, pinned_as, show_pin, show_thread
from lanthorn.play.case_file.subjects import TELLING, Subject, person_id, sheet_of, subjects_in
from lanthorn.play.journal.handouts import Handout
from lanthorn.play.parts import FollowsErasures
from lanthorn.play.search.findables import Findable, OffersToSearch
from lanthorn.table import Character, Entry, Feature, History, Query, Seat, Table, Transaction, View
from lanthorn.value import Value


class FiledSubject(Value):
    subject: Subject
    character: str | None
    """A person's card, while this seat has it."""
    private: bool
    """Whether it is a clue that must be shared before it is pinned."""


class CaseFile(Value):
    subjects: list[FiledSubject]


class ReadCaseFile(Query, tag="read-case-file"):
    for_players = True
    slow = True

    def answer(self, table: Table, seat: Seat, history: History) -> CaseFile:
        subjects = subjects_in(table, seat, history.entries_of(TELLING, seat))
        return CaseFile([_filed(table, seat, each) for each in (*subjects, *_unannounced(table, seat, subjects))])


def _unannounced(table: Table, seat: Seat, subjects: list[Subject]) -> Iterable[Subject]:
    """People whose cards the seat has, though no line of its story brought them on."""
    names = {each.name for each in subjects if each.kind == "person"}
    for each in table.all(Character):
        met = each.shown and not each.is_investigator and table.knows(seat, each)
        if met and names.isdisjoint((each.name, each.sheet.kind)):
            names.add(each.name)
            yield Subject("person", person_id(table, each.name), each.name, "", "")


def _filed(table: Table, seat: Seat, subject: Subject) -> FiledSubject:
    sheet = sheet_of(table, seat, subject.name) if subject.kind == "person" else None
    handout = table.get(Handout, subject.id)
    return FiledSubject(subject, sheet.id if sheet else None, handout is not None and not handout.audience.players)


class CaseFiles(Feature, FollowsErasures, OffersToSearch):
    accepts = (ReadCaseFile, PinSubject, WriteQuestion, DragPin, MovePin, Unpin, TieThread, CutThread)
    views = (
        View("pins", Pin, show_pin, opens_with=lambda pin, seat: BOARD),
        View("threads", Thread, show_thread, opens_with=lambda thread, seat: BOARD),
    )

    def erased(self, tx: Transaction, entries: Sequence[Entry]) -> None:
        gone = {entry.id for entry in entries}
        for pin in tx.all(Pin):
            if not gone.isdisjoint(pin.told):
                told = {entry: audience for entry, audience in pin.told.items() if entry not in gone}
                if told or tx.get(Character, pin.character):
                    tx.put(pin.but(told=told, text=pin.text if told else ""))
                else:
                    take_down(tx, pin)

    def findables(self, table: Table, seat: Seat) -> Iterable[Findable]:
        names = {pin.id: name for pin in table.all(Pin) if (name := pinned_as(table, pin, seat)) is not None}
        for pin_id, name in names.items():
            yield Findable("pin", pin_id, name)
        for thread in table.all(Thread):
            if thread.label and all(end in names for end in thread.ends):
                one, other = thread.ends
                yield Findable("pin", one, joined(" – ", (names[one], thread.label, names[other])))
