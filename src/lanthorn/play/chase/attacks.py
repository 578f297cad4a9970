"""A fight's attacks on the track: their reach, their price, and what a vehicle does to them."""

from lanthorn.language import _
from lanthorn.play.acting import Deed
from lanthorn.play.chase.driver import play
from lanthorn.play.chase.events import tell_runner
from lanthorn.play.chase.starting import offer_pursuit
from lanthorn.play.chase.state import actions_left, driver_of, find_runner, horizon, runner_of
from lanthorn.play.chase.turns import part_of_a_turn, pay, require_under_way
from lanthorn.play.fight.attacks import Attack, require_lawful
from lanthorn.play.fight.events import called
from lanthorn.play.fight.ground import FightGround
from lanthorn.play.fight.moments import TURN
from lanthorn.play.steps import TableCast
from lanthorn.refusal import Refusal
from lanthorn.rules.chase.outcomes import LoseActions
from lanthorn.rules.chase.ramming import Ram, TyreShot
from lanthorn.rules.chase.runner import Runner
from lanthorn.rules.fight.attack import PendingAttack
from lanthorn.rules.fight.combat import Combat
from lanthorn.rules.fight.weapons import kind_of
from lanthorn.table import Character, Seat, Table, Transaction
from lanthorn.table.inputs import Id, ShortText


class TrackAsGround(FightGround):
    def situate(self, table: Table, attack: PendingAttack) -> PendingAttack:
        mine, theirs, situation = runner_of(table, attack.attacker), runner_of(table, attack.target), attack.situation
        if mine and kind_of(attack.weapon) != "melee":
            situation = situation.but(moving=situation.moving or _cannot_stop(table, mine))
        if theirs and (driver := driver_of(table, theirs)) and driver.vehicle and attack.attacker not in driver.aboard:
            armour = driver.vehicle.model.armour
            as_cover = armour > 0 and not table.rules.part(Combat).counts_bullets
            situation = situation.but(armour=armour, cover=situation.cover or as_cover)
        return attack if situation is attack.situation else attack.but(situation=situation)

    def keeps_apart(self, table: Table, one: Character, other: Character) -> bool:
        return _are_apart(runner_of(table, one.id), runner_of(table, other.id))

    def require_reach(self, tx: Transaction, attack: PendingAttack) -> None:
        mine, is_melee = runner_of(tx, attack.attacker), kind_of(attack.weapon) == "melee"
        for target in dict.fromkeys(each.target for each in attack.remaining):
            _require_reach(tx, mine, tx.find(Character, target), is_melee=is_melee)

    def charges_for(self, tx: Transaction, attack: PendingAttack) -> bool:
        if mine := runner_of(tx, attack.attacker):
            require_under_way(tx, tx.find(Character, mine.id))
        self.require_reach(tx, attack)
        if mine:
            pay(tx, mine, cost_of(mine, attack), attack=True)
        return mine is not None

    def outmanoeuvred(self, tx: Transaction, character: Character) -> None:
        if (runner := runner_of(tx, character.id)) and not runner.riding:
            play(tx, [LoseActions(character.id)])

    def fled(self, tx: Transaction, character: Character) -> None:
        if tx.get(Runner, character.id):
            tx.forbid(_("{name} is in the chase already.", name=character.name))
        offer_pursuit(tx, character)


def cost_of(runner: Runner, attack: PendingAttack) -> int:
    return int(kind_of(attack.weapon) == "melee" or not (attack.situation.moving or runner.riding))


def _cannot_stop(table: Table, runner: Runner) -> bool:
    if runner.riding:
        return not ((driver := driver_of(table, runner)) and driver.is_wrecked)
    return not actions_left(table, runner)


def _are_apart(one: Runner | None, other: Runner | None) -> bool:
    return (one and one.location) != (other and other.location)


def _require_reach(tx: Transaction, mine: Runner | None, target: Character, *, is_melee: bool) -> None:
    theirs = runner_of(tx, target.id)
    if is_melee and _are_apart(mine, theirs):
        tx.forbid(_("{name} is at another location.", name=target.name))
    if theirs and not tx.seat.is_keeper and theirs.location > horizon(tx):
        tx.forbid(_("{name} is out of sight.", name=target.name))


def _driver(table: Table, character: Character) -> Runner:
    runner = find_runner(table, character)
    if runner.vehicle is None or runner.is_wrecked:
        raise Refusal(_("{name} is not driving.", name=character.name), "conflict")
    return runner


class RamVehicle(Deed, tag="ram-vehicle"):
    target: Id
    character: Id = ""

    for_players = True
    aimed_at = (TURN,)

    def decide(self, tx: Transaction) -> None:
        character, target = tx.played_by(tx.seat, self.character), tx.known_to(tx.seat, self.target)
        if character == target:
            raise Refusal(_("{name} needs somebody else to attack.", name=character.name), "bad-input")
        with part_of_a_turn(tx, character):
            runner = _driver(tx, character)
            _require_reach(tx, runner, target, is_melee=True)
            _driver(tx, target)
            pay(tx, runner, attack=True)
            tell_runner(tx, "rams", character, called(target))
            play(tx, [Ram(character.id, target.id)])


class ShootTyre(Deed, tag="shoot-tyre"):
    target: Id
    weapon: ShortText = ""
    character: Id = ""
    moving: bool = False

    for_players = True
    aimed_at = (TURN,)

    def decide(self, tx: Transaction) -> None:
        character, target = tx.played_by(tx.seat, self.character), tx.known_to(tx.seat, self.target)
        with part_of_a_turn(tx, character):
            step = self.step(tx, tx.seat)
            tx.rules.part(TrackAsGround).charges_for(tx, step.attack)
            _driver(tx, target)
            require_lawful(tx, step.attack, character, [target])
            if not step.attack.weapon.impales:
                tx.forbid(_("Only a weapon that impales can burst a tyre."))
            tell_runner(tx, "shoots", character, called(target))
            play(tx, [*step.attack.declared(TableCast(tx)), step])

    def step(self, table: Table, seat: Seat) -> TyreShot:
        attack = Attack(self.target, self.weapon, self.character, moving=self.moving).planned(table, seat)
        return TyreShot(attack.attacker, attack)
