"""Clues and handouts, and who knows them."""

from collections.abc import Sequence
from typing import Literal

from msgspec import field

from lanthorn.language import _, listed
from lanthorn.narration import Line
from lanthorn.scenario.model import Blocks, Module, ModuleCard
from lanthorn.scenario.passages import passage
from lanthorn.table import EVERYONE, KEEPER_ONLY, Audience, Event, Record, Seat, Table, Transaction
from lanthorn.table.seat import KEEPER
from lanthorn.value import Value

HandoutKind = Literal["clue", "handout"]


class HandoutText(Value):
    kind: HandoutKind
    title: str
    blocks: Blocks


def handout_text(card: ModuleCard, module: Module) -> HandoutText:
    """What players get of a card."""
    return HandoutText("clue" if card.kind == "clue" else "handout", card.title, passage(card.blocks, module))


class Handout(Record, tag="finding"):
    """A clue or a handout that somebody has been given. Its text is a copy, so no edit of a module can break it."""

    kind: HandoutKind
    title: str
    blocks: Blocks
    audience: Audience
    edited: bool = False
    """Whether the Keeper has rewritten it in the journal."""
    outdated: bool = False
    """Whether the card that it is a copy of has changed since."""

    @property
    def wording(self) -> HandoutText:
        return HandoutText(self.kind, self.title, self.blocks)


class HandoutRevealed(Event, tag="revealed"):
    """Its words name nothing but the handout, so that taking that back leaves neither text nor title in the log."""

    handout: str = field(name="finding")
    kind: HandoutKind
    title: str
    to: tuple[str, ...] = ()
    """Left out for the recipients themselves, when there are several."""
    by: str | None = None
    """The player who showed it."""

    def words(self) -> Line:
        return Line(self._shown(self.by) if self.by else self._given(), about=self.handout)

    def _given(self) -> str:
        names = listed(self.to)
        if self.kind == "clue":
            return _("The Keeper gives a clue to {names}.", names=names) if names else _("The Keeper gives a clue.")
        return _("The Keeper gives a handout to {names}.", names=names) if names else _("The Keeper gives a handout.")

    def _shown(self, name: str) -> str:
        match self.kind, listed(self.to):
            case "clue", "":
                return _("{name} shows a clue.", name=name)
            case "clue", names:
                return _("{name} shows a clue to {names}.", name=name, names=names)
            case "handout", "":
                return _("{name} shows a handout.", name=name)
        return _("{name} shows a handout to {names}.", name=name, names=listed(self.to))

    def undo_label(self) -> str:
        return _("Showing “{title}”", title=self.title) if self.by else _("Giving “{title}”", title=self.title)


def handout_of(table: Table, key: str) -> Handout | None:
    """What was revealed under a key."""
    return table.get(Handout, table.id_for(key))


def knowers(table: Table, key: str) -> list[Seat]:
    """The players who know what was revealed under a key."""
    handout = handout_of(table, key)
    return [seat for seat in table.players() if handout and handout.audience.includes(seat)]


def reveal(tx: Transaction, key: str, wording: HandoutText, to: Sequence[str] = ()) -> Handout:
    """Put a clue or a handout in the journals of some seats, or with none in everyone's.

    `key` is the caller's own name for it, and never reaches a player. If somebody has it under that key already, their
    copy stays as it is, and the newcomers get the same.
    """
    fresh = Handout(tx.id_for(key), wording.kind, wording.title, wording.blocks, KEEPER_ONLY)
    return hand_over(tx, handout_of(tx, key) or fresh, to)


def hand_over(tx: Transaction, handout: Handout, to: Sequence[str]) -> Handout:
    """Let more players know. None of them learns who else does, unless it is everyone."""
    giver, before = tx.seat, handout.audience
    event = HandoutRevealed(handout.id, handout.kind, handout.title, by=None if giver.is_keeper else giver.name)
    if not to:
        return tx.put(handout.but(audience=_widened(before, tx.tell(event).audience)))
    seats = [tx.find(Seat, each) for each in dict.fromkeys(to)]
    named = event.but(to=tuple(seat.name for seat in seats))
    if len(seats) == 1:
        tx.tell(named, Audience.of(giver.id, *to))
    else:
        tx.tell(named, Audience.of(giver.id))
        tx.retell(event, Audience.of(*(each for each in to if each not in (giver.id, KEEPER)), keeper=False))
    return tx.put(handout.but(audience=_widened(before, Audience.of(*to))))


def _widened(before: Audience, more: Audience) -> Audience:
    return EVERYONE if before.players or more.players else Audience.of(*sorted({*before.seats, *more.seats}))
