"""One rehearsed fight, from the first blow until one side is down."""

from bisect import insort
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Literal

from lanthorn.dice import Dice
from lanthorn.language import _, plural
from lanthorn.rehearsal.sampling import Sampler
from lanthorn.rehearsal.script import FightScript, HouseRules
from lanthorn.rules.actor import Actor
from lanthorn.rules.fight import order
from lanthorn.rules.fight.attack import AttackRoll, PendingAttack
from lanthorn.rules.fight.combat import DefendedCombat, OpposedCombat
from lanthorn.rules.fight.weapons import is_lethal, skill_value
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.rules.harm.steps import Injured
from lanthorn.rules.seventh.automatic import volley_size

MAX_ROUNDS = 30

Winner = Literal["party", "opponents", "neither"]
Choose = Callable[[list[str]], str]
"""Picks a target from the foes who are standing."""

_WITH_HIT_POINTS = (
    _("A gun fires one shot a turn, or one volley if it is automatic. Nobody dives for cover."),
    _("Whoever is attacked hand to hand dodges or fights back, whichever they are better at."),
)
_WITH_WOUNDS = (_("Whoever is attacked uses the better of Dodge and Toughness. Nobody has cover from a gun."),)


@dataclass(frozen=True)
class FightResult:
    winner: Winner
    rounds: int
    party: list[Actor]
    opponents: list[Actor]
    badly_hurt: set[str]


def tactics(rules: HouseRules) -> list[str]:
    return [
        _("Everyone starts within reach and base range, with no gun drawn and nobody surprised."),
        _("Each picks a foe at random and attacks with their best weapon until that foe is down."),
        _("An empty or jammed gun gives way to the next best weapon. Whoever has fallen gets up on their turn."),
        *(_WITH_WOUNDS if rules.wounds else _WITH_HIT_POINTS),
        _("Nobody flees, spends Luck, casts a spell, gives First Aid or strikes somebody who is down."),
        plural(
            "It ends when one side is down, or undecided after {count} round.",
            "It ends when one side is down, or undecided after {count} rounds.",
            MAX_ROUNDS,
        ),
    ]


class FightSimulation:
    def __init__(self, script: FightScript, dice: Dice, choose: Choose) -> None:
        everyone = [each.but(id=str(place)) for place, each in enumerate((*script.party, *script.opponents))]
        self._start = start = {each.id: each for each in everyone}
        self._party, self._opponents = list(start)[: len(script.party)], list(start)[len(script.party) :]
        self._foes = dict.fromkeys(self._party, self._opponents) | dict.fromkeys(self._opponents, self._party)
        self._combat = DefendedCombat() if script.rules.wounds else OpposedCombat()
        self._sampler, self._choose = Sampler(script.rules.grading, dice, {}), choose
        self._cast, self._targets = self._sampler.cast, dict[str, str | None]()
        # No blow changes these, so they are worked out once for all the fights.
        self._plan = cache(lambda who, guns, target: _best_attack(start[who].but(guns=guns), target))
        self._precedence = cache(lambda who, fighter: order.precedence(start[who].sheet, fighter))

    def fight(self) -> FightResult:
        self._cast |= self._start
        self._targets.clear()
        self._sampler.facts.clear()
        rounds = 0
        while self._winner() == "neither" and rounds < MAX_ROUNDS:
            self._play_round()
            rounds += 1
        party, opponents = ([self._cast[each] for each in side] for side in (self._party, self._opponents))
        hurt = {each.actor for each in self._sampler.facts if isinstance(each, Injured) and each.badly}
        return FightResult(self._winner(), rounds, party, opponents, hurt)

    def _winner(self) -> Winner:
        if not self._standing(self._party):
            return "opponents"
        return "neither" if self._standing(self._opponents) else "party"

    def _play_round(self) -> None:
        waiting = sorted(self._standing(self._cast), key=self._place)
        while waiting:
            actor = self._cast[waiting.pop()]
            if not (turns := order.turns_left(actor.sheet, actor.fighter)):
                continue
            if (target := self._target_of(actor.id)) is None:
                return
            self._act(actor, target)
            if turns > 1:
                insort(waiting, actor.id, key=self._place)
        for actor in list(self._cast.values()):
            self._cast[actor.id] = actor = actor.but(fighter=order.in_next_round(actor.sheet, actor.fighter))
            if "dying" in actor.sheet.conditions:
                self._sampler.play(self._combat.dying_round(actor))

    def _place(self, actor: str) -> tuple[object, int]:
        return self._precedence(actor, self._cast[actor].fighter), -int(actor)

    def _target_of(self, actor: str) -> str | None:
        target = self._targets.get(actor)
        if target is None or is_down(self._cast[target].sheet):
            foes = self._standing(self._foes[actor])
            target = self._targets[actor] = self._choose(foes) if foes else None
        return target

    def _act(self, actor: Actor, target: str) -> None:
        sheet = actor.sheet.without_conditions("prone") if "prone" in actor.sheet.conditions else actor.sheet
        self._cast[actor.id] = actor.but(sheet=sheet, fighter=order.after_acting(actor.fighter))
        self._sampler.play(self._combat.attack(self._cast, self._plan(actor.id, actor.guns, target)))

    def _standing(self, side: Iterable[str]) -> list[str]:
        return [each for each in side if not is_down(self._cast[each].sheet)]


def _best_attack(actor: Actor, target: str) -> PendingAttack:
    weapon = actor.guns.best_weapon(actor.sheet)
    roll = AttackRoll(target, volley_size(skill_value(actor.sheet, weapon.skill)) if weapon.automatic else 1)
    return PendingAttack(actor.id, weapon, (roll,), lethal=is_lethal(weapon), automatic=weapon.automatic)
