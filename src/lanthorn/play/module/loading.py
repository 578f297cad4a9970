"""The modules that a table has loaded, and which of them it is playing."""

from collections import Counter
from functools import lru_cache
from hashlib import blake2s

import msgspec

from lanthorn.language import _, joined, plural
from lanthorn.narration import Line
from lanthorn.play.endings import Ending, ReopenStory
from lanthorn.play.module.progress import absorb, carry_over
from lanthorn.play.module.timetable import revise_timetable
from lanthorn.play.prompts import Answer, Option, Prompt, Question
from lanthorn.refusal import Refusal
from lanthorn.scenario.model import Module
from lanthorn.scenario.passages import said
from lanthorn.scenario.reader import read_module
from lanthorn.scenario.source import Source
from lanthorn.table import KEEPER_ONLY, Command, Event, Record, Table, Transaction
from lanthorn.table.info import TABLE
from lanthorn.table.inputs import Id
from lanthorn.table.slow import slow

MAX_MODULES = 100
_OPENING = 60


class LoadedModule(Record, tag="module"):
    """The text as it was loaded, and the little of its meaning that views need: they never wait for it to be read."""

    source: Source
    revision: str
    title: str
    cards: dict[str, str]
    """Titles by id."""
    events: tuple[str, ...]
    endings: tuple[str, ...] = ()
    opening: str = ""
    """Its first words, which tell it from another of the same title."""
    edited_here: bool = False
    """Whether it holds changes that were made in the page, and so are in no file of the Keeper's."""
    set_aside: bool = False
    """Whether it is such a text, kept when an edited copy took its place."""
    npcs: dict[str, str] = {}
    """Names by id."""

    def read(self) -> Module:
        return module_in(self.source)


class CurrentModule(Record, tag="playing"):
    module: str


@slow
def module_in(source: Source) -> Module:
    return _read(msgspec.json.encode(source))


@lru_cache(maxsize=32)
def _read(source: bytes) -> Module:
    """Kept by content too, so that an undo, or a second table with the same module, need not read it again."""
    return read_module(msgspec.json.decode(source, type=Source))


@slow
def _unshelved(source: Source) -> LoadedModule:
    """Under the id that its text gives it."""
    module = module_in(source)
    revision = blake2s(msgspec.json.encode(source)).hexdigest()
    cards = {card.id: card.title for card in module.cards.values()}
    events = tuple(card.id for card in module.of_kind("event"))
    endings = tuple(card.id for card in module.of_kind("ending"))
    words = " ".join(next(filter(None, (said(section.blocks) for section in module.sections)), "").split())
    opening = words if len(words) <= _OPENING else f"{words[:_OPENING].rstrip()}…"
    npcs = {npc.id: npc.sheet.name for npc in module.npcs().values()}
    return LoadedModule(module.id, source, revision, module.title, cards, events, endings, opening, npcs=npcs)


def _as(module_id: str, loaded: LoadedModule) -> LoadedModule:
    revision = blake2s(f"{module_id} {loaded.revision}".encode(), digest_size=8).hexdigest()
    return loaded.but(id=module_id, revision=revision)


def current_module(table: Table) -> LoadedModule | None:
    playing = table.get(CurrentModule)
    return table.get(LoadedModule, playing.module) if playing else None


def playing(table: Table) -> LoadedModule:
    if (loaded := current_module(table)) is None:
        raise Refusal(_("No module is open. Load one first."), "not-found")
    return loaded


def labels(table: Table) -> dict[str, str]:
    """What to call each module, by id. Those of one title are numbered, and quoted."""
    modules, numbers, found = table.all(LoadedModule), Counter[str](), {}
    titles = Counter(each.title for each in modules if not each.set_aside)
    for each in modules:
        title = _("{title}, as you had edited it here", title=each.title) if each.set_aside else each.title
        numbers[title] += 1
        numbered = title if numbers[title] == 1 else joined(" ", (title, f"({numbers[title]})"))
        quoted = titles[title] > 1 and each.opening
        found[each.id] = _("{module}: “{opening}”", module=numbered, opening=each.opening) if quoted else numbered
    return found


class ModuleOpened(Event, tag="module-opened"):
    title: str
    edited: bool = False

    def words(self) -> Line:
        if self.edited:
            return Line(_("“{title}” is updated, and keeps its progress.", title=self.title))
        return Line(_("“{title}” is open.", title=self.title))


class TextSetAside(Event, tag="text-set-aside"):
    def words(self) -> Line:
        return Line(
            _(
                "You had edited it in the page, and this copy may lack those changes. "
                "Undo brings them back, and the earlier text is kept under Modules."
            )
        )


class LoadModule(Command, tag="load-module"):
    """Without `edits` it overwrites nothing. If it seems to be a module that the table has, the Keeper is asked."""

    source: Source
    edits: str | None = None
    """The revision of the open module that this is to replace, whatever it is now called."""
    from_file: bool = False
    """Whether the edit was uploaded, and not made in the page. It may then lack what was written in the page."""
    quietly: bool = False
    """With no line in the story, which a dozen small mends would fill."""

    from_server = True

    def decide(self, tx: Transaction) -> None:
        if not self.edits:
            self._add(tx)
        elif (earlier := playing(tx)).source == self.source:
            return
        elif earlier.revision != self.edits:
            raise Refusal(_("The module has changed since you began. Copy your text, and open it again."), "conflict")
        else:
            _replace(tx, earlier, self.source, from_file=self.from_file, quietly=self.quietly)

    def _add(self, tx: Transaction) -> None:
        if same := next((each for each in tx.all(LoadedModule) if each.source == self.source), None):
            if same != current_module(tx):
                ReturnToModule(same.id).decide(tx)
            return
        new = _unshelved(self.source)
        namesakes = tuple(
            each.id
            for each in tx.all(LoadedModule)
            if not each.set_aside and (_stem(each.id) == new.id or each.title == new.title)
        )
        loaded = _shelve(tx, _as(_another_id(tx, new.id) if namesakes else new.id, new))
        if namesakes:
            tx.put(SameModulePrompt(tx.new_id("prompt"), None, loaded.id, namesakes))
        ReturnToModule(loaded.id).decide(tx)


def _stem(module_id: str) -> str:
    return module_id.partition("~")[0]


def _another_id(tx: Transaction, module_id: str) -> str:
    return f"{_stem(module_id)}~{tx.new_id('module')}"


def _shelve(tx: Transaction, loaded: LoadedModule) -> LoadedModule:
    if len(tx.all(LoadedModule)) >= MAX_MODULES:
        raise Refusal(
            plural("A table holds {count} module at most.", "A table holds {count} modules at most.", MAX_MODULES),
            "too-large",
        )
    return tx.put(loaded)


def _replace(
    tx: Transaction, earlier: LoadedModule, source: Source, *, from_file: bool, quietly: bool = False
) -> LoadedModule:
    loaded = tx.put(_as(earlier.id, _unshelved(source)).but(edited_here=not from_file))
    carry_over(tx, loaded.id, earlier.read(), loaded.read())
    revise_timetable(tx, loaded.id, earlier.read(), loaded.read())
    tx.fallback_label = _("Mending “{title}”", title=loaded.title)
    if not quietly:
        tx.tell(ModuleOpened(loaded.title, edited=True), KEEPER_ONLY)
    if from_file and earlier.edited_here:
        _shelve(tx, _as(_another_id(tx, earlier.id), earlier).but(set_aside=True))
        tx.tell(TextSetAside(), KEEPER_ONLY)
    return loaded


class SameModulePrompt(Prompt, tag="namesake-question"):
    """Until it is answered the newcomer is a module of its own, and it stays one if the question is dismissed."""

    newcomer: str
    namesakes: tuple[str, ...]

    outlasts_story = True

    def question(self, table: Table) -> Question:
        names, earlier = labels(table), self._earlier(table)
        copies = (
            Option(
                each.id,
                _("An edited copy") if len(earlier) == 1 else _("An edited copy of {module}", module=names[each.id]),
                _("It takes the other’s place and progress. The text that you edited here is kept under Modules.")
                if each.edited_here
                else _("It takes the other’s place and progress."),
            )
            for each in earlier
        )
        title = table.find(LoadedModule, self.newcomer).title
        return Question(
            _("The table already has a module like “{title}”. What is this one?", title=title),
            (Option("~", _("A different story"), _("Both stay, each with its own progress.")), *copies),
            _("The other begins: “{opening}”", opening=earlier[0].opening)
            if len(earlier) == 1 and earlier[0].opening
            else "",
        )

    def answer(self, tx: Transaction, answer: Answer) -> None:
        if (earlier := tx.get(LoadedModule, answer.option)) is None:
            return
        newcomer = tx.find(LoadedModule, self.newcomer)
        tx.remove(newcomer)
        loaded = _replace(tx, earlier, _completed(newcomer.source, earlier.source), from_file=True)
        tx.put(loaded.but(edited_here=newcomer.edited_here))
        absorb(tx, loaded.id, newcomer.id, loaded.read())
        if tx.find(CurrentModule).module == newcomer.id:
            tx.put(CurrentModule(TABLE, loaded.id))

    def is_moot(self, table: Table) -> bool:
        return not (table.get(LoadedModule, self.newcomer) and self._earlier(table))

    def _earlier(self, table: Table) -> list[LoadedModule]:
        return [loaded for each in self.namesakes if (loaded := table.get(LoadedModule, each))]


@slow
def _completed(copy: Source, earlier: Source) -> Source:
    """An edited copy need not bring the pictures or the original again, nor the other notes of a folder."""
    return earlier.edited(copy, loose=copy.notes.keys() < earlier.notes.keys()).checked()


class ReturnToModule(Command, tag="return-to-module"):
    module: Id

    def decide(self, tx: Transaction) -> None:
        loaded = tx.find(LoadedModule, self.module)
        tx.tell(ModuleOpened(loaded.title), KEEPER_ONLY)
        _turn_to(tx, loaded)


def _turn_to(tx: Transaction, loaded: LoadedModule) -> None:
    """Another module after an ending is the campaign going on, with the same investigators."""
    before, ending = tx.get(CurrentModule), tx.get(Ending)
    if tx.put(CurrentModule(TABLE, loaded.id)) != before and ending and ending.reason:
        ReopenStory().decide(tx)
