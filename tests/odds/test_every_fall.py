"""The odds of an attack or a Sanity roll are those of playing it at a table with every fall of the dice."""

from collections import Counter
from fractions import Fraction
from functools import partial
from itertools import pairwise
from random import Random

import pytest

from lanthorn.odds import checks
from lanthorn.play.fight.attacks import Attack
from lanthorn.play.fight.pending import Surprised
from lanthorn.play.fight.rounds import StartFight
from lanthorn.play.hack.stress import Stress
from lanthorn.play.odds.feature import ReadOdds
from lanthorn.play.odds.sanity import MADNESS_LABELS
from lanthorn.play.sanity.rolls import AskSanity
from lanthorn.play.sanity.state import Bout, InsanityState
from lanthorn.play.steps import TableCast
from lanthorn.refusal import Refusal
from lanthorn.rules.fight.fighter import Fighter, Gun, Guns
from lanthorn.rules.grading import Grading
from lanthorn.rules.sanity.insanity import insanity_of
from lanthorn.rules.seventh.exposure import Exposure
from lanthorn.rules.sheet import Sheet, Weapon
from tests.bare_table import BareTable

HANDGUN = "Firearms (Handgun)"
PISTOL = Weapon("Pistol", HANDGUN, "3", True, (15,), 3, capacity=6, malfunction=96)
WEAPONS = (
    Weapon("Knife", "Fighting (Brawl)", "1D2+1", True),
    Weapon("Rock", "Throw", "3"),
    Weapon("Shotgun", HANDGUN, "1D2+3/1D2+1/1D2", False, (10, 20, 50), capacity=2),
    Weapon("Tommy gun", HANDGUN, "2", True, (20,), 1, True, 20, 26),
    PISTOL,
)
SKILLS = dict.fromkeys(("Dodge", "Fighting (Brawl)", "Throw", HANDGUN), 50)
PERSON = Sheet("Somebody", characteristics={"DEX": 50, "STR": 50}, skills=SKILLS, hp=6)

RUNS = list(pairwise([0, 1, 10, 25, 50, 95, 99, 100]))
"""Of d100 rolls that come to the same thing against 50."""


@pytest.fixture
def every_way(monkeypatch):
    """Gives the chances of what `read` finds after a command. A percentile roll with its extra dice is one throw."""

    def chances(bare, command, read):
        def branch(shares):
            if len(taken) == len(path):
                path.append(0)
            taken.append(shares)
            return path[len(taken) - 1]

        def throw(grading, dice, bonus=0):
            rolls = checks.rolls(grading, bonus)
            shares = [rolls.chance(range(after + 1, last + 1).__contains__) for after, last in RUNS]
            return RUNS[branch(shares)][1], ()

        def die(sides):  # No d10 here is more than the length of an insanity.
            return 1 if sides == 10 else branch([Fraction(1, sides)] * sides) + 1

        monkeypatch.setattr(Grading, "throw", throw)
        found, path = Counter(), []
        while True:
            taken = []
            outcome, share = read(bare.after(command, die)), Fraction(1)
            for shares, place in zip(taken, path, strict=True):
                share *= shares[place]
            found[outcome] += share
            while path and path[-1] == len(taken[len(path) - 1]) - 1:
                path.pop()
            if not path:
                return found
            path[-1] += 1

    return chances


def shown(bare, command):
    odds = ReadOdds(command).answer(bare.table, bare.keeper, None).odds
    return odds and {bar.label: bar.chance for bar in odds.charts[0].bars}


def duel(game, weapon):
    bare = BareTable(game, 0)
    attacker, target = bare.bring([PERSON.but(weapons=(weapon,)), PERSON], "npc")
    bare.do(StartFight((attacker.id, target.id), party=False))
    return bare, attacker, target, Attack(target.id, weapon.name, attacker.id, overrule=True)


def assert_the_same_chances(every_way, bare, attack):
    def fate(table):
        target = TableCast(table)[attack.target]
        conditions = set(target.sheet.conditions)
        return (
            target.sheet.hp < 6 or target.bruises > 0,
            bool(conditions & {"major wound", "dying", "dead"}),
            "dead" in conditions,
        )

    fates = every_way(bare, attack, fate)
    played = [round(float(sum(share for each, share in fates.items() if each[place])), 4) for place in range(3)]
    assert list(shown(bare, attack).values()) == played, attack
    return played


@pytest.mark.parametrize(("preset", "harm"), [("seventh", "hit-points"), ("hack", "wounds")])
def test_any_attack_has_the_odds_that_are_shown(new_game, every_way, preset, harm):
    game = new_game(preset, investigators=False, harm=harm)
    for seed in range(20):
        random, weapon = Random(seed), WEAPONS[seed % len(WEAPONS)]
        bare, attacker, target, attack = duel(game, weapon)
        stance = random.choice(["usual", "dodge", "fight back", "none"])
        bare.put(Fighter(target.id, stance=stance, cover=random.random() < 0.3, responses=random.randint(0, 1)))
        bare.put(Fighter(attacker.id, aiming=random.random() < 0.3, ruling=random.choice([0, 0, -1, 1])))
        bare.put(InsanityState(attacker.id, facing_phobia=random.random() < 0.5))
        bare.put(Guns(attacker.id, {weapon.name: Gun(random.choice([0, 5, 16]))}))
        bare.write(target, armour=random.randint(0, 1), conditions=random.choice([(), (), ("prone",)]))
        if random.random() < 0.3:
            bare.put(Surprised(target.id, random.choice(["off guard", "unaware"])))
        shots, bullets = random.randint(1, min(2, weapon.shots)), random.choice([4, 7]) if weapon.automatic else None
        attack = attack.but(shots=shots, bullets=bullets, yards=random.choice([None, 2, 18]))
        assert_the_same_chances(every_way, bare, attack)


def test_the_odds_count_the_dive_of_an_npc_who_is_set_to_dive(new_game, every_way):
    bare, _, target, attack = duel(new_game(investigators=False), PISTOL)
    bare.put(Fighter(target.id, stance="dodge"))
    assert assert_the_same_chances(every_way, bare, attack)[0] == 0.375
    assert ReadOdds(attack).answer(bare.table, bare.keeper, None).odds.note.startswith("If they dive")


def test_the_odds_of_three_shots_with_one_round_left_are_those_of_one(new_game, every_way):
    bare, attacker, _, attack = duel(new_game(investigators=False), PISTOL)
    bare.put(Guns(attacker.id, {PISTOL.name: Gun(spent=5)}))
    assert assert_the_same_chances(every_way, bare, attack.but(shots=3))[0] == 0.25


def test_a_jammed_gun_has_no_odds(new_game):
    bare, attacker, _, attack = duel(new_game(investigators=False), PISTOL)
    bare.put(Guns(attacker.id, {PISTOL.name: Gun(jammed=True)}))
    assert shown(bare, attack) is None
    with pytest.raises(Refusal, match="jammed"):
        bare.do(attack.but(overrule=False))


def madness_of(character, earlier_insanity, earlier_bout, table):
    insanity = insanity_of(TableCast(table)[character].sheet)
    if insanity != earlier_insanity:
        return MADNESS_LABELS[insanity]
    return MADNESS_LABELS[None if table.find(InsanityState, character).bout == earlier_bout else "bout"]


@pytest.mark.parametrize("preset", ["seventh", "hack"])
def test_any_sanity_roll_has_the_odds_that_are_shown(new_game, every_way, preset):
    game = new_game(preset, investigators=False, hardening=True)
    for seed in range(12):
        random, bare = Random(seed), BareTable(game, 0)
        (character,) = bare.bring([PERSON], "npc")
        insanity, bout = random.choice(
            [((), None)] * 3 + [(("temporary insanity",), each) for each in (None, Bout("public"))]
        )
        bare.write(character, san=50, skills={"Cthulhu Mythos": random.choice([0, 4])}, conditions=insanity)
        bare.put(InsanityState(character.id, bout, facing_phobia=seed % 2 == 0, sceptic=random.random() < 0.5))
        bare.put(Exposure(character.id, 50, random.choice([0, 4]), {"Ghoul": 2}, random.random() < 0.2))
        bare.put(Stress(character.id, random.choice([(), (2,), (4,)])))
        loss, creature = random.choice(["0/1D4", "1/1D3+3"]), random.choice(["", "Ghoul"])
        command = AskSanity(loss, (character.id,), mythos=random.random() < 0.7, creature=creature)

        madness = partial(madness_of, character.id, insanity_of(bare.now(character).sheet), bout)
        played = every_way(bare, command.but(secrecy="secret"), madness)
        assert shown(bare, command) == {each: round(float(share), 4) for each, share in played.items()}, seed
