"""Ammunition, reloading and jams."""

from lanthorn.language import _, joined, plural, term
from lanthorn.play.acting import Deed
from lanthorn.play.checks import CheckResult, CheckSpec, Stakes, roll
from lanthorn.play.fight.events import tell_act
from lanthorn.play.fight.moments import TURN
from lanthorn.play.fight.rounds import forfeit, spend_turn
from lanthorn.play.fight.state import guns_of
from lanthorn.play.secrecy import secrecy_for
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.fight.fighter import Fighter, Gun
from lanthorn.rules.fight.weapons import Feed, arms, feed_of, magazine, skill_value
from lanthorn.rules.sheet import Weapon
from lanthorn.table import Character, Table, Transaction
from lanthorn.table.inputs import Id, ShortText
from lanthorn.value import Value

LOOSE_ROUNDS_A_TURN = 2


def gun_of(table: Table, character: Character, name: str) -> Gun:
    return guns_of(table, character).gun(name)


def set_gun(tx: Transaction, character: Character, name: str, gun: Gun) -> None:
    tx.put(guns_of(tx, character).with_gun(name, gun))


def loaded(table: Table, character: Character, weapon: Weapon) -> int | None:
    return guns_of(table, character).rounds_in(weapon)


def weapon_named(character: Character, name: str) -> Weapon:
    weapon = next((each for each in arms(character.sheet) if each.name.casefold() == name.strip().casefold()), None)
    if weapon is None:
        raise Refusal(_("{name} has no weapon called {text}.", name=character.name, text=excerpt(name)), "not-found")
    return weapon


class Reload(Deed, tag="reload"):
    """In a fight, one turn's worth. Otherwise the gun is filled."""

    weapon: ShortText
    character: Id = ""
    feed: Feed | None = None

    for_players = True
    aimed_at = (TURN,)

    def decide(self, tx: Transaction) -> None:
        character = tx.played_by(tx.seat, self.character)
        weapon = weapon_named(character, self.weapon)
        capacity, feed = magazine(weapon), self.feed or feed_of(weapon)
        if capacity is None or loaded(tx, character, weapon) == capacity:
            raise Refusal(_("{weapon} needs no loading.", weapon=term(weapon.name)), "conflict")
        hurried = tx.get(Fighter, character.id) is not None
        with spend_turn(tx, character):
            rounds = LOOSE_ROUNDS_A_TURN if hurried and feed == "loose" else capacity
            tx.put(guns_of(tx, character).loaded(weapon, rounds))
            tell_act(tx, "reload", character, thing=term(weapon.name))
            if feed == "belt":
                forfeit(tx, character)


class UnjamStakes(Value, Stakes, tag="unjamming"):
    weapon: str

    holds_up = ("action",)

    def is_moot(self, table: Table, check: CheckSpec) -> bool:
        return not gun_of(table, table.find(Character, check.character), self.weapon).jammed

    def settle(self, tx: Transaction, result: CheckResult) -> None:
        character = tx.find(Character, result.check.character)
        if result.passed:
            set_gun(tx, character, self.weapon, Gun(gun_of(tx, character, self.weapon).spent))
            tell_act(tx, "unjam", character, thing=term(self.weapon))


class Unjam(Deed, tag="unjam"):
    """In a fight it takes 1D6 turns. Then comes a roll of Mechanical Repair or the gun's skill, whichever is better."""

    weapon: ShortText
    character: Id = ""

    for_players = True
    aimed_at = (TURN,)

    def decide(self, tx: Transaction) -> None:
        character = tx.played_by(tx.seat, self.character)
        weapon = weapon_named(character, self.weapon)
        gun = gun_of(tx, character, weapon.name)
        if not gun.jammed:
            raise Refusal(_("{weapon} is not jammed.", weapon=term(weapon.name)), "conflict")
        with spend_turn(tx, character):
            rounds = (gun.work_left or tx.roll("1D6").total) if tx.get(Fighter, character.id) else 1
            set_gun(tx, character, weapon.name, gun.but(work_left=rounds - 1 or None))
            if rounds > 1:
                left = plural("{count} more to go", "{count} more to go", rounds - 1, context="rounds of work")
                tell_act(tx, "work", character, thing=joined(", ", (term(weapon.name), left)))
                return
            skill = max(("Mechanical Repair", weapon.skill), key=lambda each: skill_value(character.sheet, each))
            check = CheckSpec(character.id, skill, secrecy=secrecy_for(character), retry=False)
            roll(tx, check.but(reason=_("to clear the jam"), stakes=UnjamStakes(weapon.name)))
