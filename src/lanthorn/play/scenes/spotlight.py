"""“Show to all”: a picture that fills every screen of a group, until the Keeper dismisses it."""

from collections.abc import Sequence

from lanthorn.language import _
from lanthorn.play.parts import ShowsPictures
from lanthorn.play.pause import Pause
from lanthorn.play.scenes.feature import picture_for
from lanthorn.play.scenes.scene import FollowsScenes, Scene, current_scene, onlookers, show_scene
from lanthorn.refusal import Refusal
from lanthorn.table import EVERYONE, Audience, Command, Feature, Record, Seat, Table, TableInfo, Transaction, View
from lanthorn.table.inputs import Id
from lanthorn.value import Value


class Spotlight(Record, tag="spotlight"):
    """It has its group's id."""

    showing: str
    """New each time, so that a page which has closed the last one opens this."""
    scene: str | None
    picture: str | None
    audience: Audience
    """Whoever joins the group afterwards is not shown it."""


class ShowToAll(Command, tag="show-to-all"):
    """A scene's picture, which makes that the current scene, or any other picture, which leaves nothing behind."""

    scene: Id | None = None
    picture: Id | None = None

    def decide(self, tx: Transaction) -> None:
        scene = tx.find(Scene, self.scene) if self.scene else None
        if not (scene.picture if scene else self.picture):
            raise Refusal(_("There is no picture to show."), "bad-input")
        if scene and not (scene == current_scene(tx) and all(map(scene.is_known_to, onlookers(tx)))):
            show_scene(tx, scene)
        picture = None if scene else self.picture
        tx.put(Spotlight(tx.group, tx.new_id("spotlight"), self.scene, picture, tx.within_group(EVERYONE)))
        tx.label = _("Showing a picture to all")


class DismissSpotlight(Command, tag="dismiss-spotlight"):
    def decide(self, tx: Transaction) -> None:
        tx.remove(tx.get(Spotlight, tx.group))
        tx.fallback_label = _("Dismissing a picture")


class SpotlightView(Value):
    showing: str
    picture: str


def _show(table: Table, info: TableInfo, seat: Seat) -> SpotlightView | None:
    """A pause takes it off every screen, as it may be what somebody needs a moment from."""
    spotlight = table.get(Spotlight, table.group)
    if spotlight is None or table.get(Pause) or not spotlight.audience.includes(seat):
        return None
    scene = table.get(Scene, spotlight.scene) if spotlight.scene else None
    picture = picture_for(table, scene, seat) if scene else spotlight.picture
    return SpotlightView(spotlight.showing, picture) if picture else None


class Spotlights(Feature, ShowsPictures, FollowsScenes):
    accepts = (ShowToAll, DismissSpotlight)
    views = (View("spotlight", TableInfo, _show),)

    def shows(self, table: Table, seat: Seat, picture: str) -> bool:
        view = _show(table, table.info, seat)
        return view is not None and view.picture == picture

    def scene_shown(self, tx: Transaction, scene: Scene, to: Sequence[Seat]) -> None:
        if not to:
            tx.remove(tx.get(Spotlight, tx.group))

    def scene_put_away(self, tx: Transaction, scene: Scene, *, for_good: bool) -> None:
        if (spotlight := tx.get(Spotlight, tx.group)) and spotlight.scene == scene.id:
            tx.remove(spotlight)
