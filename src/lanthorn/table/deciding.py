"""Deciding one command."""

from hashlib import blake2s

from msgspec import UNSET

from lanthorn.dice import Dice
from lanthorn.dice.source import Chance
from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.table.command import Command
from lanthorn.table.group_tracking import note_voices, place_characters, update_last_seen
from lanthorn.table.history import Batch, History, Origin
from lanthorn.table.moments import require_unchanged
from lanthorn.table.seat import Seat
from lanthorn.table.state import Table
from lanthorn.table.transaction import Transaction
from lanthorn.table.viewpoint import seen_from

# Every table waits while one command is decided.
MAX_DICE_AT_ONCE = 10_000


class TidiesUp:
    """A feature that is called at the end of a command, unless that changed only `incidental` records, or none."""

    def tidy_up(self, tx: Transaction) -> None:
        raise NotImplementedError


def batch_id(table: Table, seat: Seat, command: Command) -> str:
    return blake2s(f"{table.info.salt} {seat.id} {command.id}".encode(), digest_size=12).hexdigest()


def require_typed_dice(table: Table, seat: Seat) -> None:
    if not (seat.is_keeper or table.settings.typed_dice):
        raise Refusal(_("This table rolls its own dice. The Keeper can allow real ones in its settings."), "forbidden")


def decide(table: Table, seat: Seat, command: Command, history: History, chance: Chance, now: int) -> Batch:
    """What a command would do. Pure: the table is untouched until somebody saves the batch and folds it in."""
    if command.dice:
        require_typed_dice(table, seat)
    if command.seen:
        require_unchanged(seen_from(table, seat), seat, command.aimed_at, command.seen)
        command = command.but(seen=UNSET)
    faces: list[int] = []
    dice = Dice(command.dice, _noted(chance, faces))
    tx = Transaction(table, seat, history, dice, now, batch_id(table, seat, command), overrule=command.overrule)
    divided = table.is_divided
    if divided or command.in_group:
        tx.group = _senders_group(table, seat, command)
        command = command.but(in_group=tx.group)  # So that it is decided there again, wherever the Keeper has turned.
    command.run(tx)
    if apart := (divided or tx.split is not None) and tx.is_an_action:
        place_characters(tx)
    if tx.split:
        note_voices(tx)
    if tx.is_eventful:
        for feature in tx.rules.each(TidiesUp):
            feature.tidy_up(tx)
    if apart:
        update_last_seen(tx)
    tx.dice.finish()
    return tx.batch(Origin(seat.id, command, tuple(faces)))


def _senders_group(table: Table, seat: Seat, command: Command) -> str:
    if not (seat.is_keeper and command.in_group):
        return table.group_of_seat(seat)
    if command.in_group not in table.groups:
        raise Refusal(_("That was meant for a group that has rejoined the others, so it was not done."), "overtaken")
    return command.in_group


def _noted(chance: Chance, faces: list[int]) -> Chance:
    def roll(sides: int) -> int:
        if len(faces) >= MAX_DICE_AT_ONCE:
            raise Refusal(_("One action may roll {limit:,} dice at most.", limit=MAX_DICE_AT_ONCE), "too-large")
        faces.append(chance(sides))
        return faces[-1]

    return roll
