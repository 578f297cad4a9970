"""Scenes, and which of them the table is in."""

from collections.abc import Sequence

from msgspec import field

from lanthorn.language import _
from lanthorn.narration import Line
from lanthorn.play.chosen_players import chosen_audience
from lanthorn.play.scenes.cover import MapCover
from lanthorn.play.versions.giving import other_words
from lanthorn.table import EVERYONE, Audience, Record, Seat, Table, Transaction
from lanthorn.table.event import MayDeceive
from lanthorn.table.state import missing


class Scene(Record, tag="scene"):
    title: str
    """A picture needs none."""
    picture: str | None
    is_map: bool
    cover: MapCover
    text: str
    """Read out when the scene is first shown."""
    shown: bool = False
    """Until then the Keeper can prepare it unseen. Afterwards players can look back at it."""
    seen_by: tuple[str, ...] | None = None
    """The seats, if it has been shown only to a group or to chosen players."""

    @property
    def name(self) -> str:
        return self.title or _("A picture", context="its title")

    def is_known_to(self, seat: Seat) -> bool:
        return seat.is_keeper or (self.shown and (self.seen_by is None or seat.id in self.seen_by))

    def shown_to(self, audience: Audience) -> "Scene":
        if audience.players or (self.shown and self.seen_by is None):
            return self.but(shown=True, seen_by=None)
        return self.but(shown=True, seen_by=tuple(sorted({*(self.seen_by or ()), *audience.seats})))


class CurrentScene(Record, tag="stage"):
    """Each group of a split party has its own, under the group's id."""

    scene: str
    """Empty if there is none but those `aside`."""
    aside: dict[str, str] = field(default_factory=dict)
    """By seat, the scenes that chosen players have been shown since."""

    goes_along = True


class SceneOpened(MayDeceive, tag="scene-opened"):
    scene: str
    title: str

    def saying(self, text: str) -> "SceneOpened":
        return self.but(title=text)

    def words(self) -> Line:
        if not self.title:
            return Line(_("The Keeper shows a picture."), about=self.scene)
        return Line(self.title, "heading", about=self.scene)

    def words_when_undone(self) -> Line:
        return Line(_("A scene was shown."))


class SceneDescribed(MayDeceive, tag="scene-described"):
    text: str

    def words(self) -> Line:
        return Line(self.text, "narration")


class FollowsScenes:
    """A feature that learns when the scene changes."""

    def scene_shown(self, tx: Transaction, scene: Scene, to: Sequence[Seat]) -> None:
        """To some seats, or with none to the group in question."""
        raise NotImplementedError

    def scene_put_away(self, tx: Transaction, scene: Scene, *, for_good: bool) -> None:
        """It is called for each group that loses the scene, while that is still on its stage."""
        raise NotImplementedError


def scene_of(table: Table, key: str) -> Scene | None:
    """The scene that was opened under a key."""
    return table.get(Scene, table.id_for(key))


def current_scene(table: Table, seat: Seat | None = None) -> Scene | None:
    """Of the group in question, or of one of its seats."""
    if (stage := table.get(CurrentScene, table.group)) is None:
        return None
    aside = table.get(Scene, stage.aside.get(seat.id)) if seat else None
    return aside if aside and seat and aside.is_known_to(seat) else table.get(Scene, stage.scene)


def onlookers(table: Table) -> list[Seat]:
    """The players in the group in question."""
    return list(filter(table.within_group(EVERYONE).includes, table.players()))


def cover_for(table: Table, scene: Scene, seat: Seat) -> MapCover:
    """The Keeper sees it as it is for the group that they are turned to."""
    if all(area.seats is None for area in scene.cover.areas):
        return scene.cover
    return scene.cover.for_seats([each.id for each in (onlookers(table) if seat.is_keeper else [seat])])


def known_map(table: Table, seat: Seat, scene_id: str) -> Scene:
    scene = table.find(Scene, scene_id)
    if not (scene.is_map and scene.is_known_to(seat)):
        raise missing()
    return scene


def open_scene(
    tx: Transaction,
    key: str,
    title: str,
    picture: str | None = None,
    text: str = "",
    *,
    is_map: bool = False,
    covered: bool = False,
    show: bool = True,
    to: Sequence[str] = (),
) -> Scene:
    """Put a scene before the players, or without `show` before the Keeper alone, to prepare.

    `key` is the caller's own name for it, and never reaches a player. A scene that was opened under that key keeps
    its tokens and its cover, so `covered` says only how a new map starts.
    """
    is_map = is_map and picture is not None
    scene = Scene(tx.id_for(key), title, picture, is_map, MapCover(covered and is_map), text)
    if known := scene_of(tx, key):
        scene = scene.but(cover=known.cover if known.is_map else scene.cover, shown=known.shown, seen_by=known.seen_by)
    tx.fallback_label = _("Preparing “{title}”", title=scene.name)
    return show_scene(tx, scene, to) if show else tx.put(scene)


def show_scene(tx: Transaction, scene: Scene, to: Sequence[str] = ()) -> Scene:
    """To some seats, or with none to the group in question."""
    seats = [tx.find(Seat, each) for each in dict.fromkeys(to)]
    for seat in seats:
        stage = tx.get(CurrentScene, group := tx.group_of_seat(seat)) or CurrentScene(group, "")
        tx.put(stage.but(aside=stage.aside | {seat.id: scene.id}))
    if not seats:
        tx.put(CurrentScene(tx.group, scene.id))
    title, text = other_words(tx, scene.id)
    with chosen_audience(tx, to) as audience:
        tx.tell(SceneOpened(scene.id, scene.title, instead=title), audience)
        if scene.text and not (scene.shown and all(map(scene.is_known_to, seats or onlookers(tx)))):
            tx.tell(SceneDescribed(scene.text, instead=text), audience)
    for feature in tx.rules.each(FollowsScenes):
        feature.scene_shown(tx, scene, seats)
    return tx.put(scene.shown_to(tx.within_group(audience)))
