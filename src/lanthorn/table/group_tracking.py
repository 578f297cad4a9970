"""Which group of a split party an action takes place in, and what it leaves the others not knowing."""

from functools import partial
from typing import TypeVar

import msgspec

from lanthorn.language import _
from lanthorn.table.character import Character
from lanthorn.table.client_message import ClientMessage
from lanthorn.table.groups import NOWHERE, REST, Attention, LastSeen
from lanthorn.table.seat import SHARED_SCREEN
from lanthorn.table.transaction import Transaction

M = TypeVar("M", bound=ClientMessage)


class FollowsGroups:
    """A feature that learns when characters have changed groups. `tx.base` has them where they were."""

    def regrouped(self, tx: Transaction) -> None:
        raise NotImplementedError


def by_group(tx: Transaction, command: M, *, brings_npcs: bool) -> list[tuple[str, M]]:
    """Where a command takes place. One whose `characters` are in several groups is divided among them."""
    named = _named(tx, command)
    if not tx.seat.is_keeper and not any(each.player == tx.seat.id for each in named):
        named = [*filter(None, [tx.investigator_of(tx.seat)]), *named]
    places = {each.id: tx.place_of(each) for each in named if each.is_investigator or not brings_npcs}
    if not tx.seat.is_keeper and tx.split:
        places = {each.id: _within_reach_of(tx, each) for each in named}
    placed = sorted((each for each in named if places.get(each.id) is not None), key=partial(_precedence, tx))
    groups = list(dict.fromkeys(group for each in placed if (group := places[each.id]))) or [tx.group]
    listed: tuple[str, ...] = getattr(command, "characters", ())
    if len(groups) > 1 and all(each.id in listed for each in named):
        shares = {group: tuple(each for each in listed if (places.get(each) or groups[0]) == group) for group in groups}
        for character in named:
            tx.involved[character.id] = places.get(character.id) or groups[0]
        return [(group, command.but(characters=share)) for group, share in shares.items()]
    if absent := next((each for each in placed if places[each.id] != groups[0]), None):
        name, other = ((tx.last_seen_by(tx.seat, each) or each).name for each in (absent, placed[0]))
        tx.forbid(_("{name} is not with {other}: the party is split.", name=name, other=other))
    tx.involved.update({each.id: groups[0] for each in named})
    return [(groups[0], command)]


def _within_reach_of(tx: Transaction, character: Character) -> str:
    """The group whose players can act on a character.

    An NPC in no group is within nobody's reach. If all could reach it, they would learn that no other group has met it.
    """
    attention = None if character.is_investigator else tx.get(Attention)
    heard_by = attention.voices.get(character.id, NOWHERE) if attention else NOWHERE
    return heard_by if heard_by in tx.groups else tx.place_of(character) or NOWHERE


def _precedence(tx: Transaction, character: Character) -> tuple[bool, bool]:
    """An action is where its sender's own investigator is, or failing that any investigator."""
    return character.player != tx.seat.id, not character.is_investigator


def _named(tx: Transaction, command: ClientMessage) -> list[Character]:
    values = (
        each for value in msgspec.structs.astuple(command) for each in (value if type(value) is tuple else [value])
    )
    characters = (tx.get(Character, each) for each in values if isinstance(each, str))
    return [each for each in characters if each and tx.knows(tx.seat, each)]


def place_characters(tx: Transaction) -> None:
    """After an action, an NPC who was seen to take part in it is with that group."""
    for character in tx.all(Character):
        before = tx.base.get(Character, character.id)
        if character.is_seen and not (before and before.is_seen):
            tx.involved.setdefault(character.id, tx.group)
        group = tx.involved.get(character.id)
        is_new_or_npc = not (before and before.is_investigator)
        if group and character.is_seen and is_new_or_npc and (group in tx.addressed or character != before):
            tx.move(character, group)
    if tx.split != tx.base.split:
        _regroup(tx)


def note_voices(tx: Transaction) -> None:
    """Talk is outside undo, and so moves nobody. Yet an NPC who speaks to a group is within its reach."""
    if (attention := tx.get(Attention)) is None:
        return
    voices = dict(attention.voices)
    for npc in (each for each in tx.all(Character) if not each.is_investigator):
        seen = tx.involved.get(npc.id) in tx.addressed
        if seen and not tx.is_an_action:
            voices[npc.id] = tx.involved[npc.id]
        elif seen or tx.place_of(npc) != tx.base.place_of(npc):
            voices.pop(npc.id, None)
    if voices != attention.voices:
        tx.put(attention.but(voices=voices))


def update_last_seen(tx: Transaction) -> None:
    """Last of all, keep what has changed from those who were elsewhere, and bring those who were there up to date."""
    for character in tx.all(Character) if tx.split else ():
        if character != tx.base.get(Character, character.id):
            _keep_from_the_absent(tx, character)
    for seen in tx.all(LastSeen):
        character = tx.find(Character, seen.id)
        if character.is_investigator or (character.is_seen and tx.involved.get(seen.id) in tx.addressed):
            _catch_up(tx, seen)


def _regroup(tx: Transaction) -> None:
    for feature in tx.rules.each(FollowsGroups):
        feature.regrouped(tx)
    ended = {*tx.base.groups} - {*tx.groups, REST}
    for record in tx.records() if ended else ():
        if record.id in ended:
            tx.remove(record)


def _onlookers(tx: Transaction, character_id: str) -> dict[str, bool]:
    """Whether each seat but the Keeper's is where a character is."""
    group = tx.group_of(character_id)
    return {seat.id: group in tx.groups_heard_by(seat) for seat in tx.players()} | {SHARED_SCREEN: tx.split is None}


def _keep_from_the_absent(tx: Transaction, character: Character) -> None:
    before = tx.base.get(Character, character.id)
    before = before if before and before.is_seen else None
    if before is None and not character.is_seen:
        return
    seen = tx.get(LastSeen, character.id) or LastSeen(character.id, (), {})
    seats = {}
    for seat_id, present in _onlookers(tx, character.id).items():
        version = seen.version_for(seat_id)
        seats[seat_id] = len(seen.versions) if version is None and not present else version
    _remember(tx, seen.but(versions=(*seen.versions, before), seats=seats))


def _catch_up(tx: Transaction, seen: LastSeen) -> None:
    seats = {each: None if present else seen.version_for(each) for each, present in _onlookers(tx, seen.id).items()}
    _remember(tx, seen.but(seats=seats))


def _remember(tx: Transaction, seen: LastSeen) -> None:
    """Keep only the versions that somebody still remembers."""
    kept = sorted({version for version in seen.seats.values() if version is not None})
    if not kept:
        tx.remove(seen)
        return
    seats = {each: None if version is None else kept.index(version) for each, version in seen.seats.items()}
    tx.put(LastSeen(seen.id, tuple(seen.versions[each] for each in kept), seats))
