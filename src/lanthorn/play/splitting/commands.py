"""Splitting the party, moving characters between groups, turning to another group, and reuniting."""

from lanthorn.language import _, listed, plural
from lanthorn.narration import Line
from lanthorn.refusal import Refusal
from lanthorn.rules.names import folded
from lanthorn.table import (
    Character,
    Command,
    Event,
    Table,
    Transaction,
)
from lanthorn.table.groups import REST, Attention, Split
from lanthorn.table.info import TABLE
from lanthorn.table.inputs import Id, Ids, Name, tidy
from lanthorn.table.state import missing

MAX_GROUPS = 20


class LeftGroup(Event, tag="left-group"):
    """It does not say where to: the name of a group is for those who are in it."""

    names: tuple[str, ...]

    def words(self) -> Line:
        count, names = len(self.names), listed(self.names)
        return Line(plural("{names} leaves the others.", "{names} leave the others.", count, names=names))


class JoinedGroup(Event, tag="joined-group"):
    names: tuple[str, ...]

    def words(self) -> Line:
        count, names = len(self.names), listed(self.names)
        return Line(plural("{names} joins the others.", "{names} join the others.", count, names=names))


class PartyReunited(Event, tag="party-reunited"):
    def words(self) -> Line:
        return Line(_("The party is together again."), "heading")


def group_named(table: Table, name: str) -> str | None:
    names = table.split.names if table.split else {}
    return next((group for group, each in names.items() if folded(each) == folded(name)), None)


def members_of(table: Table, group: str) -> list[Character]:
    return [each for each in table.all(Character) if table.place_of(each) == group]


def _require_split(table: Table) -> Split:
    if table.split is None:
        raise Refusal(_("The party is together already."), "conflict")
    return table.split


def _require_group(table: Table, group: str) -> None:
    if group not in table.groups:
        raise missing()


class SplitParty(Command, tag="split-party"):
    """Send characters off as a new group, or to the one that has this name."""

    characters: Ids = ()
    name: Name = ""

    spans_groups = True

    def decide(self, tx: Transaction) -> None:
        leaving = [tx.find(Character, each) for each in dict.fromkeys(self.characters)]
        first = next((each for each in leaving if each.is_investigator), None)
        name = tidy(self.name) or (first.name if first else "")
        if leaving and (group := group_named(tx, name)):
            _move(tx, leaving, group)
            return
        if first is None:
            raise Refusal(_("Choose the investigators who go apart."), "no-character")
        if len(tx.groups) > MAX_GROUPS:
            raise Refusal(_("A party can split into {limit} groups at most.", limit=MAX_GROUPS), "too-large")
        group, origin = tx.new_id("group"), tx.group_of(first.id)
        for record in tx.records():
            if record.goes_along and record.id == origin:
                tx.put(record.but(id=group))
        _move(tx, leaving, group, name)
        _turn(tx, group)


class MoveToGroup(Command, tag="move-to-group"):
    characters: Ids
    group: Id

    spans_groups = True

    def decide(self, tx: Transaction) -> None:
        _require_split(tx)
        _require_group(tx, self.group)
        if not self.characters:
            raise Refusal(_("Choose who goes to that group."), "no-character")
        _move(tx, [tx.find(Character, each) for each in dict.fromkeys(self.characters)], self.group)


def _move(tx: Transaction, characters: list[Character], group: str, new_name: str = "") -> None:
    moving = [each for each in characters if tx.place_of(each) != group]
    if characters and not moving:
        raise Refusal(_("They are in that group already."), "conflict")
    investigators = [each for each in moving if each.is_investigator]
    origins = dict.fromkeys(tx.group_of(each.id) for each in investigators)
    staying = {tx.group_of(each.id) for each in tx.all(Character) if each.is_investigator and each not in moving}
    if group == REST and staying <= {REST}:
        _reunite(tx)
        return
    for origin in origins:
        if origin in staying or new_name:
            with tx.in_group(origin):
                tx.tell(LeftGroup(tuple(each.name for each in investigators if tx.group_of(each.id) == origin)))
    split = tx.split or Split(TABLE, {}, {})
    names = {key: name for key, name in split.names.items() if key in staying or key == group}
    places = {key: place if place in (*names, REST) else group for key, place in split.places.items()}
    tx.put(Split(TABLE, names | ({group: new_name} if new_name else {}), places | {each.id: group for each in moving}))
    if investigators and not new_name:
        with tx.in_group(group):
            tx.tell(JoinedGroup(tuple(each.name for each in investigators)))
    tx.fallback_label = _("Moving {names} to another group", names=listed(each.name for each in moving))
    if tx.group not in tx.groups:
        _turn(tx, group)


class Reunite(Command, tag="reunite"):
    group: Id = ""
    """The one that rejoins the rest. With none, all of them."""

    def decide(self, tx: Transaction) -> None:
        _require_split(tx)
        if self.group in ("", REST):
            _reunite(tx)
        else:
            _require_group(tx, self.group)
            _move(tx, members_of(tx, self.group), REST)


def _reunite(tx: Transaction) -> None:
    tx.remove(_require_split(tx))
    tx.group = REST
    tx.tell(PartyReunited())


class RenameGroup(Command, tag="rename-group"):
    group: Id
    name: Name

    def decide(self, tx: Transaction) -> None:
        split, name = _require_split(tx), tidy(self.name)
        if self.group not in split.names:
            raise missing()
        if not name or group_named(tx, name) not in (None, self.group):
            raise Refusal(_("Give the group a name of its own."), "bad-input")
        tx.put(split.but(names=split.names | {self.group: name}))
        tx.fallback_label = _("Calling a group “{name}”", name=name)


class TurnToGroup(Command, tag="turn-to-group"):
    """It tells the players nothing, and stays outside undo."""

    group: Id

    def decide(self, tx: Transaction) -> None:
        _require_group(tx, self.group)
        _turn(tx, self.group)


def _turn(tx: Transaction, group: str) -> None:
    earlier = tx.get(Attention) if tx.base.split else None
    since = earlier.waiting_since if earlier else {}
    in_order = dict.fromkeys(each for each in (*since, *tx.groups) if each != group and each in tx.groups)
    waiting = {each: since.get(each, tx.now) for each in in_order}
    tx.put(Attention(TABLE, group, waiting, earlier.voices if earlier else {}))
    tx.group = group
