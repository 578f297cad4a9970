"""One rehearsed fight, from the first blow until one side is down."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from lanthorn.dice import Dice
from lanthorn.rehearsal.blows import ByHitPoints, ByWounds, RehearsedBlows
from lanthorn.rehearsal.fighter import Combatant, Habits
from lanthorn.rehearsal.script import FightScript, HouseRules
from lanthorn.rules.fight.weapons import kind_of

MAX_ROUNDS = 30

Winner = Literal["party", "opponents", "neither"]
Choose = Callable[[list[Combatant]], Combatant]
"""Picks a target from the foes who are standing."""


@dataclass(frozen=True)
class Aftermath:
    winner: Winner
    rounds: int
    party: list[Combatant]
    opponents: list[Combatant]


def tactics(rules: HouseRules) -> list[str]:
    return [
        "Everyone starts within reach and base range, with no gun drawn and nobody surprised.",
        "Each picks a foe at random and attacks with their best weapon until that foe is down.",
        "An empty or jammed gun gives way to the next best weapon. Whoever has fallen gets up on their turn.",
        *_blows(rules).tactics,
        "Nobody flees, spends Luck, casts a spell, gives First Aid or strikes somebody who is down.",
        f"It ends when one side is down, or undecided after {MAX_ROUNDS} rounds.",
    ]


class Arena:
    def __init__(self, script: FightScript, dice: Dice, choose: Choose) -> None:
        self._sides = [[Habits(role) for role in side] for side in (script.party, script.opponents)]
        self._blows = _blows(script.rules)(script.rules.grading, dice)
        self._choose = choose

    def fight(self) -> Aftermath:
        party, opponents = ([Combatant(each) for each in side] for side in self._sides)
        foes = dict.fromkeys(party, opponents) | dict.fromkeys(opponents, party)
        for number in range(1, MAX_ROUNDS + 1):
            self._play_round(foes)
            if not (_stands(party) and _stands(opponents)):
                return Aftermath("party" if _stands(party) else "opponents", number, party, opponents)
        return Aftermath("neither", MAX_ROUNDS, party, opponents)

    def _play_round(self, foes: dict[Combatant, list[Combatant]]) -> None:
        while fighter := _next_to_act(foes):
            if not _stands(foes[fighter]):
                return
            self._act(fighter, foes[fighter])
        for each in foes:
            each.acted = each.responses = 0
            self._blows.round_ends(each)

    def _act(self, fighter: Combatant, foes: list[Combatant]) -> None:
        if fighter.target is None or not fighter.target.stands:
            fighter.target = self._choose([each for each in foes if each.stands])
        target, weapon = fighter.target, fighter.weapon()
        fighter.acted += 1
        fighter.readied = kind_of(weapon) == "firearm"
        if "prone" in fighter.sheet.conditions:
            fighter.sheet = fighter.sheet.without_conditions("prone")
        if kind_of(weapon) == "melee":
            fighter.melee_with, target.melee_with = target, fighter
        self._blows.attack(fighter, weapon, target)


def _blows(rules: HouseRules) -> type[RehearsedBlows]:
    return ByWounds if rules.wounds else ByHitPoints


def _stands(side: list[Combatant]) -> bool:
    return any(each.stands for each in side)


def _next_to_act(fighters: Iterable[Combatant]) -> Combatant | None:
    waiting = (each for each in fighters if each.acted < each.sheet.attacks and each.stands)
    return max(waiting, key=lambda each: each.habits.initiative[each.readied], default=None)
