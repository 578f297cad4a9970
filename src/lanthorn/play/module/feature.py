"""The module as the Keeper's page sees it. Players are sent nothing."""

from collections.abc import Iterable, Sequence

from msgspec import field

from lanthorn.language import _
from lanthorn.play.clock import FollowsTime
from lanthorn.play.endings import NoticesEnding
from lanthorn.play.journal import handout_of, knowers
from lanthorn.play.module.live_actions import ChargeSanity, ReadLiveActions
from lanthorn.play.module.loading import LoadedModule, LoadModule, ReturnToModule, current_module, labels, playing
from lanthorn.play.module.progress import ModuleProgress, progress_of
from lanthorn.play.module.running import AddModuleNpc, BeginStory, PlayCard, SetCardVersion, UntickCard, UpdateCopies
from lanthorn.play.module.timetable import drop_timetables
from lanthorn.play.module.works import AddModuleWork
from lanthorn.play.scenes.scene import FollowsScenes, Scene
from lanthorn.play.search.findables import Findable, OffersToSearch
from lanthorn.play.versions.version import SecondVersion
from lanthorn.scenario.model import Module
from lanthorn.scenario.passages import every_word
from lanthorn.scenario.shipped import starter_text
from lanthorn.table import Feature, History, Query, ReferenceTopic, Seat, Table, TableInfo, Transaction, View
from lanthorn.table.slow import slow
from lanthorn.value import Value


class ReadModule(Query, tag="read-module"):
    slow = True

    def answer(self, table: Table, seat: Seat, history: History) -> Module:
        loaded = playing(table)
        return loaded.read().but(id=loaded.id)


class ModuleNotes(Value):
    notes: dict[str, str]


class ReadNotes(Query, tag="read-module-notes"):
    """The Markdown, to edit: the open module's, or with `fresh` an example to write over."""

    fresh: bool = False

    def answer(self, table: Table, seat: Seat, history: History) -> ModuleNotes:
        if not self.fresh:
            return ModuleNotes(playing(table).source.notes)
        # Numbered, or two untitled texts would pass for one module, edited.
        name = f"Story {len(table.all(LoadedModule)) + 1}"  # plain: the title of the starter text
        return ModuleNotes({f"{name}.md": starter_text(name)})


class DifferingCopy(Value):
    """A clue or a handout that the players have in other words than its card."""

    handout: str = field(name="finding")
    edited: bool
    outdated: bool


class ModuleView(Value):
    revision: str
    played: list[str]
    known_by: dict[str, list[str]]
    """For each clue and handout that has been given, the seats that have it."""
    players: dict[str, str]
    """What to call each seat: by its investigator, where it has one."""
    cut: list[str]
    """The titles of what was played and is no longer in the text."""
    unrolled: tuple[str, ...]
    """Skills that these rules do not roll."""
    others: dict[str, str]
    """The titles of the table's other modules, by id."""
    other_copies: dict[str, DifferingCopy]
    """By card."""
    begun: bool
    """Whether it was begun with no scene."""
    versions: dict[str, str]
    """By card, the ids of the second versions that are prepared or in play."""


def _show(table: Table, info: TableInfo, seat: Seat) -> ModuleView | None:
    if not seat.is_keeper or (loaded := current_module(table)) is None:
        return None
    progress = progress_of(table, loaded.id)
    played = progress.played
    present = [card for card in played if card in loaded.cards]
    given = {card: handout for card in present if (handout := handout_of(table, progress.key(card)))}
    return ModuleView(
        loaded.revision,
        present,
        {card: [each.id for each in knowers(table, progress.key(card))] for card in given},
        {each.id: (table.investigator_of(each) or each).name for each in table.players()},
        [title for card, title in played.items() if card not in loaded.cards],
        table.rules.layout.absent,
        {module: label for module, label in labels(table).items() if module != loaded.id},
        {card: DifferingCopy(it.id, it.edited, it.outdated) for card, it in given.items() if it.edited or it.outdated},
        progress.begun,
        _versions(table, progress, loaded.cards),
    )


def _versions(table: Table, progress: ModuleProgress, cards: Iterable[str]) -> dict[str, str]:
    ids = {each.id for each in table.all(SecondVersion) if each.kind != "passage"}
    return {card: found for card in cards if (found := table.id_for(progress.key(card))) in ids} if ids else {}


@slow
def _sections(module: Module) -> list[Findable]:
    return [Findable("module", each.id, each.title, every_word(each.blocks)) for each in module.sections]


class Modules(Feature, FollowsScenes, FollowsTime, NoticesEnding, OffersToSearch):
    accepts = (
        LoadModule,
        ReturnToModule,
        PlayCard,
        SetCardVersion,
        UntickCard,
        UpdateCopies,
        BeginStory,
        AddModuleNpc,
        AddModuleWork,
        ChargeSanity,
        ReadModule,
        ReadNotes,
        ReadLiveActions,
    )
    views = (View("module", TableInfo, _show),)

    def scene_shown(self, tx: Transaction, scene: Scene, to: Sequence[Seat]) -> None:
        """A card that was prepared is played when its scene is first shown, from wherever that is."""
        if scene.shown or scene != tx.get(Scene, scene.id) or (loaded := current_module(tx)) is None:
            return
        progress = progress_of(tx, loaded.id)
        if card := next((each for each in loaded.cards if tx.id_for(progress.key(each)) == scene.id), None):
            tx.put(progress.having_played(loaded.read().cards[card]))

    def scene_put_away(self, tx: Transaction, scene: Scene, *, for_good: bool) -> None:
        """Its card stays played."""

    def story_ends(self, tx: Transaction) -> None:
        drop_timetables(tx)

    def ending_due(self, table: Table, seat: Seat) -> str | None:
        """Only the Keeper is told, since there may be a last scene to play."""
        if not seat.is_keeper or (loaded := current_module(table)) is None:
            return None
        played = progress_of(table, loaded.id).played
        if loaded.events and set(loaded.events) <= played.keys():
            return _("Every event of the story has happened.")
        return _("Its ending has been told.") if played.keys() & loaded.endings else None

    def findables(self, table: Table, seat: Seat) -> Iterable[Findable]:
        return _sections(loaded.read()) if seat.is_keeper and (loaded := current_module(table)) else ()

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(
            _("Modules"),
            _(
                "The Keeper runs the story from a module, of which players see only what they are given. When all its "
                "events have happened the story can end, and the same investigators can go on to another module."
            ),
        )
