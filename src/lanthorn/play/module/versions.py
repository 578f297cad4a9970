"""The second versions of a module's cards: as the author wrote them, or as the Keeper has prepared them."""

from lanthorn.play.versions.originals import original_of
from lanthorn.play.versions.version import SecondVersion, VersionKind, WrittenVersion
from lanthorn.scenario.model import Module, ModuleCard, ParagraphBlock
from lanthorn.scenario.passages import passage, said
from lanthorn.scenario.versions import version_in
from lanthorn.table import Table, Transaction

_KINDS: dict[str, VersionKind] = {"scene": "scene", "map": "scene", "clue": "handout", "handout": "handout"}


def written_version(table: Table, key: str, card: ModuleCard, module: Module) -> SecondVersion | None:
    if (aside := version_in(card)) is None:
        return None
    title, blocks = said((ParagraphBlock(aside.title),)), passage(aside.blocks, module)
    return WrittenVersion(table.id_for(key), "card", title, blocks, for_the_insane=True)


def kind_of(table: Table, key: str, card: ModuleCard) -> VersionKind:
    return _KINDS[card.kind] if original_of(table, table.id_for(key)) else "card"


def version_to_play(tx: Transaction, key: str, card: ModuleCard, module: Module) -> SecondVersion | None:
    """A scene or a handout keeps it from its first playing on, and has none again if the Keeper takes it away."""
    version = tx.get(SecondVersion, tx.id_for(key))
    if original_of(tx, tx.id_for(key)) or (version := version or written_version(tx, key, card, module)) is None:
        return version
    return tx.put(version.but(kind=_KINDS[card.kind])) if card.kind in _KINDS else version


def follow_edit(tx: Transaction, was: SecondVersion, now: SecondVersion | None) -> None:
    """Where the author's words are in play, new ones take their place."""
    held = tx.get(SecondVersion, was.id)
    if now and held and (held.title, held.blocks) == (was.title, was.blocks):
        tx.put(held.but(title=now.title, blocks=now.blocks))
