"""How far a table has got in a module, and carrying that through an edit."""

from typing import NamedTuple

from lanthorn.play.journal import finding_of, offer_correction, wording_of
from lanthorn.play.module.matching import Likeness, likenesses, match
from lanthorn.play.scenes import scene_of
from lanthorn.scenario.model import Module
from lanthorn.table import Record, Table, Turn
from lanthorn.table.slow import slow


class Progress(Record, tag="module-progress"):
    """It has its module's id. Cards go by their ids in the present text, and one that has been cut by its key."""

    played: dict[str, str] = {}
    """Titles by card, so that one that has since been cut can still be named."""
    keys: dict[str, str] = {}
    """Of the cards that have moved, come or gone since the first text."""
    cut: tuple[Likeness, ...] = ()
    """The cards that were in play when they were cut. One that is put back goes on where it was."""
    outdated_scenes: tuple[str, ...] = ()
    """The keys of the scenes whose cards have changed since they were last shown or prepared."""
    begun: bool = False

    def key(self, card: str) -> str:
        """What the journal and the stage know a card by. No edit changes it."""
        return self.keys.get(card) or f"module {self.id} {card}"

    def has_copy(self, table: Table, card: str) -> bool:
        return bool(finding_of(table, self.key(card)) or scene_of(table, self.key(card)))


def progress_of(table: Table, module_id: str) -> Progress:
    return table.get(Progress, module_id) or Progress(module_id)


class _Edit(NamedTuple):
    was: dict[str, str]
    """Earlier ids by present ones."""
    gone: list[Likeness]


@slow
def _compare(before: Module, after: Module, cut: tuple[Likeness, ...]) -> _Edit:
    earlier = [*likenesses(before), *cut]
    was = match(earlier, likenesses(after))
    kept = set(was.values())
    return _Edit(was, [card for card in earlier if card.id not in kept])


def carry_over(turn: Turn, module_id: str, before: Module, after: Module) -> None:
    """Each card keeps its key, and with that its copies, cover and tokens. A new card gets a key that none has had."""
    old = progress_of(turn, module_id)
    was, gone = _compare(before, after, old.cut)
    now, first, edit = {earlier: card for card, earlier in was.items()}, Progress(module_id), turn.new_id("edit")
    keys = {card: old.key(was[card]) if card in was else f"{first.key(card)} {edit}" for card in after.cards}
    in_play = (card for card in gone if card.id in old.played or old.has_copy(turn, card.id))
    cut = tuple(card.but(id=old.key(card.id), section=None, surroundings=(), named=False) for card in in_play)
    played = {
        now.get(card) or old.key(card): after.cards[now[card]].title if card in now else title
        for card, title in old.played.items()
    }
    keys |= {key: key for key in (*played, *(card.id for card in cut)) if key not in after.cards}
    copied = (card for card, earlier in was.items() if old.has_copy(turn, earlier))
    changed = {keys[card]: after.cards[card] for card in copied if _differ(before, was[card], after, card)}
    for key, card in changed.items():
        offer_correction(turn, key, wording_of(card, after))
    outdated_scenes = tuple(dict.fromkeys((*old.outdated_scenes, *(key for key in changed if scene_of(turn, key)))))
    keys = {card: key for card, key in keys.items() if key != first.key(card)}
    turn.put(old.but(played=played, keys=keys, cut=cut, outdated_scenes=outdated_scenes))


def _differ(before: Module, earlier: str, after: Module, later: str) -> bool:
    old, new = before.cards.get(earlier), after.cards[later]
    return old is None or old.kind != new.kind or wording_of(old, before) != wording_of(new, after)


def absorb(turn: Turn, module_id: str, other_id: str, module: Module) -> None:
    """Add what was played of the same text as a module of its own. Of two copies of a card, the older counts."""
    ours, theirs = progress_of(turn, module_id), progress_of(turn, other_id)
    played = {card: title for card, title in theirs.played.items() if card in module.cards}
    copied = (card for card in module.cards if theirs.has_copy(turn, card) and not ours.has_copy(turn, card))
    keys = {card: theirs.key(card) for card in copied}
    turn.put(ours.but(played=ours.played | played, keys=ours.keys | keys, begun=ours.begun or theirs.begun))
    turn.remove(theirs)
