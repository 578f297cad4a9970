"""The same dice, thrown at a table and then in a rehearsal, leave the same sheets."""

from random import Random

import pytest

from lanthorn.play.characters.details import SetCondition
from lanthorn.play.clock import PassTime
from lanthorn.play.fight.attacks import Attack
from lanthorn.play.fight.guns import loaded
from lanthorn.play.fight.pending import AttackPrompt
from lanthorn.play.fight.rounds import StartFight
from lanthorn.play.fight.state import Fight, guns_of, whose_turn
from lanthorn.play.hack.stress import Stress
from lanthorn.play.module.live_actions import ChargeSanity
from lanthorn.play.prompts import Answer, Prompt
from lanthorn.play.sanity.bouts import BoutPrompt
from lanthorn.play.sanity.rolls import AskSanity
from lanthorn.play.sanity.state import InsanityState
from lanthorn.rehearsal.fight import FightSimulation
from lanthorn.rehearsal.sanity import go_through
from lanthorn.rehearsal.script import FightScript, ModuleSanityRoll
from lanthorn.rules.fight.fighter import Fighter, Gun, Guns
from lanthorn.rules.fight.weapons import WEAPONS, best_melee_weapon, skill_value
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.rules.ready_made import READY_MADE
from lanthorn.rules.seventh.automatic import volley_size
from lanthorn.rules.sheet import Sheet, Weapon
from tests.bare_table import BareTable

TABLES = [
    ("basic", {}),
    ("seventh", {"hardening": True}),
    ("seventh", {"extra_dice": "whole", "ranges": "basic"}),
    ("pulp", {}),
    ("hack", {}),
    ("hack", {"harm": "wounds"}),
]


SKILLS = ("Dodge", "Fighting (Brawl)", "Throw", *{each.skill: None for each in WEAPONS})


def pulp_traits(sheet, random, role):
    if sheet.layout != "pulp":
        return sheet.pulp
    rank = random.choice(["ordinary", "mook", "villain", "monster"]) if role == "npc" else "hero"
    talents = ("Endurance", "Nimble", "Beady Eye", "Quick Draw", "Tough Guy", "Heavy Hitter", "Rapid Attack")
    return sheet.pulp.but(rank=rank, talents=tuple(random.sample(talents, 3)))


def enter(bare, random, role):
    """Somebody made at random, in any state that a table can leave them in."""
    (character,) = bare.bring([random.choice(READY_MADE).but(weapons=())], role)
    sheet = character.sheet
    weapons = tuple(
        each.but(
            malfunction=each.malfunction and random.choice([75, 100]), capacity=each.capacity and random.randint(1, 9)
        )
        for each in random.sample(WEAPONS, random.randint(0, 2))
    )
    lacking = random.choice([(), (), ("CON", "Fortitude"), ("STR",)])
    bare.write(
        character,
        weapons=weapons,
        skills={each: random.randint(25, 80) for each in SKILLS},
        characteristics={name: value for name, value in sheet.characteristics.items() if name not in lacking},
        max_hp=sheet.hp,
        armour=random.choice([0, 0, 1]),
        attacks=random.choice([1, 1, 1, 2]),
        build=random.choice([None, None, -2, 4]),
        pulp=pulp_traits(sheet, random, role),
    )
    bare.put(InsanityState(character.id, facing_phobia=random.random() < 0.3))
    bare.put(Guns(character.id, {each.name: Gun(random.randint(0, 3), random.random() < 0.2) for each in weapons}))
    stance = random.choice(["usual", "usual", "dodge", "fight back", "none"]) if role == "npc" else "usual"
    bare.put(Fighter(character.id, stance=stance, cover=random.random() < 0.2, owed=random.choice([0, 0, 1])))
    return character


@pytest.fixture(params=TABLES, ids=str)
def evenings(request, new_game):
    preset, settings = request.param
    game = new_game(preset, investigators=False, luck_spending=False, **settings)
    return lambda many: (BareTable(game, seed) for seed in range(many))


def attack_by_the_tactics(bare, attacker, target):
    table, sheet = bare.table, attacker.sheet
    weapon = guns_of(table, attacker).best_weapon(sheet)
    volley = weapon.automatic and min(volley_size(skill_value(sheet, weapon.skill)), loaded(table, attacker, weapon))
    if "prone" in sheet.conditions:
        bare.do(SetCondition("prone", False, attacker.id))
    bare.do(Attack(target.id, character=attacker.id, bullets=volley or None))
    for prompt in (each for each in bare.table.all(Prompt) if isinstance(each, AttackPrompt)):
        options, sheet = prompt.question(bare.table).options, bare.now(target).sheet
        fights = skill_value(sheet, best_melee_weapon(sheet).skill) >= skill_value(sheet, "Dodge")
        wanted = ("Stay put", "Fight back") if fights else ("Stay put",)
        bare.do(Answer(prompt.id, next((each for each in options if each.label in wanted), options[0]).id))


def fight_it_out(bare, party, opponents):
    """Everyone goes for the first foe who stands. Gives the round of the last blow."""
    while all(standing := [[c for c in side if not is_down(bare.now(c).sheet)] for side in (party, opponents)]):
        attacker, last_round = whose_turn(bare.table), bare.table.find(Fight).round
        attack_by_the_tactics(bare, attacker, standing[attacker.is_investigator][0])
    return last_round


def assert_the_same_fight(bare, party, opponents):
    bare.do(StartFight(tuple(each.id for each in opponents)))
    script = FightScript(bare.rules, 0, bare.roles(party), bare.roles(opponents))
    rounds = fight_it_out(bare, party, opponents)

    result = FightSimulation(script, bare.same_dice(), lambda foes: foes[0]).fight()

    assert not bare.has_dice_left
    assert result.rounds == rounds
    for played, rehearsed in zip(bare.roles(party + opponents), result.party + result.opponents, strict=True):
        assert (rehearsed.sheet, rehearsed.guns, rehearsed.bruises) == (played.sheet, played.guns, played.bruises)


def test_a_fight_between_any_two_sides_leaves_the_same_sheets(evenings):
    for seed, bare in enumerate(evenings(10)):
        random = Random(seed)
        party, opponents = (
            [enter(bare, random, role) for _ in range(random.randint(1, 3))] for role in ("investigator", "npc")
        )
        assert_the_same_fight(bare, party, opponents)


def duel(game, faces, investigator, opponent, *records):
    """Both sheets after a fight with just these dice, which is the same at the table and in a rehearsal."""
    bare = BareTable(game, 0, faces)
    party, opponents = bare.bring([investigator], "investigator"), bare.bring([opponent], "npc")
    for record in records:
        bare.put(record.but(id=party[0].id))
    assert_the_same_fight(bare, party, opponents)
    assert not bare.faces
    return bare.now(party[0]).sheet, bare.now(opponents[0]).sheet


def test_an_investigator_with_no_con_rolls_an_ordinary_one_to_stay_conscious(new_game):
    gun = Weapon("Gun", "Firearms (Handgun)", "5")
    thug = Sheet("Thug", characteristics={"DEX": 50}, skills={gun.skill: 50}, hp=10, weapons=(gun,))
    ida, _ = duel(new_game(investigators=False, luck_spending=False), [40, 51], Sheet("Ida", hp=10), thug)
    assert (ida.hp, "unconscious" in ida.conditions) == (5, True)


def test_throwing_while_facing_a_phobia_takes_a_penalty_die(new_game):
    rock = Weapon("Rock", "Throw", "20")
    ida = Sheet("Ida", characteristics={"DEX": 50}, skills={"Throw": 50}, hp=10, weapons=(rock,))
    game, phobia = new_game(investigators=False, luck_spending=False), InsanityState("", facing_phobia=True)
    _, rat = duel(game, [30, 40, 90], ida, Sheet("Rat", hp=2), phobia)
    assert "dead" in rat.conditions


SANITY_ROLLS = (
    ModuleSanityRoll("0/1D3", "The body"),
    ModuleSanityRoll("1/1D8", "The cellar", creature="Ghoul"),
    ModuleSanityRoll("1D4/1D4", "The book", unavoidable=True),
    ModuleSanityRoll("1/1D8", "The cellar again", creature="Ghoul", new_day=True),
    ModuleSanityRoll("1D3/1D10", "The pit"),
    ModuleSanityRoll("1D6/2D10", "The god", creature="God", new_day=True),
)


def live_through(bare, character):
    for sanity_roll in SANITY_ROLLS:
        if bare.now(character).is_lost:
            return
        if sanity_roll.new_day:
            bare.do(PassTime(1, "day"))
        if sanity_roll.unavoidable:
            bare.do(ChargeSanity("1D4", (character.id,)))
        else:
            bare.do(
                AskSanity(
                    sanity_roll.loss, (character.id,), mythos=bool(sanity_roll.creature), creature=sanity_roll.creature
                )
            )
        for bout in (each for each in bare.table.all(Prompt) if isinstance(each, BoutPrompt)):
            bare.do(Answer(bout.id, "end"))


def test_sanity_rolls_leave_the_same_sheets(evenings):
    for place, bare in enumerate(evenings(30)):
        sheet = READY_MADE[place % len(READY_MADE)]
        (character,) = bare.bring([sheet], "investigator")
        if place % 7 == 0:
            character = character.but(sheet=character.sheet.but(characteristics={}))
        sheet = character.sheet.but(san=(15, 45, 75)[place % 3], skills={"Cthulhu Mythos": (0, 12, 22, 24)[place % 4]})
        character = character.but(sheet=sheet)
        bare.put(character)
        bare.put(InsanityState(character.id, sceptic=place % 5 == 0, mythos_insanities=place % 2))
        bare.put(Stress(character.id, (2, 4)[: place % 3]))
        (role,) = bare.roles([character])
        live_through(bare, character)

        mind = go_through(role, SANITY_ROLLS, bare.rules, bare.same_dice())

        assert not bare.has_dice_left
        assert (mind.actor,) == bare.roles([character])
