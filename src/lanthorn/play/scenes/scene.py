"""Scenes, and which of them the table is in."""

from lanthorn.language import _
from lanthorn.narration import Line
from lanthorn.play.scenes.cover import MapCover
from lanthorn.table import Event, Record, Seat, Table, Transaction
from lanthorn.table.info import TABLE
from lanthorn.table.state import missing


class Scene(Record, tag="scene"):
    title: str
    picture: str | None
    is_map: bool
    cover: MapCover
    text: str
    """Read out when the scene is first shown."""
    shown: bool = False
    """Until then the Keeper can prepare it unseen. Afterwards players can look back at it."""

    def is_known_to(self, seat: Seat) -> bool:
        return self.shown or seat.is_keeper


class CurrentScene(Record, tag="stage"):
    scene: str


class SceneOpened(Event, tag="scene-opened"):
    scene: str
    title: str

    def words(self) -> Line:
        return Line(self.title, "heading", about=self.scene)

    def words_when_undone(self) -> Line:
        return Line(_("A scene was shown."))


class SceneDescribed(Event, tag="scene-described"):
    text: str

    def words(self) -> Line:
        return Line(self.text, "narration")


def scene_of(table: Table, key: str) -> Scene | None:
    """The scene that was opened under a key."""
    return table.get(Scene, table.id_for(key))


def current_scene(table: Table) -> Scene | None:
    stage = table.get(CurrentScene)
    return table.get(Scene, stage.scene) if stage else None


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
) -> Scene:
    """Put a scene before the players, or without `show` before the Keeper alone, to prepare.

    `key` is the caller's own name for it, and never reaches a player. A scene that was opened under that key keeps
    its tokens and its cover, so `covered` says only how a new map starts.
    """
    is_map = is_map and picture is not None
    scene = Scene(tx.id_for(key), title, picture, is_map, MapCover(covered and is_map), text)
    if known := scene_of(tx, key):
        scene = scene.but(cover=known.cover if known.is_map else scene.cover, shown=known.shown)
    tx.fallback_label = _("Preparing “{title}”", title=title)
    return show_scene(tx, scene) if show else tx.put(scene)


def show_scene(tx: Transaction, scene: Scene) -> Scene:
    tx.put(CurrentScene(TABLE, scene.id))
    tx.tell(SceneOpened(scene.id, scene.title))
    if scene.text and not scene.shown:
        tx.tell(SceneDescribed(scene.text))
    return tx.put(scene.but(shown=True))
