"""Scenes as each seat sees them."""

from collections.abc import Iterable

from lanthorn.play.parts import ShowsPictures
from lanthorn.play.scenes.commands import CoverMap, EditScene, MakeScene, PutSceneAway, ShowScene
from lanthorn.play.scenes.cover import MapCover
from lanthorn.play.scenes.scene import Scene, current_scene
from lanthorn.play.scenes.tokens import (
    DragToken,
    DropToken,
    HideToken,
    Ping,
    PlaceTokens,
    RemoveToken,
    Token,
    is_hidden,
    is_in_sight,
    moves,
    sees,
)
from lanthorn.play.search.findables import Findable, OffersToSearch
from lanthorn.table import Character, Feature, Seat, Table, View
from lanthorn.value import Value


def picture_for(table: Table, scene: Scene, seat: Seat) -> str | None:
    """What a seat asks for. Of a covered map, a player gets a name that changes with the cover, and not the digest."""
    if not scene.is_known_to(seat):
        return None
    if seat.is_keeper or scene.cover.is_clear:
        return scene.picture
    return table.id_for(f"{scene.picture} under {scene.cover!r}")  # plain: a key


def covered_scene(table: Table, seat: Seat, name: str) -> Scene | None:
    """The map that a seat knows by this name, and must get painted over."""
    return next((each for each in table.all(Scene) if each.picture != name == picture_for(table, each, seat)), None)


class SceneView(Value):
    id: str
    title: str
    text: str
    picture: str | None
    is_map: bool
    current: bool
    shown: bool
    covered: bool
    """In any part."""


def _show_scene(table: Table, scene: Scene, seat: Seat) -> SceneView | None:
    if not scene.is_known_to(seat):
        return None
    return SceneView(
        scene.id,
        scene.title,
        scene.text,
        picture_for(table, scene, seat),
        scene.is_map,
        current=scene == current_scene(table),
        shown=scene.shown,
        covered=not scene.cover.is_clear,
    )


def _show_cover(table: Table, scene: Scene, seat: Seat) -> MapCover | None:
    """For the Keeper, who sees through it."""
    return scene.cover if seat.is_keeper else None


class TokenView(Value):
    id: str
    scene: str
    character: str | None
    name: str
    x: int
    y: int
    party: bool
    movable: bool
    hidden: bool
    """By the Keeper's choice, or as an NPC whom the players do not know."""
    in_sight: bool


def _show_token(table: Table, token: Token, seat: Seat) -> TokenView | None:
    if not sees(table, seat, token):
        return None
    character = table.get(Character, token.character)
    return TokenView(
        token.id,
        token.scene,
        token.character,
        character.name if character else token.label,
        token.x,
        token.y,
        bool(character and character.is_investigator),
        moves(table, seat, token),
        is_hidden(token, character),
        is_in_sight(table.find(Scene, token.scene), token, character),
    )


def _token_seen_as(table: Table, token: Token, seat: Seat) -> tuple[bool, bool]:
    return seat.is_keeper, moves(table, seat, token)


class Scenes(Feature, ShowsPictures, OffersToSearch):
    accepts = (
        *(MakeScene, EditScene, ShowScene, PutSceneAway, CoverMap),
        *(PlaceTokens, DragToken, DropToken, HideToken, RemoveToken, Ping),
    )
    views = (
        View("scenes", Scene, _show_scene, seen_as=lambda table, scene, seat: seat.is_keeper),
        View("covers", Scene, _show_cover, opens_with=lambda scene, seat: scene.id),
        View("tokens", Token, _show_token, opens_with=lambda token, seat: token.scene, seen_as=_token_seen_as),
    )

    def shows(self, table: Table, seat: Seat, picture: str) -> bool:
        return any(picture == picture_for(table, scene, seat) for scene in table.all(Scene))

    def findables(self, table: Table, seat: Seat) -> Iterable[Findable]:
        views = (_show_scene(table, scene, seat) for scene in reversed(table.all(Scene)))
        return (Findable("scene", view.id, view.title, view.text) for view in views if view)
