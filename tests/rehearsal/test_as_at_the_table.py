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
from lanthorn.play.mind.bouts import InBout
from lanthorn.play.mind.horrors import AskSanity
from lanthorn.play.mind.wits import Wits
from lanthorn.play.module.calls import ChargeSanity
from lanthorn.play.prompts import Answer, Prompt
from lanthorn.rehearsal.fight import Arena
from lanthorn.rehearsal.minds import go_through
from lanthorn.rehearsal.script import FightScript, Fright
from lanthorn.rules.fight.fighter import Fighter, Gun, Guns
from lanthorn.rules.fight.weapons import WEAPONS, best_melee_weapon, skill_value
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.rules.ready_made import READY_MADE
from lanthorn.rules.seventh.automatic import volley_size
from lanthorn.rules.sheet import Sheet, Weapon
from tests.evening import Evening

TABLES = [
    ("basic", {}),
    ("seventh", {"hardening": True}),
    ("seventh", {"extra_dice": "whole", "ranges": "basic"}),
    ("hack", {}),
    ("hack", {"harm": "wounds"}),
]


SKILLS = ("Dodge", "Fighting (Brawl)", "Throw", *{each.skill: None for each in WEAPONS})


def enter(evening, random, role):
    """Somebody made at random, in any state that a table can leave them in."""
    (character,) = evening.bring([random.choice(READY_MADE).but(weapons=())], role)
    sheet = character.sheet
    weapons = tuple(
        each.but(
            malfunction=each.malfunction and random.choice([75, 100]), capacity=each.capacity and random.randint(1, 9)
        )
        for each in random.sample(WEAPONS, random.randint(0, 2))
    )
    lacking = random.choice([(), (), ("CON", "Fortitude"), ("STR",)])
    evening.write(
        character,
        weapons=weapons,
        skills={each: random.randint(25, 80) for each in SKILLS},
        characteristics={name: value for name, value in sheet.characteristics.items() if name not in lacking},
        max_hp=sheet.hp,
        armour=random.choice([0, 0, 1]),
        attacks=random.choice([1, 1, 1, 2]),
        build=random.choice([None, None, -2, 4]),
    )
    evening.put(Wits(character.id, facing_phobia=random.random() < 0.3))
    evening.put(Guns(character.id, {each.name: Gun(random.randint(0, 3), random.random() < 0.2) for each in weapons}))
    stance = random.choice(["usual", "usual", "dodge", "fight back", "none"]) if role == "npc" else "usual"
    evening.put(Fighter(character.id, stance=stance, cover=random.random() < 0.2, owed=random.choice([0, 0, 1])))
    return character


@pytest.fixture(params=TABLES, ids=str)
def evenings(request, new_game):
    preset, settings = request.param
    game = new_game(preset, investigators=False, luck_spending=False, **settings)
    return lambda many: (Evening(game, seed) for seed in range(many))


def attack_by_the_tactics(evening, attacker, target):
    table, sheet = evening.table, attacker.sheet
    weapon = guns_of(table, attacker).best_weapon(sheet)
    volley = weapon.automatic and min(volley_size(skill_value(sheet, weapon.skill)), loaded(table, attacker, weapon))
    if "prone" in sheet.conditions:
        evening.do(SetCondition("prone", False, attacker.id))
    evening.do(Attack(target.id, character=attacker.id, bullets=volley or None))
    for prompt in (each for each in evening.table.all(Prompt) if isinstance(each, AttackPrompt)):
        options, sheet = prompt.question(evening.table).options, evening.now(target).sheet
        fights = skill_value(sheet, best_melee_weapon(sheet).skill) >= skill_value(sheet, "Dodge")
        wanted = ("Stay put", "Fight back") if fights else ("Stay put",)
        evening.do(Answer(prompt.id, next((each for each in options if each.label in wanted), options[0]).id))


def fight_it_out(evening, party, opponents):
    """Everyone goes for the first foe who stands. Gives the round of the last blow."""
    while all(standing := [[c for c in side if not is_down(evening.now(c).sheet)] for side in (party, opponents)]):
        attacker, last_round = whose_turn(evening.table), evening.table.find(Fight).round
        attack_by_the_tactics(evening, attacker, standing[attacker.is_investigator][0])
    return last_round


def assert_the_same_fight(evening, party, opponents):
    evening.do(StartFight(tuple(each.id for each in opponents)))
    script = FightScript(evening.rules, 0, evening.roles(party), evening.roles(opponents))
    rounds = fight_it_out(evening, party, opponents)

    result = Arena(script, evening.same_dice(), lambda foes: foes[0]).fight()

    assert not evening.has_dice_left
    assert result.rounds == rounds
    for played, rehearsed in zip(evening.roles(party + opponents), result.party + result.opponents, strict=True):
        assert (rehearsed.sheet, rehearsed.guns, rehearsed.bruises) == (played.sheet, played.guns, played.bruises)


def test_a_fight_between_any_two_sides_leaves_the_same_sheets(evenings):
    for seed, evening in enumerate(evenings(10)):
        random = Random(seed)
        party, opponents = (
            [enter(evening, random, role) for _ in range(random.randint(1, 3))] for role in ("investigator", "npc")
        )
        assert_the_same_fight(evening, party, opponents)


def duel(game, faces, investigator, opponent, *records):
    """Both sheets after a fight with just these dice, which is the same at the table and in a rehearsal."""
    evening = Evening(game, 0, faces)
    party, opponents = evening.bring([investigator], "investigator"), evening.bring([opponent], "npc")
    for record in records:
        evening.put(record.but(id=party[0].id))
    assert_the_same_fight(evening, party, opponents)
    assert not evening.faces
    return evening.now(party[0]).sheet, evening.now(opponents[0]).sheet


def test_an_investigator_with_no_con_rolls_an_ordinary_one_to_stay_conscious(new_game):
    gun = Weapon("Gun", "Firearms (Handgun)", "5")
    thug = Sheet("Thug", characteristics={"DEX": 50}, skills={gun.skill: 50}, hp=10, weapons=(gun,))
    ida, _ = duel(new_game(investigators=False, luck_spending=False), [40, 51], Sheet("Ida", hp=10), thug)
    assert (ida.hp, "unconscious" in ida.conditions) == (5, True)


def test_throwing_while_facing_a_phobia_takes_a_penalty_die(new_game):
    rock = Weapon("Rock", "Throw", "20")
    ida = Sheet("Ida", characteristics={"DEX": 50}, skills={"Throw": 50}, hp=10, weapons=(rock,))
    game, phobia = new_game(investigators=False, luck_spending=False), Wits("", facing_phobia=True)
    _, rat = duel(game, [30, 40, 90], ida, Sheet("Rat", hp=2), phobia)
    assert "dead" in rat.conditions


FRIGHTS = (
    Fright("0/1D3", "The body"),
    Fright("1/1D8", "The cellar", creature="Ghoul"),
    Fright("1D4/1D4", "The book", unavoidable=True),
    Fright("1/1D8", "The cellar again", creature="Ghoul", new_day=True),
    Fright("1D3/1D10", "The pit"),
    Fright("1D6/2D10", "The god", creature="God", new_day=True),
)


def live_through(evening, character):
    for fright in FRIGHTS:
        if evening.now(character).is_lost:
            return
        if fright.new_day:
            evening.do(PassTime(1, "day"))
        if fright.unavoidable:
            evening.do(ChargeSanity("1D4", (character.id,)))
        else:
            evening.do(AskSanity(fright.loss, (character.id,), mythos=bool(fright.creature), creature=fright.creature))
        for bout in (each for each in evening.table.all(Prompt) if isinstance(each, InBout)):
            evening.do(Answer(bout.id, "end"))


def test_sanity_rolls_leave_the_same_sheets(evenings):
    for place, evening in enumerate(evenings(30)):
        sheet = READY_MADE[place % len(READY_MADE)]
        (character,) = evening.bring([sheet], "investigator")
        if place % 7 == 0:
            character = character.but(sheet=character.sheet.but(characteristics={}))
        sheet = character.sheet.but(san=(15, 45, 75)[place % 3], skills={"Cthulhu Mythos": (0, 12, 22, 24)[place % 4]})
        character = character.but(sheet=sheet)
        evening.put(character)
        evening.put(Wits(character.id, sceptic=place % 5 == 0, mythos_insanities=place % 2))
        evening.put(Stress(character.id, (2, 4)[: place % 3]))
        (role,) = evening.roles([character])
        live_through(evening, character)

        mind = go_through(role, FRIGHTS, evening.rules, evening.same_dice())

        assert not evening.has_dice_left
        assert (mind.actor,) == evening.roles([character])
