"""What anything done in a chase has to be fit for, and pay."""

from collections.abc import Iterator
from contextlib import contextmanager

from lanthorn.language import _, plural
from lanthorn.play.chase.driver import ChaseContestStakes
from lanthorn.play.chase.state import actions_left, current_chase, find_runner
from lanthorn.play.checks.contest import Contest
from lanthorn.play.fight.pending import underway
from lanthorn.play.fight.rounds import spend_turn
from lanthorn.refusal import Refusal
from lanthorn.rules.chase.runner import Runner
from lanthorn.table import Character, Table, Transaction


def require_under_way(table: Table, character: Character) -> Runner:
    runner = find_runner(table, character)
    if not current_chase(table).under_way or (runner.move is None and not runner.riding):
        raise Refusal(_("The speed rolls come first."), "conflict")
    return runner


def is_engaged(table: Table, runner: Runner) -> bool:
    """Whether an attack or an opposed roll waits that concerns somebody aboard, who cannot just run from it."""
    parties = {who for _record, attack in underway(table) for who in (attack.attacker, attack.target)}
    contests = (each for each in table.all(Contest) if isinstance(each.stakes, ChaseContestStakes))
    parties |= {check.character or "" for each in contests for check in each.checks}
    return not parties.isdisjoint(runner.aboard)


@contextmanager
def part_of_a_turn(tx: Transaction, character: Character) -> Iterator[Runner]:
    if is_engaged(tx, require_under_way(tx, character)):
        tx.forbid(_("An attack is still waiting for an answer."))
    with spend_turn(tx, character, partly=True):
        yield find_runner(tx, character)


def require_actions(tx: Transaction, runner: Runner, cost: int) -> None:
    if cost > (left := actions_left(tx, runner)):
        name = tx.find(Character, runner.id).name
        tx.forbid(
            plural(
                "That takes {count} action, and {name} has {left} left.",
                "That takes {count} actions, and {name} has {left} left.",
                cost,
                name=name,
                left=left,
            )
        )


def pay(tx: Transaction, runner: Runner, cost: int = 1, *, attack: bool = False) -> None:
    character = tx.find(Character, runner.id)
    if attack and runner.attacks >= character.sheet.attacks:
        tx.forbid(_("{name} has no attack left this round.", name=character.name))
    require_actions(tx, runner, cost)
    tx.put(runner.spending(cost).but(attacks=runner.attacks + attack))
