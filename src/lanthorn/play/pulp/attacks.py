"""What Pulp adds to an attack: a second weapon, and Luck for a further attack, a harder blow or no mishap."""

import re
from collections.abc import Iterable, Iterator

from lanthorn.language import _, term
from lanthorn.play.acting import is_in_keepers_hands, require_ready
from lanthorn.play.checks import CheckResult, FollowsRolls
from lanthorn.play.checks.check import OffersLuck
from lanthorn.play.checks.reminders import KeeperReminder
from lanthorn.play.fight.attacks import Attack, require_lawful, strike
from lanthorn.play.fight.driver import TriggerStakes
from lanthorn.play.fight.events import called
from lanthorn.play.fight.ground import FightGround, are_apart
from lanthorn.play.fight.guns import weapon_named
from lanthorn.play.fight.outcomes import deal
from lanthorn.play.fight.pending import AttackPrompt, VariesAttacks, parties, underway
from lanthorn.play.fight.rounds import move_on
from lanthorn.play.fight.state import Fight, fighters_in_order, guns_of
from lanthorn.play.prompts import Answer, Happening, Option, Prompt, Question
from lanthorn.play.pulp.spending import (
    can_use,
    exertion_of,
    is_hidden_from_player,
    keep,
    luck_of,
    pay,
    priced,
    spend_option,
)
from lanthorn.refusal import Refusal
from lanthorn.rules.fight.attack import PendingAttack, RollDamage
from lanthorn.rules.fight.fighter import Fighter
from lanthorn.rules.fight.weapons import is_lethal, kind_of
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.rules.luck import Purchase
from lanthorn.rules.pulp.luck import ANOTHER_ATTACK, NO_MISHAP, TALENT_PRICE
from lanthorn.rules.sheet import Weapon
from lanthorn.rules.skills import family
from lanthorn.table import Character, Choice, ChoiceField, Feature, Field, ReferenceTopic, Seat, Table, Transaction

_HEAVY, _RAPID = "Heavy Hitter", "Rapid Attack"  # plain: terms
_DIE = re.compile(r"[Dd][0-9]+")
_MOST_TARGETS = 6


def _partners(character: Character, weapon: Weapon) -> list[Weapon]:
    """What can be held in the other hand: two guns or two melee weapons, and fists are no weapon."""
    arms = [each for each in character.sheet.weapons if is_lethal(each) and kind_of(each) == kind_of(weapon)]
    return [each for each in arms if each != weapon] if weapon in arms and kind_of(weapon) != "thrown" else []


class FurtherAttackOffer(Prompt, tag="further-attack"):
    """The other hand's attack, or one for Luck. The round waits for it."""

    first: PendingAttack
    weapon: str
    round: int
    cost: int = 0

    fleeting = True

    def targets(self, table: Table) -> list[Character]:
        """The first target, and then others of their side who are within reach."""
        attacker, victim = table.find(Character, self.character), table.get(Character, self.first.target)
        standing = [each for each in fighters_in_order(table) if each.id != self.character and not is_down(each.sheet)]
        side = [each for each in standing if victim and each.is_investigator == victim.is_investigator]
        known = [each for each in side if each.is_seen or not attacker.player]
        if kind_of(self.first.weapon) == "melee":
            known = [each for each in known if each == victim or not are_apart(table, attacker, each)]
        return sorted(known, key=lambda each: each != victim)[:_MOST_TARGETS]

    def is_moot(self, table: Table) -> bool:
        character, fight = table.find(Character, self.character), table.get(Fight, table.group)
        if fight is None or fight.round != self.round or table.get(Fighter, character.id) is None:
            return True
        unable = is_down(character.sheet) or is_in_keepers_hands(table, character)
        jammed = guns_of(table, character).gun(self.weapon).jammed
        return unable or jammed or self.cost > luck_of(table, character) or not self.targets(table)

    def asked_of(self, table: Table, seats: Iterable[Seat]) -> list[Seat]:
        """Nobody, until it is known how the first attack went."""
        waits = any(attack.attacker == self.character for _holder, attack in underway(table))
        return [] if waits else super().asked_of(table, seats)

    def comes_before(self, table: Table, happening: Happening, character: str | None) -> bool:
        return happening == "round"

    def question(self, table: Table) -> Question:
        options = []
        for place, target in enumerate(self.targets(table)):
            label = _("Attack {name}", name=target.name)
            options.append(
                Option(target.id, priced(self.cost, label) if self.cost else label, rolls=True, rare=place > 0)
            )
        name = table.find(Character, self.character).name
        title = _("{name} can attack again", name=name) if self.cost else _("{name}’s second weapon", name=name)
        return Question(title, (*options, Option("stand", _("Hold back"))), term(self.weapon))

    def answer(self, tx: Transaction, answer: Answer) -> None:
        if answer.option == "stand":
            return
        attacker = tx.find(Character, self.character)
        require_ready(tx, attacker)
        yards = self.first.situation.yards if answer.option == self.first.target else None
        attack = Attack(answer.option, self.weapon, attacker.id, yards=yards, secrecy=self.first.secrecy)
        attack = attack.but(moving=self.first.situation.moving)
        planned = attack.planned(tx, tx.seat)
        planned = planned.but(situation=planned.situation.but(two_weapons=self.first.situation.two_weapons))
        require_lawful(tx, planned, attacker, [tx.find(Character, planned.target)])
        for ground in tx.rules.each(FightGround):
            ground.require_reach(tx, planned)
        if self.cost:
            what = term(_RAPID) if _RAPID in attacker.sheet.pulp.talents else _("A second attack")
            pay(tx, tx.find(Character, attacker.id), self.cost, what, self.first.secrecy)
            keep(tx, exertion_of(tx, attacker).but(attacked_again=True))
        strike(tx, planned)


class HeavyHitOffer(AttackPrompt, tag="heavy-hit"):
    hits: int
    extreme_hits: int

    def question(self, table: Table) -> Question:
        attacker, target = parties(table, self.attack)
        options = [Option("roll", _("Roll damage"), rolls=True)]
        if can_use(table, attacker, _HEAVY, TALENT_PRICE):
            options.append(spend_option("luck", TALENT_PRICE, term(_HEAVY), self._harder.damage, rolls=True))
        title = _("Roll damage to {name}", name=called(target))
        return Question(title, tuple(options), self.attack.weapon.damage)

    @property
    def _harder(self) -> Weapon:
        weapon = self.attack.weapon
        return weapon.but(damage=f"1{_DIE.findall(weapon.damage)[0]}+{weapon.damage}")

    def answer(self, tx: Transaction, answer: Answer) -> None:
        attack = self.attack
        if answer.option == "luck":
            pay(tx, parties(tx, attack)[0], TALENT_PRICE, term(_HEAVY), attack.secrecy)
            attack = attack.but(weapon=self._harder)
        deal(tx, RollDamage(attack, self.hits, self.extreme_hits))
        move_on(tx)

    def cancel(self, tx: Transaction) -> None:
        if not self.is_moot(tx):
            self.answer(tx, Answer(self.id, "roll"))


class PulpAttacks(Feature, VariesAttacks, OffersLuck, FollowsRolls):
    def fields(self, character: Character, weapon: Weapon) -> Iterator[Field]:
        if partners := _partners(character, weapon):
            choices = (Choice("", _("None")), *(Choice(each.name, term(each.name)) for each in partners))
            hint = _("It attacks too. Both take a penalty die, and fumble more often.")
            yield ChoiceField("second", _("Second weapon"), choices, hint=hint)

    def declared(self, tx: Transaction, attack: PendingAttack, second: str) -> None:
        attacker, fight = parties(tx, attack)[0], tx.get(Fight, tx.group)
        for earlier in tx.here(FurtherAttackOffer):
            if earlier.cost:  # The moment has passed.
                tx.remove(earlier)
        if fight is None:
            return
        offer = FurtherAttackOffer(tx.new_id("further"), attacker.id, attack, attack.weapon.name, fight.round)
        rapid = _RAPID in attacker.sheet.pulp.talents and kind_of(attack.weapon) == "melee"
        if second:
            other = weapon_named(attacker, second)
            if other not in _partners(attacker, attack.weapon):
                raise Refusal(_("That takes two guns, or two melee weapons."), "bad-input")
            tx.put(offer.but(weapon=other.name))
        elif (rapid or attacker.sheet.pulp.rank == "villain") and not (
            exertion_of(tx, attacker).attacked_again or attack.goal
        ):
            tx.put(offer.but(cost=ANOTHER_ATTACK))

    def holds_damage(self, tx: Transaction, damage: RollDamage) -> bool:
        attack, attacker = damage.attack, parties(tx, damage.attack)[0]
        applies = kind_of(attack.weapon) == "melee" and _DIE.search(attack.weapon.damage) is not None
        if not (applies and can_use(tx, attacker, _HEAVY, TALENT_PRICE)) or is_hidden_from_player(
            attacker, attack.secrecy
        ):
            return False
        tx.put(HeavyHitOffer(tx.new_id("damage"), attacker.id, attack, damage.hits, damage.extreme_hits))
        return True

    def lets_spend(self, character: Character) -> bool:
        return character.sheet.pulp.spends_luck

    def purchases(self, result: CheckResult) -> Iterable[Purchase]:
        """The roll is lowered to just under the gun's number, so that it no longer jams."""
        outcome, stakes = result.outcome, result.check.stakes
        plain = outcome.but(level="failure") if outcome.level == "fumble" else outcome
        if isinstance(stakes, TriggerStakes) and stakes.is_final(outcome):
            yield Purchase(NO_MISHAP, plain.but(roll=(stakes.attack.weapon.malfunction or 1) - 1), _("No malfunction"))
        elif outcome.level == "fumble" and family(result.check.trait) == "Fighting":  # plain: a term
            yield Purchase(NO_MISHAP, plain, _("No fumble"))

    def after_roll(self, tx: Transaction, result: CheckResult) -> None:
        """A fumble that has been bought off is owed no punishment."""
        if result.bought and not result.passed and (character := tx.get(Character, result.check.character)):
            owed = (character.name, result.check.trait, "punishment")
            reminders = [each for each in tx.all(KeeperReminder) if (each.name, each.trait, each.debt) == owed]
            tx.remove(reminders[-1] if reminders else None)

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(
            _("Two weapons"),
            _(
                "Anyone can attack with two guns or two melee weapons in one round. Each attack takes a penalty die, "
                "and fumbles on 96–100, or on 90–100 when under 50 is needed."
            ),
        )
