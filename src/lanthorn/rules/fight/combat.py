"""The two ways of fighting, and where each begins an attack or ends a round."""

from abc import ABC, abstractmethod

from lanthorn.rules.actor import Actor
from lanthorn.rules.fight.attack import PendingAttack
from lanthorn.rules.fight.melee import BeginMeleeAttack
from lanthorn.rules.fight.shooting import TakeAim
from lanthorn.rules.fight.weapons import kind_of
from lanthorn.rules.hack.defence import BeginDefendedAttack
from lanthorn.rules.harm.steps import dying_round
from lanthorn.rules.steps import Cast, Next


class Combat(ABC):
    counts_bullets: bool
    """Whether several shots and automatic fire mean anything, or one attack is one harm."""

    @abstractmethod
    def attack(self, cast: Cast, attack: PendingAttack) -> Next: ...

    @abstractmethod
    def dying_round(self, actor: Actor) -> Next:
        """What the end of a round brings to somebody who is dying."""


class OpposedCombat(Combat):
    """The 7th edition's, wherever harm is counted in hit points."""

    counts_bullets = True

    def attack(self, cast: Cast, attack: PendingAttack) -> Next:
        return *attack.declared(cast), TakeAim(attack) if kind_of(attack.weapon) == "firearm" else BeginMeleeAttack(
            attack
        )

    def dying_round(self, actor: Actor) -> Next:
        return dying_round(actor)


class DefendedCombat(Combat):
    """The Hack's optional rules."""

    counts_bullets = False

    def attack(self, cast: Cast, attack: PendingAttack) -> Next:
        return *attack.declared(cast), BeginDefendedAttack(attack)

    def dying_round(self, actor: Actor) -> Next:
        return ()  # Whether they live is the Keeper's to say.
