"""What the Keeper does with scenes: making one on the spot, showing it, and covering a map."""

from lanthorn.language import _, plural
from lanthorn.play.scenes.cover import MAX_AREAS, WHOLE_MAP, CoverArea, MapCover, Outline
from lanthorn.play.scenes.scene import CurrentScene, FollowsScenes, Scene, known_map, onlookers, open_scene, show_scene
from lanthorn.play.versions.giving import VersionDraft, set_version
from lanthorn.refusal import Refusal
from lanthorn.table import EVERYONE, Command, Seat, Transaction
from lanthorn.table.inputs import Id, Ids, Name, Prose, tidy


class _SceneFields(Command):
    title: Name = ""
    picture: Id | None = None
    text: Prose = ""
    is_map: bool = False

    def checked_title(self) -> str:
        if not (title := tidy(self.title)) and not self.picture:
            raise Refusal(_("Give the scene a title or a picture. The players will see it."), "bad-input")
        if self.is_map and not self.picture:
            raise Refusal(_("A map needs a picture."), "bad-input")
        return title


class MakeScene(_SceneFields, tag="make-scene"):
    covered: bool = False
    show: bool = True
    version: VersionDraft | None = None

    def decide(self, tx: Transaction) -> None:
        key, title, text = tx.new_id("scene"), self.checked_title(), self.text.strip()
        set_version(tx, "scene", tx.id_for(key), self.version)
        open_scene(tx, key, title, self.picture, text, is_map=self.is_map, covered=self.covered, show=self.show)


class AddPictures(Command, tag="add-pictures"):
    """Each becomes a scene with no title, which is the Keeper's alone until it is shown."""

    pictures: Ids

    def decide(self, tx: Transaction) -> None:
        pictures = dict.fromkeys(filter(None, self.pictures))
        for picture in pictures:
            open_scene(tx, tx.new_id("scene"), "", picture, show=False)
        tx.fallback_label = plural("Adding {count} picture", "Adding {count} pictures", len(pictures))


class EditScene(_SceneFields, tag="edit-scene"):
    """A map stays one, with its tokens and its cover. What has been read out stands in the story as it was."""

    scene: Id = ""

    def decide(self, tx: Transaction) -> None:
        scene, title = tx.find(Scene, self.scene), self.checked_title()
        if scene.is_map and not self.is_map:
            raise Refusal(_("A map stays a map. Make a new scene instead."), "conflict")
        scene = tx.put(scene.but(title=title, picture=self.picture, text=self.text.strip(), is_map=self.is_map))
        tx.fallback_label = _("Editing “{title}”", title=scene.name)


class ShowScene(Command, tag="show-scene"):
    scene: Id
    to: Ids = ()
    """Seats; empty for everyone."""

    def decide(self, tx: Transaction) -> None:
        show_scene(tx, tx.find(Scene, self.scene), self.to)


class PutSceneAway(Command, tag="put-scene-away"):
    """Take a scene from the players. The Keeper keeps it as it is, unless it is to go `for_good`."""

    scene: Id
    for_good: bool = False

    def decide(self, tx: Transaction) -> None:
        scene = tx.find(Scene, self.scene)
        for group in tx.groups if self.for_good else [tx.group]:
            with tx.in_group(group):
                for feature in tx.rules.each(FollowsScenes):
                    feature.scene_put_away(tx, scene, for_good=self.for_good)
        for stage in tx.all(CurrentScene):
            if stage.scene == scene.id and (self.for_good or stage.id == tx.group):
                tx.remove(stage)
        if self.for_good:
            tx.remove(scene)
            tx.fallback_label = _("Removing “{title}”", title=scene.name)
        else:
            tx.put(_taken_from_the_group(tx, scene))
            tx.fallback_label = _("Putting away “{title}”", title=scene.name)


def _taken_from_the_group(tx: Transaction, scene: Scene) -> Scene:
    here = onlookers(tx)
    elsewhere = (each for each in tx.all(Seat) if tx.split and not each.is_keeper and each not in here)
    seats = tuple(each.id for each in elsewhere if scene.is_known_to(each))
    return scene.but(shown=bool(seats), seen_by=seats or None)


class CoverMap(Command, tag="cover-map"):
    scene: Id
    covered: bool
    outline: Outline | None = None
    """None for the whole map."""

    def decide(self, tx: Transaction) -> None:
        scene = known_map(tx, tx.seat, self.scene)
        seats = tx.within_group(EVERYONE).seats if tx.split and scene.shown else None
        if self.outline is None and seats is None:
            cover = MapCover(self.covered)
        elif len(scene.cover.areas) < MAX_AREAS:
            cover = scene.cover.but(
                areas=(*scene.cover.areas, CoverArea(self.outline or WHOLE_MAP, self.covered, seats))
            )
        else:
            raise Refusal(
                plural(
                    "A map holds {count} area. Cover or uncover all of it to start afresh.",
                    "A map holds {count} areas. Cover or uncover all of it to start afresh.",
                    MAX_AREAS,
                ),
                "too-large",
            )
        tx.put(scene.but(cover=cover))
        tx.fallback_label = self._label(scene.name)

    def _label(self, title: str) -> str:
        if self.outline and self.covered:
            return _("Covering part of “{title}”", title=title)
        if self.outline:
            return _("Uncovering part of “{title}”", title=title)
        if self.covered:
            return _("Covering all of “{title}”", title=title)
        return _("Uncovering all of “{title}”", title=title)
