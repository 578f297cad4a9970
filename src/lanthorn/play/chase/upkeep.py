"""What follows by itself, after whichever command: the track is laid out, spent turns end, and so does the chase."""

from lanthorn.play.chase.driver import play
from lanthorn.play.chase.events import tell_runner
from lanthorn.play.chase.leaving import end_chase, has_two_sides, leave_the_fight, take_out, take_out_with_passengers
from lanthorn.play.chase.state import Chase, actions_left, driver_of, foes_of, runner_of, runners
from lanthorn.play.fight.rounds import move_on
from lanthorn.play.fight.state import Fight, fighter_of, fighters_in_order, guns_of, turns_left
from lanthorn.play.fight.turns import disengage
from lanthorn.play.prompts import must_wait
from lanthorn.play.prompts.feature import Prompts
from lanthorn.rules.chase.runner import Runner
from lanthorn.rules.chase.running import SpeedRoll
from lanthorn.rules.chase.start import line_up
from lanthorn.rules.fight.fighter import Fighter
from lanthorn.rules.fight.weapons import best_weapon, kind_of
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.rules.sheet import Weapon
from lanthorn.table import Character, Table, Transaction


def keep_up(tx: Transaction) -> None:
    while _clear_away(tx) or any(_go_on(tx, chase) for chase in tx.all(Chase)):
        tx.rules.part(Prompts).tidy_up(tx)


def follow_regrouping(tx: Transaction) -> None:
    """A chase goes along with its fight, to a group that has none."""
    for runner in tx.all(Runner):
        origin, group = tx.base.group_of(runner.id), tx.group_of(runner.id)
        chase = tx.base.get(Chase, origin)
        if chase and origin != group and tx.get(Fight, group) and not tx.get(Chase, group):
            sides = {
                each.side for each in tx.all(Runner) if (each.chase, tx.group_of(each.id)) == (runner.chase, group)
            }
            if len(sides) > 1:
                tx.put(chase.but(id=group))


def go_on_foot(tx: Transaction, runner: Runner) -> None:
    tx.put(runner.but(move=None, vehicle=None, passengers=(), riding=False, guided=False))
    tell_runner(tx, "walks", tx.find(Character, runner.id))
    play(tx, [SpeedRoll(runner.id)])


def best_gun(table: Table, character: Character) -> Weapon | None:
    guns = guns_of(table, character)
    usable = [each for each in character.sheet.weapons if kind_of(each) != "melee" and guns.is_usable(each)]
    return best_weapon(character.sheet, usable) if usable else None


def _clear_away(tx: Transaction) -> bool:
    chases = [each for each in tx.all(Chase) if tx.get(Fight, each.id) is None]
    strays = [*chases, *(each for each in tx.all(Runner) if runner_of(tx, each.id) is None)]
    for record in strays:
        tx.remove(record)
    return bool(strays)


def _go_on(tx: Transaction, chase: Chase) -> bool:
    """Do the first thing that is due, if any is."""
    with tx.in_group(chase.id):
        done = _end(tx, chase) or _mend_seating(tx) or (_run(tx, chase) if chase.under_way else _lay_out(tx, chase))
        if done:
            move_on(tx)
        return done


def _end(tx: Transaction, chase: Chase) -> bool:
    if is_over := len({each.side for each in runners(tx)}) < 2:
        end_chase(tx, chase)
    return is_over


def _mend_seating(tx: Transaction) -> bool:
    """Passengers whose driver has gone get out."""
    present = {each.id: each for each in runners(tx)}
    for runner in present.values():
        aboard = tuple(each for each in runner.passengers if each in present and present[each].riding)
        if aboard != runner.passengers:
            tx.put(runner.but(passengers=aboard))
            return True
        if runner.riding and driver_of(tx, runner) is None:
            go_on_foot(tx, runner)
            return True
    return False


def _lay_out(tx: Transaction, chase: Chase) -> bool:
    if any(each.move is None and not each.riding for each in runners(tx)):
        return False
    lineup = line_up(runners(tx), chase.gap, keep_all=chase.keep_all)
    for runner in lineup.escaped:
        take_out(tx, tx.find(Character, runner.id), "outran")
    if not (quarry := [each.location for each in lineup.placed if each.side == "quarry"]):
        return True
    for runner in lineup.outpaced:
        tell_runner(tx, "outpaced", tx.find(Character, runner.id))
        tx.remove(runner)
    for runner in lineup.placed:
        tx.put(runner)
        disengage(tx, tx.find(Character, runner.id))
        tx.put(tx.find(Fighter, runner.id).but(acted=0, held_by=None, yards=None, cover=False, running=False))
    tx.put(chase.but(track=chase.track.but(start=max(quarry)), under_way=True))
    behind = [each for each in fighters_in_order(tx) if runner_of(tx, each.id) is None]
    for character in () if chase.from_a_fight and has_two_sides(behind) else behind:
        leave_the_fight(tx, character)
    return True


def _run(tx: Transaction, chase: Chase) -> bool:
    refuge = chase.track.refuge
    for runner in runners(tx):
        character = tx.find(Character, runner.id)
        has_arrived = runner.side == "quarry" and refuge is not None and runner.location >= refuge
        if has_arrived and not (is_down(character.sheet) or must_wait(tx, "action", character)):
            take_out_with_passengers(tx, runner, "escaped")
            return True
        if turns_left(tx, character) and _has_nothing_left(tx, character, runner):
            tx.put(fighter_of(tx, character).but(acted=character.sheet.attacks))
            return True
    return False


def _has_nothing_left(table: Table, character: Character, runner: Runner) -> bool:
    """A shot on the move takes no action, so whoever has a gun says when their turn is over."""
    if runner.riding:
        return runner.attacks >= max(1, character.sheet.attacks)
    if runner.move is None or actions_left(table, runner) or must_wait(table, "action", character):
        return False
    return not (runner.attacks < character.sheet.attacks and best_gun(table, character) and foes_of(table, runner))
