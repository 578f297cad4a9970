"""Leaving a chase, and its end."""

from lanthorn.play.chase.events import ChaseEnded, Exit, RunnerActed
from lanthorn.play.chase.state import Chase, runner_of, runners
from lanthorn.play.fight.pending import call_off
from lanthorn.play.fight.rounds import end_fight, leave
from lanthorn.play.fight.state import fighters_in_order
from lanthorn.play.fight.turns import disengage
from lanthorn.rules.chase.runner import Runner
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.table import EVERYONE, KEEPER_ONLY, Character, Transaction


def take_out(tx: Transaction, character: Character, how: Exit) -> None:
    """The players hear that somebody whom they know is gone, however far ahead, but not that they are hiding."""
    is_own = character.is_investigator or character.player
    told = "escaped" if how == "hid" and not is_own else how
    tx.tell(RunnerActed(told, character.name), EVERYONE if character.is_seen else KEEPER_ONLY)
    leave_the_fight(tx, character)


def take_out_with_passengers(tx: Transaction, runner: Runner, how: Exit) -> None:
    for each in runner.aboard:
        if runner_of(tx, each):
            take_out(tx, tx.find(Character, each), how)


def leave_the_fight(tx: Transaction, character: Character) -> None:
    call_off(tx, character)
    disengage(tx, character)
    leave(tx, character)
    tx.remove(tx.get(Runner, character.id))


def has_two_sides(fighters: list[Character]) -> bool:
    return len({each.role for each in fighters if not is_down(each.sheet)}) > 1


def end_chase(tx: Transaction, chase: Chase, *, in_a_fight: bool = False) -> None:
    """A fight that the chase has left behind goes on."""
    running = [each.id for each in runners(tx)]
    has_left = chase.under_way or not chase.from_a_fight
    staying = [each for each in fighters_in_order(tx) if not (has_left and each.id in running)]
    tx.tell(ChaseEnded(in_a_fight))
    tx.remove(chase)
    if in_a_fight:
        return
    if not has_two_sides(staying):
        end_fight(tx)
    elif has_left:
        for each in running:
            leave_the_fight(tx, tx.find(Character, each))
