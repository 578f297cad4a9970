"""The table itself: its name and settings, what can be done at it, and its rules in brief."""

from collections.abc import Iterable

import msgspec

from lanthorn.language import Wording, _, joined
from lanthorn.narration import Line
from lanthorn.play.characters.corrections import correct
from lanthorn.play.fight.state import Fight
from lanthorn.play.parts import Harm
from lanthorn.play.prompts import settle_first
from lanthorn.play.search.findables import Findable, OffersToSearch
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.ranges import RANGES
from lanthorn.rules.sheet import Sheet
from lanthorn.rules.traits import LUCK
from lanthorn.table import (
    Action,
    Character,
    Command,
    Event,
    Feature,
    Field,
    History,
    Query,
    ReferenceTopic,
    Seat,
    Settings,
    Table,
    TableInfo,
    Transaction,
    View,
)
from lanthorn.table.feature import settings_of
from lanthorn.table.inputs import Name, tidy
from lanthorn.value import Value


def checked_setup(name: str, settings: Settings) -> tuple[str, Settings]:
    if not tidy(name):
        raise Refusal(_("Give the table a name."), "bad-input")
    if settings.ranges and settings.ranges not in RANGES:
        fault = _("There are no ranges called {name}.", name=excerpt(settings.ranges))
        raise Refusal(joined(" ", (fault, _("Try {choices}.", choices=", ".join(RANGES)))), "bad-input")
    return tidy(name), settings


class Reconfigured(Event, tag="reconfigured"):
    settings: tuple[Wording, ...]

    undoable = False
    reaches_all_groups = True

    def words(self) -> Line:
        return Line(_("The Keeper changes the table’s settings: {settings}.", settings=joined("; ", self.settings)))


class Configure(Command, tag="configure"):
    settings: Settings
    name: Name | None = None

    def decide(self, tx: Transaction) -> None:
        name, settings = checked_setup(tx.info.name if self.name is None else self.name, self.settings)
        tx.put(tx.info.but(name=name))
        if changed := differing_settings(tx, settings):
            tx.tell(Reconfigured(changed))
        apply_settings(tx, settings)


def differing_settings(table: Table, settings: Settings) -> tuple[str, ...]:
    """Their labels."""
    before, after = msgspec.structs.asdict(table.settings), msgspec.structs.asdict(settings)
    return tuple(each.label for each in settings_of(table.rules) if before[each.name] != after[each.name])


def apply_settings(tx: Transaction, settings: Settings) -> None:
    recounts = settings.harm != tx.settings.harm and any(each.name == "harm" for each in settings_of(tx.rules))
    if recounts:
        _require_lull(tx)
    layout = tx.rules.layout
    tx.put(tx.info.but(settings=settings))
    for character in tx.whole_party() if tx.rules.layout is not layout else ():
        tx.write(character, tx.rules.layout.adopt(character.sheet))
    for character in tx.all(Character) if recounts else ():
        with tx.in_group(tx.group_of(character.id)):
            tx.rules.part(Harm).take_over(tx, character)
            converted = tx.find(Character, character.id)
            correct(tx, converted, converted.sheet)


def _require_lull(tx: Transaction) -> None:
    """Attacks and rolls that were begun under one kind of harm cannot be finished under the other."""
    if tx.all(Fight):
        raise Refusal(_("End the fight before changing how harm is counted."), "conflict")
    settle_first(tx, "time")


class Reference(Value):
    topics: list[ReferenceTopic]


def _topics(table: Table) -> list[ReferenceTopic]:
    return [topic for feature in table.rules.each(Feature) for topic in feature.reference(table)]


class ReadReference(Query, tag="read-reference"):
    for_players = True

    def answer(self, table: Table, seat: Seat, history: History) -> Reference:
        return Reference(_topics(table))


class KeepersSetup(Value):
    fields: tuple[Field, ...]
    locked: bool
    invitation: int


class TableView(Value):
    name: str
    rules: str
    seat: str
    keeper: bool
    watching: bool
    settings: Settings
    may_type_dice: bool
    skills: list[str]
    traits: list[str]
    """What every investigator here can roll, for completing names."""
    setup: KeepersSetup | None


def _show_table(table: Table, info: TableInfo, seat: Seat) -> TableView:
    rules = table.rules
    skills = sorted(rules.layout.skills(Sheet("")))
    return TableView(
        info.name,
        rules.title,
        seat.id,
        seat.is_keeper,
        seat.is_watching,
        info.settings,
        seat.is_keeper or info.settings.typed_dice,
        skills,
        [*skills, *rules.layout.characteristics, LUCK],
        KeepersSetup(settings_of(rules), info.locked, info.invitation) if seat.is_keeper else None,
    )


class Actions(Value):
    actions: list[Action]


def allowed(actions: Iterable[Action], seat: Seat) -> list[Action]:
    return [action for action in actions if seat.is_keeper or action.command.for_players]


def _show_actions(table: Table, info: TableInfo, seat: Seat) -> Actions:
    actions = (each for feature in table.rules.each(Feature) for each in feature.actions(table, seat))
    return Actions(allowed(actions, seat))


class Setup(Feature, OffersToSearch):
    accepts = (Configure, ReadReference)
    views = (View("table", TableInfo, _show_table), View("actions", TableInfo, _show_actions))

    def findables(self, table: Table, seat: Seat) -> Iterable[Findable]:
        return (Findable("rule", topic.title, topic.title, topic.text) for topic in _topics(table))
