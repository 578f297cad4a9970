"""How far a table has got in a module, and carrying that through an edit."""

from typing import NamedTuple

from lanthorn.play.journal import handout_of, handout_text, offer_correction
from lanthorn.play.module.matching import CardFingerprint, fingerprints, match
from lanthorn.play.module.sounds import cues_on
from lanthorn.play.module.versions import follow_edit, written_version
from lanthorn.play.scenes import scene_of
from lanthorn.scenario.model import Module, ModuleCard
from lanthorn.table import Record, Table, Transaction
from lanthorn.table.slow import slow

_RECENT = 10


class ModuleProgress(Record, tag="module-progress"):
    """It has its module's id. Cards go by their ids in the present text, and one that has been cut by its key."""

    played: dict[str, str] = {}
    """Titles by card, so that one that has since been cut can still be named."""
    keys: dict[str, str] = {}
    """Of the cards that have moved, come or gone since the first text."""
    cut: tuple[CardFingerprint, ...] = ()
    """The cards that were in play when they were cut. One that is put back goes on where it was."""
    outdated_scenes: tuple[str, ...] = ()
    """The keys of the scenes whose cards have changed since they were last shown or prepared."""
    begun: bool = False
    recent: tuple[str, ...] = ()
    """The last few cards to be played, whether or not for the first time, oldest first."""

    def having_played(self, card: ModuleCard) -> "ModuleProgress":
        return self.but(played=self.played | {card.id: card.title}, recent=(*self.recent, card.id)[-_RECENT:])

    def key(self, card: str) -> str:
        """What the journal and the stage know a card by. No edit changes it."""
        return self.keys.get(card) or f"module {self.id} {card}"  # plain: a key

    def has_copy(self, table: Table, card: str) -> bool:
        return bool(handout_of(table, self.key(card)) or scene_of(table, self.key(card)))


def progress_of(table: Table, module_id: str) -> ModuleProgress:
    return table.get(ModuleProgress, module_id) or ModuleProgress(module_id)


class _ModuleEdit(NamedTuple):
    was: dict[str, str]
    """Earlier ids by present ones."""
    gone: list[CardFingerprint]


@slow
def _compare(before: Module, after: Module, cut: tuple[CardFingerprint, ...]) -> _ModuleEdit:
    earlier = [*fingerprints(before), *cut]
    was = match(earlier, fingerprints(after))
    kept = set(was.values())
    return _ModuleEdit(was, [card for card in earlier if card.id not in kept])


def carry_over(tx: Transaction, module_id: str, before: Module, after: Module) -> None:
    """Each card keeps its key, and with that its copies, cover and tokens. A new card gets a key that none has had."""
    old = progress_of(tx, module_id)
    was, gone = _compare(before, after, old.cut)
    now, first, edit = {earlier: card for card, earlier in was.items()}, ModuleProgress(module_id), tx.new_id("edit")
    keys = {card: old.key(was[card]) if card in was else f"{first.key(card)} {edit}" for card in after.cards}
    in_play = (card for card in gone if card.id in old.played or old.has_copy(tx, card.id))
    cut = tuple(card.but(id=old.key(card.id), section=None, surroundings=(), named=False) for card in in_play)
    played = {
        now.get(card) or old.key(card): after.cards[now[card]].title if card in now else title
        for card, title in old.played.items()
    }
    keys |= {key: key for key in (*played, *(card.id for card in cut)) if key not in after.cards}
    copied = (card for card, earlier in was.items() if old.has_copy(tx, earlier))
    changed = {keys[card]: after.cards[card] for card in copied if _differ(before, was[card], after, card)}
    for key, rewritten in changed.items():
        offer_correction(tx, key, handout_text(rewritten, after))
    for later, earlier in was.items():
        if earlier in before.cards and (written := written_version(tx, keys[later], before.cards[earlier], before)):
            follow_edit(tx, written, written_version(tx, keys[later], after.cards[later], after))
    outdated_scenes = tuple(dict.fromkeys((*old.outdated_scenes, *(key for key in changed if scene_of(tx, key)))))
    keys = {card: key for card, key in keys.items() if key != first.key(card)}
    recent = tuple(now[card] for card in old.recent if card in now)
    tx.put(old.but(played=played, keys=keys, cut=cut, outdated_scenes=outdated_scenes, recent=recent))


def _differ(before: Module, earlier: str, after: Module, later: str) -> bool:
    old, new = before.cards.get(earlier), after.cards[later]
    if old is None or old.kind != new.kind or handout_text(old, before) != handout_text(new, after):
        return True
    return new.kind in ("scene", "map") and cues_on(old) != cues_on(new)


def absorb(tx: Transaction, module_id: str, other_id: str, module: Module) -> None:
    """Add what was played of the same text as a module of its own. Of two copies of a card, the older counts."""
    ours, theirs = progress_of(tx, module_id), progress_of(tx, other_id)
    played = {card: title for card, title in theirs.played.items() if card in module.cards}
    copied = (card for card in module.cards if theirs.has_copy(tx, card) and not ours.has_copy(tx, card))
    keys = {card: theirs.key(card) for card in copied}
    tx.put(ours.but(played=ours.played | played, keys=ours.keys | keys, begun=ours.begun or theirs.begun))
    tx.remove(theirs)
