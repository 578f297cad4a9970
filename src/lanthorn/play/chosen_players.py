"""Telling chosen players what is usually for everyone."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from lanthorn.language import _, listed
from lanthorn.narration import Line
from lanthorn.table import EVERYONE, KEEPER_ONLY, Audience, Event, Seat, Transaction


class ToldOnlyTo(Event, tag="told-only-to"):
    names: tuple[str, ...]

    def words(self) -> Line:
        return Line(_("That was for {names} alone.", names=listed(self.names)))


@contextmanager
def chosen_audience(tx: Transaction, to: Sequence[str]) -> Iterator[Audience]:
    """These seats, or with none everyone. Afterwards the Keeper's story says who they were."""
    seats = [tx.find(Seat, each) for each in dict.fromkeys(to)]
    yield Audience.of(*(each.id for each in seats)) if seats else EVERYONE
    if seats:
        tx.tell(ToldOnlyTo(tuple((tx.investigator_of(each) or each).name for each in seats)), KEEPER_ONLY)
