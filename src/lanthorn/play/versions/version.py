"""A second version, and who believes it."""

from typing import Literal

from lanthorn.rules.sanity.insanity import insanity_of
from lanthorn.scenario.model import Blocks, Figure
from lanthorn.scenario.passages import pictures_in, said
from lanthorn.table import Character, Record, Table

VersionKind = Literal["scene", "handout", "passage", "card"]
"""A card is one of a module's that has yet to be played, or that can be read out again."""


class SecondVersion(Record, tag="second-version", omit_defaults=True):
    """It has the id of its scene, its handout or its entry in the story. What it leaves out is as in the original."""

    kind: VersionKind
    title: str
    blocks: Blocks
    believers: tuple[str, ...] = ()
    """Investigators. Some may since have seen through it."""
    for_the_insane: bool = False
    """Whether it also takes hold of whoever is insane when the original first reaches them."""
    truth: str = ""
    """Of a passage, what the others were told."""

    @property
    def text(self) -> str:
        return said(self.blocks)

    @property
    def picture(self) -> str | None:
        return next(pictures_in(self.blocks), None)

    def over(self, original: Blocks) -> Blocks:
        """Its blocks, with the original's pictures or words if it has none of its own."""
        pictures = () if self.picture else tuple(each for each in original if isinstance(each, Figure))
        words = () if self.text else tuple(each for each in original if not isinstance(each, Figure))
        return (*pictures, *self.blocks, *words) if self.blocks else original


class WrittenVersion(SecondVersion, tag="written-version"):
    """Of anything that undo can take back."""


class SpokenVersion(SecondVersion, tag="spoken-version"):
    """Of a message, which is withdrawn and not undone."""

    undoable = False


class SeenThrough(Record, tag="seen-through"):
    """The investigators who know the original of a second version. It has that version's id."""

    characters: tuple[str, ...] = ()


def seen_through(table: Table, version_id: str) -> SeenThrough:
    return table.get(SeenThrough, version_id) or SeenThrough(version_id)


def believers_of(table: Table, version: SecondVersion) -> list[Character]:
    undeceived = seen_through(table, version.id).characters
    return [found for each in version.believers if each not in undeceived and (found := table.get(Character, each))]


def undecided(table: Table, version: SecondVersion) -> list[Character]:
    """Those whom neither version has reached, if their minds are to decide which does."""
    decided = (*version.believers, *seen_through(table, version.id).characters)
    return [each for each in table.whole_party() if each.id not in decided] if version.for_the_insane else []


def is_insane(character: Character) -> bool:
    return insanity_of(character.sheet) is not None


def beliefs_of(table: Table, character: Character) -> list[SecondVersion]:
    held = (each for each in table.all(SecondVersion) if character.id in each.believers)
    return [each for each in held if character.id not in seen_through(table, each.id).characters]
