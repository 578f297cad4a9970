"""The modules that a table has loaded, and which of them it is playing."""

from functools import lru_cache
from hashlib import blake2s

import msgspec

from lanthorn.narration import Line
from lanthorn.play.endings import Ending, Reopen
from lanthorn.refusal import Refusal
from lanthorn.scenario.model import Module
from lanthorn.scenario.reader import read_module
from lanthorn.scenario.source import Source
from lanthorn.table import KEEPER_ONLY, Command, Event, Record, Table, Turn
from lanthorn.table.info import TABLE
from lanthorn.table.inputs import Id
from lanthorn.table.slow import slow

MAX_MODULES = 100


class LoadedModule(Record, tag="module"):
    """The text as it was loaded, and the little of its meaning that views need: they never wait for it to be read."""

    source: Source
    revision: str
    title: str
    cards: dict[str, str]
    """Titles by id."""
    events: tuple[str, ...]
    endings: tuple[str, ...] = ()

    def read(self) -> Module:
        return module_in(self.source)

    def key(self, card: str) -> str:
        """What the journal and the stage know a card by."""
        return f"module {self.id} {card}"


class Playing(Record, tag="playing"):
    module: str


@slow
def module_in(source: Source) -> Module:
    return _read(msgspec.json.encode(source))


@lru_cache(maxsize=32)
def _read(source: bytes) -> Module:
    """Kept by content too, so that an undo, or a second table with the same module, need not read it again."""
    return read_module(msgspec.json.decode(source, type=Source))


@slow
def _digest(source: Source) -> str:
    return blake2s(msgspec.json.encode(source)).hexdigest()


def current_module(table: Table) -> LoadedModule | None:
    playing = table.get(Playing)
    return table.get(LoadedModule, playing.module) if playing else None


def playing(table: Table) -> LoadedModule:
    if (loaded := current_module(table)) is None:
        raise Refusal("No module is open. Load one first.", "not-found")
    return loaded


class ModuleOpened(Event, tag="module-opened"):
    title: str
    edited: bool = False

    def words(self) -> Line:
        return Line(f"“{self.title}” is {'updated, and keeps its progress' if self.edited else 'open'}.")


class LoadModule(Command, tag="load-module"):
    """A module with the title or `id` of one that the table has is an edited copy of it."""

    source: Source
    edits: str | None = None
    """The revision of the open module that this is to replace, whatever it is now called."""
    from_file: bool = False
    """Whether the edit was uploaded whole, and not made in the page. It may then lack what was written in the page."""

    from_server = True

    def decide(self, turn: Turn) -> None:
        module = module_in(self.source)
        if self.edits and playing(turn).revision != self.edits:
            raise Refusal("The module has changed since you began. Copy your text, and open it again.", "conflict")
        module_id = playing(turn).id if self.edits else _id_at(turn, module)
        earlier = turn.get(LoadedModule, module_id)
        if earlier is None and len(turn.all(LoadedModule)) >= MAX_MODULES:
            raise Refusal(f"A table holds {MAX_MODULES} modules at most.", "too-large")
        revision = blake2s(f"{module_id} {_digest(self.source)}".encode(), digest_size=8).hexdigest()
        cards = {card.id: card.title for card in module.cards.values()}
        events = tuple(card.id for card in module.of_kind("event"))
        endings = tuple(card.id for card in module.of_kind("ending"))
        loaded = turn.put(LoadedModule(module_id, self.source, revision, module.title, cards, events, endings))
        turn.tell(ModuleOpened(loaded.title, edited=earlier is not None), KEEPER_ONLY)
        _turn_to(turn, loaded)


def _id_at(table: Table, module: Module) -> str:
    """A module that was renamed at the table goes on under the id that it came with."""
    renamed = (each.id for each in table.all(LoadedModule) if each.title == module.title)
    return module.id if table.get(LoadedModule, module.id) else next(renamed, module.id)


class ReturnToModule(Command, tag="return-to-module"):
    module: Id

    def decide(self, turn: Turn) -> None:
        loaded = turn.find(LoadedModule, self.module)
        turn.tell(ModuleOpened(loaded.title), KEEPER_ONLY)
        _turn_to(turn, loaded)


def _turn_to(turn: Turn, loaded: LoadedModule) -> None:
    """Another module after an ending is the campaign going on, with the same investigators."""
    before, ending = turn.get(Playing), turn.get(Ending)
    if turn.put(Playing(TABLE, loaded.id)) != before and ending and ending.reason:
        Reopen().decide(turn)
