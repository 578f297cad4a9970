"""What a second version is a version of."""

from lanthorn.play.journal import Handout
from lanthorn.play.scenes import Scene
from lanthorn.play.versions.version import SecondVersion
from lanthorn.refusal import excerpt
from lanthorn.table import Character, Seat, Table


def original_of(table: Table, original_id: str) -> Scene | Handout | None:
    return table.get(Scene, original_id) or table.get(Handout, original_id)


def as_it_seems(original: Scene | Handout, version: SecondVersion) -> Scene | Handout:
    title = version.title or original.title
    if isinstance(original, Handout):
        return original.but(title=title, blocks=version.over(original.blocks))
    return original.but(title=title, text=version.text or original.text, picture=version.picture or original.picture)


def has_reached(table: Table, version: SecondVersion, character: Character) -> bool:
    """Whether an investigator's player has been given it, in either version."""
    seat, original = table.get(Seat, character.player), original_of(table, version.id)
    if seat is None or original is None:
        return version.kind == "passage"
    return original.is_known_to(seat) if isinstance(original, Scene) else original.audience.includes(seat)


def name_of(table: Table, version: SecondVersion) -> str:
    """For the Keeper, in quotes."""
    original = original_of(table, version.id)
    return excerpt((original.title if original else "") or version.title or version.text)
