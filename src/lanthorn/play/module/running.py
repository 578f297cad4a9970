"""Giving a module's cards and people to the table."""

from typing import Annotated

from msgspec import Meta

from lanthorn.language import _
from lanthorn.narration import Line
from lanthorn.play.characters.roster import add_character
from lanthorn.play.chosen_players import chosen_audience
from lanthorn.play.journal import correct, handout_of, handout_text, reveal
from lanthorn.play.module.loading import CurrentModule, playing
from lanthorn.play.module.progress import ModuleProgress, progress_of
from lanthorn.play.module.sounds import cues_on, sound_card
from lanthorn.play.module.timetable import start_timetable
from lanthorn.play.module.versions import kind_of, version_to_play, written_version
from lanthorn.play.scenes import open_scene, scene_of
from lanthorn.play.sound.playing import give_scene_sound
from lanthorn.play.versions.giving import VersionDraft, set_version, tell_passage
from lanthorn.refusal import Refusal
from lanthorn.scenario.model import Module, ModuleCard
from lanthorn.scenario.passages import said
from lanthorn.table import KEEPER_ONLY, Command, Event, Moment, Seat, Table, TableInfo, Transaction
from lanthorn.table.event import MayDeceive
from lanthorn.table.inputs import Id, Ids, Name, Text


class ReadAloud(MayDeceive, tag="read-aloud"):
    text: str

    def words(self) -> Line:
        return Line(self.text, "narration")


class CardTicked(Event, tag="card-ticked"):
    title: str
    done: bool

    def words(self) -> Line:
        title = self.title
        return Line(_("Ticked off: {title}", title=title) if self.done else _("Still to come: {title}", title=title))


def _has_begun(table: Table, info: TableInfo, seat: Seat) -> bool | None:
    current = table.get(CurrentModule) if seat.is_keeper else None
    return bool(progress_of(table, current.module).played) if current else None


BEGINNING = Moment("beginning", TableInfo, _has_begun, _("The story has just begun. Look at the card, and try again."))


class _OnCard(Command):
    card: Text

    def find(self, tx: Transaction) -> tuple[Module, ModuleCard, ModuleProgress]:
        loaded = playing(tx)
        module = loaded.read()
        if self.card not in module.cards:
            raise _cut()
        return module, module.cards[self.card], progress_of(tx, loaded.id)


class PlayCard(_OnCard, tag="play-card"):
    """Do what a card is for: read it, show it, hand it over or tick it off."""

    to: Ids = ()
    """The seats that get it. Everyone, if empty."""
    prepare: bool = False
    """Open a map covered and for the Keeper alone."""
    revision: Id | None = None
    """Of the text that the Keeper was looking at. After an edit the same id may be another card's."""

    aimed_at = (BEGINNING,)

    def decide(self, tx: Transaction) -> None:
        if self.revision not in (None, playing(tx).revision):
            raise Refusal(_("The module has just changed. Look at the card, and try again."), "conflict")
        module, card, progress = self.find(tx)
        version = version_to_play(tx, progress.key(card.id), card, module)
        if not self.prepare:
            start_timetable(tx, progress.id, module)
        match card.kind:
            case "clue" | "handout":
                reveal(tx, progress.key(card.id), handout_text(card, module), self.to)
            case "scene" | "map":
                progress = self._stage(tx, module, card, progress)
            case "read-aloud" | "ending" if text := said(card.blocks, module):
                with chosen_audience(tx, self.to) as audience:
                    tell_passage(tx, ReadAloud(text), audience, version)
            case "read-aloud":
                raise Refusal(_("There is nothing in it to read: it is all the Keeper's notes."), "empty")
            case _:
                tx.tell(CardTicked(card.title, done=True), KEEPER_ONLY)
        if card.kind in ("read-aloud", "event", "ending"):
            sound_card(tx, card, self.to)
        tx.put(progress if self.prepare else progress.having_played(card))

    def _stage(self, tx: Transaction, module: Module, card: ModuleCard, progress: ModuleProgress) -> ModuleProgress:
        """What the Keeper has made of the scene in the Scene tab stands, until the card itself is changed."""
        key = progress.key(card.id)
        if (scene := scene_of(tx, key)) and key not in progress.outdated_scenes:
            title, picture, text, is_map = scene.title, scene.picture, scene.text, scene.is_map
        else:
            title, picture, text, is_map = card.title, card.picture, said(card.blocks, module), card.kind == "map"
            give_scene_sound(tx, tx.id_for(key), cues_on(card))
        open_scene(
            tx, key, title, picture, text, is_map=is_map, covered=self.prepare, show=not self.prepare, to=self.to
        )
        return progress.but(outdated_scenes=tuple(each for each in progress.outdated_scenes if each != key))


class SetCardVersion(_OnCard, tag="set-card-version"):
    """Write a card's second version, or choose who gets it. With none, it is again as the module has it."""

    version: VersionDraft | None = None

    def decide(self, tx: Transaction) -> None:
        module, card, progress = self.find(tx)
        key = progress.key(card.id)
        set_version(tx, kind_of(tx, key, card), tx.id_for(key), self.version, written_version(tx, key, card, module))
        tx.fallback_label = _("Changing the second version of “{title}”", title=card.title)


class UpdateCopies(_OnCard, tag="update-copies"):
    """Give those who have a clue or a handout the text that its card has now."""

    def decide(self, tx: Transaction) -> None:
        module, card, progress = self.find(tx)
        handout = handout_of(tx, progress.key(card.id))
        if handout is None or not (handout.edited or handout.outdated):
            raise Refusal(_("Nobody has another text of it."), "conflict")
        correct(tx, handout, handout_text(card, module))


class StoryBegun(Event, tag="story-begun"):
    def words(self) -> Line:
        return Line(_("The story begins."), "heading")


class BeginStory(Command, tag="begin-story"):
    """For a module with no scene to open on. Its title is not told, as it may give something away."""

    def decide(self, tx: Transaction) -> None:
        progress = progress_of(tx, playing(tx).id)
        if progress.begun:
            raise Refusal(_("The story has begun already."), "conflict")
        tx.put(progress.but(begun=True))
        tx.tell(StoryBegun())
        start_timetable(tx, progress.id, playing(tx).read())


class UntickCard(Command, tag="untick-card"):
    card: Text

    def decide(self, tx: Transaction) -> None:
        progress = progress_of(tx, playing(tx).id)
        if self.card not in progress.played:
            raise Refusal(_("That is not ticked off."), "conflict")
        tx.tell(CardTicked(progress.played[self.card], done=False), KEEPER_ONLY)
        tx.put(progress.but(played={card: title for card, title in progress.played.items() if card != self.card}))


class AddModuleNpc(Command, tag="bring-on"):
    """Make characters of one of the module's stat blocks."""

    npc: Text
    copies: Annotated[int, Meta(ge=1, le=20)] = 1
    shown: bool = False
    known_as: Name | None = None
    """None for what the module has them known as."""

    def decide(self, tx: Transaction) -> None:
        if (npc := playing(tx).read().npcs().get(self.npc)) is None:
            raise _cut()
        known_as = npc.known_as if self.known_as is None else self.known_as
        for _copy in range(self.copies):
            add_character(tx, npc.sheet, "npc", shown=self.shown, known_as=known_as)


def _cut() -> Refusal:
    return Refusal(_("That is no longer in the module."), "not-found")
