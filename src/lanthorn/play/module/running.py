"""Giving a module's cards and people to the table."""

from typing import Annotated

from msgspec import Meta

from lanthorn.narration import Line
from lanthorn.play.characters.cast import add_character
from lanthorn.play.journal import reveal
from lanthorn.play.module.loading import LoadedModule, playing
from lanthorn.play.scenes import open_scene
from lanthorn.refusal import Refusal
from lanthorn.scenario.model import ModuleCard
from lanthorn.scenario.passages import said
from lanthorn.table import KEEPER_ONLY, Command, Event, Record, Table, Turn
from lanthorn.table.inputs import Ids, Text


class Progress(Record, tag="module-progress"):
    """It has its module's id, and outlives any edit."""

    played: dict[str, str] = {}
    """Titles by card id, so that a card that has since been cut can still be named."""


def progress_of(table: Table, loaded: LoadedModule) -> Progress:
    return table.get(Progress, loaded.id) or Progress(loaded.id)


class ReadAloud(Event, tag="read-aloud"):
    text: str

    def words(self) -> Line:
        return Line(self.text, "narration")


class CardTicked(Event, tag="card-ticked"):
    title: str
    done: bool

    def words(self) -> Line:
        return Line(f"{'Ticked off' if self.done else 'Still to come'}: {self.title}")


class PlayCard(Command, tag="play-card"):
    """Do what a card is for: read it, show it, hand it over or tick it off."""

    card: Text
    to: Ids = ()
    """The seats that get a clue or a handout. Everyone, if empty."""
    prepare: bool = False
    """Open a map covered and for the Keeper alone."""

    def decide(self, turn: Turn) -> None:
        loaded = playing(turn)
        module = loaded.read()
        if (card := module.cards.get(self.card)) is None:
            raise _cut()
        key, text = loaded.key(card.id), said(card.blocks, module)
        match card.kind:
            case "clue" | "handout":
                reveal(turn, key, card.kind, card.title, card.blocks, self.to, module)
            case "scene" | "map":
                is_map, show = card.kind == "map", not self.prepare
                open_scene(turn, key, card.title, card.picture, text, is_map=is_map, covered=not show, show=show)
            case "read-aloud" | "ending" if text:
                turn.tell(ReadAloud(text))
            case "read-aloud":
                raise Refusal("There is nothing in it to read: it is all the Keeper's notes.", "empty")
            case _:
                turn.tell(CardTicked(card.title, done=True), KEEPER_ONLY)
        if not self.prepare:
            _note_played(turn, loaded, card)


def _note_played(turn: Turn, loaded: LoadedModule, card: ModuleCard) -> None:
    progress = progress_of(turn, loaded)
    turn.put(progress.but(played=progress.played | {card.id: card.title}))


class UntickCard(Command, tag="untick-card"):
    card: Text

    def decide(self, turn: Turn) -> None:
        progress = progress_of(turn, playing(turn))
        if self.card not in progress.played:
            raise Refusal("That is not ticked off.", "conflict")
        turn.tell(CardTicked(progress.played[self.card], done=False), KEEPER_ONLY)
        turn.put(progress.but(played={card: title for card, title in progress.played.items() if card != self.card}))


class BringOn(Command, tag="bring-on"):
    """Make characters of one of the module's stat blocks."""

    npc: Text
    copies: Annotated[int, Meta(ge=1, le=20)] = 1
    shown: bool = False

    def decide(self, turn: Turn) -> None:
        if (npc := playing(turn).read().npcs().get(self.npc)) is None:
            raise _cut()
        for _ in range(self.copies):
            add_character(turn, npc.sheet, "npc", shown=self.shown)


def _cut() -> Refusal:
    return Refusal("That is no longer in the module.", "not-found")
