"""Declaring an attack."""

from collections.abc import Iterable
from itertools import cycle, islice
from typing import Annotated, Literal

from msgspec import Meta

from lanthorn.language import _, plural, term
from lanthorn.play.acting import Deed
from lanthorn.play.fight.driver import play
from lanthorn.play.fight.events import PURPOSES, tell_act
from lanthorn.play.fight.ground import FightGround
from lanthorn.play.fight.guns import gun_of, loaded, weapon_named
from lanthorn.play.fight.moments import TURN
from lanthorn.play.fight.pending import Surprised, VariesAttacks, parties
from lanthorn.play.fight.reasons import OBSTACLES, terms_in_words
from lanthorn.play.fight.rounds import add_to_fight, spend_turn
from lanthorn.play.fight.state import fight_is_on, fighter_of, fighters_in_order, guns_of, turns_left
from lanthorn.play.fight.turns import FurtherDice
from lanthorn.play.steps import TableCast
from lanthorn.refusal import Refusal
from lanthorn.rules.fight.attack import AttackRoll, Goal, PendingAttack
from lanthorn.rules.fight.combat import Combat
from lanthorn.rules.fight.modifiers import Situation
from lanthorn.rules.fight.weapons import UNARMED, is_lethal, kind_of, skill_value
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.rules.seventh.automatic import volley_size
from lanthorn.rules.sheet import Weapon
from lanthorn.rules.traits import find_trait
from lanthorn.table import Character, Command, History, Query, Seat, Table, Transaction
from lanthorn.table.inputs import Amount, Id, Ids, ShortText
from lanthorn.value import Value

MAX_SHOTS = 20
MAX_BULLETS = 200


class Attack(Deed, tag="attack"):
    """Outside a fight, it begins one."""

    target: Id
    weapon: ShortText = ""
    """If empty, the best that is to hand."""
    character: Id = ""
    goal: Goal | None = None
    """Makes it a manoeuvre."""
    yards: Amount | None = None
    cover: bool = False
    moving: bool = False
    shots: Annotated[int, Meta(ge=1, le=MAX_SHOTS)] = 1
    bullets: Annotated[int, Meta(ge=0, le=MAX_BULLETS)] | None = None
    """Of automatic fire, at each target."""
    volley: Amount | None = None
    others: Annotated[tuple[Id, ...], Meta(max_length=MAX_SHOTS)] = ()
    """Further targets, for several shots or automatic fire."""
    gap: Amount = 1
    """Yards between targets, each of which wastes a bullet."""
    fumble_stops: bool = True
    bonus: FurtherDice = 0
    lethal: bool | None = None
    secrecy: Literal["public", "blind"] = "public"
    second: ShortText = ""
    """A weapon in the other hand, where the rules allow one."""

    for_players = True
    aimed_at = (TURN,)

    def decide(self, tx: Transaction) -> None:
        if self.second and not tx.rules.each(VariesAttacks):
            raise Refusal(_("These rules allow one weapon at a time."), "not-in-these-rules")
        attack = self.planned(tx, tx.seat)
        attacker = tx.find(Character, attack.attacker)
        targets = [tx.find(Character, each) for each in dict.fromkeys(roll.target for roll in attack.remaining)]
        require_lawful(tx, attack, attacker, targets)
        opening = not fight_is_on(tx)
        add_to_fight(tx, [*(tx.party() if opening else ()), attacker, *targets])
        paid = any(ground.charges_for(tx, attack) for ground in tx.rules.each(FightGround))
        with spend_turn(tx, attacker, out_of_order=opening, partly=paid):
            for feature in tx.rules.each(VariesAttacks):
                feature.declared(tx, attack, self.second)
            strike(tx, attack)

    def planned(self, table: Table, seat: Seat) -> PendingAttack:
        attacker = table.played_by(seat, self.character)
        if not self.target:
            raise Refusal(_("Choose a target."), "no-character")
        targets = [table.known_to(seat, each).id for each in dict.fromkeys((self.target, *self.others))]
        weapon, fighter = self._weapon(table, attacker), fighter_of(table, attacker)
        find_trait(attacker.sheet, weapon.skill)
        counts = table.rules.part(Combat).counts_bullets and kind_of(weapon) == "firearm"
        automatic, shots = counts and bool(self.bullets), max(self.shots, len(targets)) if counts else 1
        situation = Situation(
            self.yards,
            aimed=fighter.aiming,
            cover=self.cover,
            loading=loaded(table, attacker, weapon) == 0,
            moving=self.moving,
            shots=1 if automatic else shots,
            ruling=self.bonus + fighter.ruling,
            two_weapons=bool(self.second),
        )
        singly = (AttackRoll(each) for each in sorted(islice(cycle(targets), shots), key=targets.index))
        attack = PendingAttack(
            attacker.id,
            weapon,
            self._volleys(skill_value(attacker.sheet, weapon.skill), targets) if automatic else tuple(singly),
            situation,
            self.secrecy,
            self.goal,
            is_lethal(weapon) if self.lethal is None else self.lethal,
            automatic,
            self.fumble_stops,
            {each: surprise.how for each in targets if (surprise := table.get(Surprised, each))},
            from_the_ground=is_down(attacker.sheet),
        )
        for ground in table.rules.each(FightGround):
            attack = ground.situate(table, attack)
        return attack

    def _weapon(self, table: Table, attacker: Character) -> Weapon:
        if self.goal:
            return UNARMED
        if self.weapon.strip():
            return weapon_named(attacker, self.weapon)
        return guns_of(table, attacker).best_weapon(attacker.sheet)

    def _volleys(self, skill: int, targets: list[str]) -> tuple[AttackRoll, ...]:
        size, bullets = volley_size(skill, self.volley), self.bullets or 0
        return tuple(
            AttackRoll(target, min(size, bullets - fired), self.gap if place and not fired else 0)
            for place, target in enumerate(targets)
            for fired in range(0, bullets, size)
        )


def require_lawful(tx: Transaction, attack: PendingAttack, attacker: Character, targets: list[Character]) -> None:
    weapon, name = attack.weapon, term(attack.weapon.name)
    if attacker in targets:
        raise Refusal(_("{name} needs somebody else to attack.", name=attacker.name), "bad-input")
    for target in targets:
        if "dead" in target.sheet.conditions:
            tx.forbid(_("{name} is dead.", name=target.name))
    if gun_of(tx, attacker, weapon.name).jammed:
        tx.forbid(_("{weapon} is jammed.", weapon=name))
    if attack.automatic and not weapon.automatic:
        tx.forbid(_("{weapon} has no automatic fire.", weapon=name))
    if attack.situation.shots > weapon.shots:
        tx.forbid(
            plural(
                "{weapon} fires {count} shot a round at most.",
                "{weapon} fires {count} shots a round at most.",
                weapon.shots,
                weapon=name,
            )
        )
    left, wanted = loaded(tx, attacker, weapon), sum(each.bullets + each.wasted for each in attack.remaining)
    if left is not None and wanted > max(1, left):  # One round can be loaded and fired in the same turn.
        tx.forbid(_too_few_bullets(name, wanted, left))
    if obstacle := attack.terms(TableCast(tx)).impossible:
        tx.forbid(OBSTACLES[obstacle])


def strike(tx: Transaction, attack: PendingAttack) -> None:
    """Make an attack that has been allowed and paid for."""
    means = PURPOSES[attack.goal] if attack.goal else term(attack.weapon.name)
    tell_act(tx, "attempt" if attack.goal else "attack", *parties(tx, attack), means)
    for roll in attack.remaining:
        tx.remove(tx.get(Surprised, roll.target))
    play(tx, tx.rules.part(Combat).attack(TableCast(tx), attack), attack.secrecy)


def _too_few_bullets(weapon: str, wanted: int, left: int) -> str:
    if left:
        return plural(
            "That takes {count} bullet, and {weapon} has {left} left.",
            "That takes {count} bullets, and {weapon} has {left} left.",
            wanted,
            weapon=weapon,
            left=left,
        )
    return plural(
        "That takes {count} bullet, and {weapon} has none left.",
        "That takes {count} bullets, and {weapon} has none left.",
        wanted,
        weapon=weapon,
    )


class AttackTogether(Command, tag="attack-together"):
    """Several NPCs use all their turns, by default with their best weapons, spread evenly over the targets."""

    characters: Ids
    targets: Ids = ()
    """If empty, every investigator who is in the fight and on their feet."""
    like: Attack | None = None
    """One NPC's attack, whose weapon and options are used by all who are armed as it is."""

    aimed_at = (TURN,)

    def decide(self, tx: Transaction) -> None:
        attackers = [tx.find(Character, each) for each in dict.fromkeys(self.characters)]
        present = fighters_in_order(tx) if fight_is_on(tx) else tx.party()
        targets = self.targets or [each.id for each in present if each.is_investigator and not is_down(each.sheet)]
        attacks = [each.id for each in attackers for _ in range(turns_left(tx, each))]
        if not attacks or not _living(tx, targets):
            raise Refusal(
                _("Choose whom they attack.") if attacks else _("None of them has a turn left."), "no-character"
            )
        add_to_fight(tx, [*present, *attackers])
        for place, attacker in enumerate(attacks):
            living = _living(tx, targets)
            if living and turns_left(tx, tx.find(Character, attacker)):
                attack = self._pattern(tx, tx.find(Character, attacker))
                attack.but(target=living[place % len(living)], character=attacker).decide(tx)

    def _pattern(self, table: Table, attacker: Character) -> Attack:
        model = table.get(Character, self.like.character) if self.like else None
        alike = model is not None and model.sheet.weapons == attacker.sheet.weapons
        jammed = self.like is not None and gun_of(table, attacker, self.like.weapon).jammed
        return self.like.but(others=()) if self.like and alike and not jammed else Attack("")


def _living(table: Table, characters: Iterable[str]) -> list[str]:
    return [each for each in characters if "dead" not in table.find(Character, each).sheet.conditions]


class AttackPreview(Value):
    targets: dict[str, str]
    """For each fighter, the dice that an attack on them would have, and why."""


class PreviewAttack(Query, tag="weigh-attack"):
    attack: Attack

    for_players = True

    def answer(self, table: Table, seat: Seat, history: History) -> AttackPreview:
        attacks = [self.attack.but(target=each.id, others=()) for each in fighters_in_order(table, seat)]
        cast = TableCast(table)
        return AttackPreview({each.target: terms_in_words(each.planned(table, seat).terms(cast)) for each in attacks})
