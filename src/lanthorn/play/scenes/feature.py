"""Scenes as each seat sees them."""

from collections.abc import Iterable

from lanthorn.play.parts import ShowsPictures
from lanthorn.play.scenes.commands import AddPictures, CoverMap, EditScene, MakeScene, PutSceneAway, ShowScene
from lanthorn.play.scenes.cover import MapCover
from lanthorn.play.scenes.scene import CurrentScene, Scene, cover_for, current_scene, onlookers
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
    token_for,
)
from lanthorn.play.search.findables import Findable, OffersToSearch
from lanthorn.table import EVERYONE, Character, Feature, Seat, Table, Transaction, View
from lanthorn.table.group_tracking import FollowsGroups
from lanthorn.value import Value


def picture_for(table: Table, scene: Scene, seat: Seat) -> str | None:
    """What a seat asks for. Of a covered map, a player gets a name that changes with the cover, and not the digest."""
    if not scene.is_known_to(seat):
        return None
    if seat.is_keeper or (cover := cover_for(table, scene, seat)).is_clear:
        return scene.picture
    return table.id_for(f"{scene.picture} under {cover!r}")  # plain: a key


def covered_scene(table: Table, seat: Seat, name: str) -> Scene | None:
    """The map that a seat knows by this name, and must get painted over."""
    scene = next((each for each in table.all(Scene) if each.picture != name == picture_for(table, each, seat)), None)
    return scene and scene.but(cover=cover_for(table, scene, seat))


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
    missed_by: list[str]
    """For the Keeper, the players of their group who were not there when it was shown."""


def _show_scene(table: Table, scene: Scene, seat: Seat) -> SceneView | None:
    if not scene.is_known_to(seat):
        return None
    return SceneView(
        scene.id,
        scene.title,
        scene.text,
        picture_for(table, scene, seat),
        scene.is_map,
        current=scene == current_scene(table, seat),
        shown=scene.shown,
        covered=not cover_for(table, scene, seat).is_clear,
        missed_by=[each.name for each in onlookers(table) if not scene.is_known_to(each)]
        if seat.is_keeper and scene.seen_by is not None
        else [],
    )


def _scene_seen_as(table: Table, scene: Scene, seat: Seat) -> str | bool:
    stage = table.get(CurrentScene)
    return seat.id if _differs_by_seat(scene) or (stage and seat.id in stage.aside) else seat.is_keeper


def _differs_by_seat(scene: Scene) -> bool:
    return scene.seen_by is not None or any(area.seats is not None for area in scene.cover.areas)


def _show_cover(table: Table, scene: Scene, seat: Seat) -> MapCover | None:
    """For the Keeper, who sees through it."""
    return cover_for(table, scene, seat) if seat.is_keeper else None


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
    character, scene = table.get(Character, token.character), table.find(Scene, token.scene)
    token = token_for(table, seat, token)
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
        is_in_sight(scene.but(cover=cover_for(table, scene, seat)), token, character),
    )


def _token_seen_as(table: Table, token: Token, seat: Seat) -> str | tuple[bool, bool]:
    scene = table.get(Scene, token.scene)
    if token.seen_by is not None or (scene and _differs_by_seat(scene)):
        return seat.id
    return seat.is_keeper, moves(table, seat, token)


class Scenes(Feature, ShowsPictures, OffersToSearch, FollowsGroups):
    accepts = (
        *(MakeScene, AddPictures, EditScene, ShowScene, PutSceneAway, CoverMap),
        *(PlaceTokens, DragToken, DropToken, HideToken, RemoveToken, Ping),
    )
    views = (
        View("scenes", Scene, _show_scene, seen_as=_scene_seen_as),
        View("covers", Scene, _show_cover, opens_with=lambda scene, seat: scene.id),
        View("tokens", Token, _show_token, opens_with=lambda token, seat: token.scene, seen_as=_token_seen_as),
    )

    def shows(self, table: Table, seat: Seat, picture: str) -> bool:
        return any(picture == picture_for(table, scene, seat) for scene in table.all(Scene))

    def regrouped(self, tx: Transaction) -> None:
        """Whoever walks in on a group sees its scene. A reunion may be anywhere, and so shows nobody anything."""
        if tx.groups != tx.base.groups:
            return
        for character in tx.whole_party():
            before = tx.base.get(Character, character.id)
            if before is None or tx.base.place_of(before) != tx.place_of(character):
                with tx.in_group(tx.group_of(character.id)):
                    if scene := current_scene(tx):
                        tx.put(scene.shown_to(tx.within_group(EVERYONE)))

    def findables(self, table: Table, seat: Seat) -> Iterable[Findable]:
        views = (_show_scene(table, scene, seat) for scene in reversed(table.all(Scene)))
        return (Findable("scene", view.id, view.title, view.text) for view in views if view)
