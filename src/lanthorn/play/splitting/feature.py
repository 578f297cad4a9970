"""The groups as each seat sees them, and the Keeper's buttons for them."""

from collections.abc import Iterable

from lanthorn.language import _
from lanthorn.play.splitting.commands import MoveToGroup, RenameGroup, Reunite, SplitParty, TurnToGroup, members_of
from lanthorn.table import (
    Action,
    Character,
    CharacterField,
    Choice,
    ChoiceField,
    Feature,
    ReferenceTopic,
    Seat,
    Table,
    TableInfo,
    TextField,
    View,
)
from lanthorn.table.groups import Attention, group_title
from lanthorn.value import Value


class GroupView(Value):
    id: str
    name: str
    members: list[str]
    """Investigators, and for the Keeper the NPCs who were last with them."""
    waiting_since: int | None = None


class GroupsView(Value):
    groups: list[GroupView]
    """For a player their own alone, and for the shared screen none."""
    current: str
    longest: str | None = None
    """The one that has waited longest for the Keeper."""


def _show(table: Table, info: TableInfo, seat: Seat) -> GroupsView | None:
    if (split := table.split) is None:
        return None
    attention = table.get(Attention) if seat.is_keeper else None
    since = {key: at for key, at in attention.waiting_since.items() if key != table.group} if attention else {}
    groups = [
        GroupView(
            group,
            group_title(split.names.get(group, "")),
            [each.id for each in members_of(table, group) if each.is_investigator or seat.is_keeper],
            since.get(group),
        )
        for group in split.groups
        if seat.is_keeper or group == table.group
    ]
    peopled = {table.group_of(each.id) for each in table.whole_party()}
    return GroupsView(groups, table.group, next((group for group in since if group in peopled), None))


def _splitting(*characters: str) -> Action:
    fields = (
        CharacterField("characters", _("Who goes apart"), "anyone", many=True),
        TextField("name", _("Where to"), _("The cellar"), optional=True, hint=_("Only they will see this name.")),
    )
    hint = _("Each group is told only its own part of the story.")
    return Action(_("Split the party"), SplitParty(characters), fields, "Story", hint)


class Splitting(Feature):
    accepts = (SplitParty, MoveToGroup, Reunite, RenameGroup, TurnToGroup)
    views = (View("groups", TableInfo, _show),)

    def actions(self, table: Table, seat: Seat) -> Iterable[Action]:
        if not seat.is_keeper:
            return
        yield _splitting()
        if table.split:
            yield Action(_("Reunite the party"), Reunite(), group="Story")

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        if seat.is_keeper and character.is_investigator:
            yield _splitting(character.id)
        if not (seat.is_keeper and (split := table.split)):
            return
        others = [group for group in split.groups if group != table.place_of(character)]
        choices = tuple(Choice(group, group_title(split.names.get(group, ""))) for group in others)
        field = ChoiceField("group", _("Which"), choices)
        yield Action(_("Move to a group"), MoveToGroup((character.id,), others[0]), (field,), "Story")

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(
            _("Splitting the party"),
            _(
                "Each group has its own story, scene and fight. The others are not told of it, even afterwards: that "
                "is for the investigators to do. Table talk, whispers, the party’s notes and the clock stay shared."
            ),
        )
