"""The same dice, thrown at a table and then in a rehearsal, leave the same sheets."""

from itertools import count
from random import Random

import pytest

from lanthorn.dice import Dice
from lanthorn.play.characters.details import SetCondition
from lanthorn.play.clock import PassTime
from lanthorn.play.fight.attacks import Attack
from lanthorn.play.fight.guns import loaded
from lanthorn.play.fight.pending import AttackPrompt
from lanthorn.play.fight.rounds import StartFight
from lanthorn.play.fight.state import Fight, guns_of, whose_turn
from lanthorn.play.hack.stress import Stress, stress_of
from lanthorn.play.harm.wounds import wounds_of
from lanthorn.play.importing import Arrival, ImportCharacters
from lanthorn.play.mind.bouts import InBout
from lanthorn.play.mind.horrors import AskSanity
from lanthorn.play.mind.wits import Wits
from lanthorn.play.module.calls import ChargeSanity
from lanthorn.play.prompts import Answer, Prompt
from lanthorn.rehearsal.casting import as_they_stand, house_rules
from lanthorn.rehearsal.fight import Arena
from lanthorn.rehearsal.minds import go_through
from lanthorn.rehearsal.script import FightScript, Fright
from lanthorn.rules.fight.weapons import WEAPONS, best_melee_weapon, skill_value
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.rules.ready_made import READY_MADE
from lanthorn.rules.seventh.automatic import volley_size
from lanthorn.rules.sheet import Sheet
from lanthorn.table import Character
from lanthorn.table.record import Change
from lanthorn.table.turn import decide

ARMS = {each.name: each for each in WEAPONS}
TABLES = [
    ("basic", {}),
    ("seventh", {"hardening": True}),
    ("seventh", {"extra_dice": "whole", "ranges": "basic"}),
    ("hack", {}),
    ("hack", {"harm": "wounds"}),
]


def armed(sheet, weapon, **changes):
    weapon = ARMS[weapon].but(**changes)
    return sheet.but(weapons=(weapon,), skills=sheet.skills | {weapon.skill: 55})


THUG = Sheet("Thug", characteristics=dict.fromkeys(("STR", "CON", "SIZ", "DEX", "POW"), 55))
PARTY = [
    armed(READY_MADE[0], "12-gauge shotgun"),
    armed(READY_MADE[1], "Thrown rock", damage="1D8+DB/2"),
    armed(READY_MADE[2], ".45 submachine gun", capacity=8, malfunction=85),
    READY_MADE[3],
]
OPPONENTS = [
    armed(THUG, ".38 revolver", capacity=2),
    armed(THUG, "Medium knife").but(attacks=2, armour=1),
    THUG.but(skills={"Dodge": 60, "Fighting (Brawl)": 45}),
    Sheet("Shape", characteristics={"DEX": 80}, skills={"Fighting": 50}, hp=14, build=4, damage_bonus="+1D4"),
]


class Evening:
    """A table at which the Keeper plays everyone. It notes each die, to be thrown again in the rehearsal."""

    def __init__(self, game, seed):
        self.table, self._game = game.state, game
        self._random, self._ids, self._thrown = Random(seed), count(), []

    def do(self, command):
        command = command.but(id=f"evening-{next(self._ids)}")
        batch = decide(self.table, self._game.keeper.seat, command, self._game.history, self._throw, 0)
        self.table = self.table.fold(batch.changes)

    def bring(self, sheets, role):
        self.do(ImportCharacters(tuple(map(Arrival, sheets)), role, shown=True))
        return self.table.all(Character)[-len(sheets) :]

    def put(self, record):
        self.table = self.table.fold([Change(None, record)])

    def now(self, character):
        return self.table.find(Character, character.id)

    def roles(self, characters):
        return tuple(as_they_stand(self.table, each) for each in characters)

    @property
    def rules(self):
        return house_rules(self.table.rules, self.table.settings)

    def same_dice(self):
        return Dice(chance=self._throw_again)

    @property
    def has_dice_left(self):
        return bool(self._thrown)

    def _throw(self, sides):
        self._thrown.append((sides, self._random.randint(1, sides)))
        return self._thrown[-1][1]

    def _throw_again(self, sides):
        thrown, face = self._thrown.pop(0)
        assert thrown == sides
        return face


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


def test_a_fight_leaves_the_same_sheets(evenings):
    for place, evening in enumerate(evenings(8)):
        party = evening.bring(PARTY[place % 4 :] + PARTY[: place % 4], "investigator")
        opponents = evening.bring(OPPONENTS, "npc")
        evening.do(StartFight(tuple(each.id for each in opponents)))
        script = FightScript(evening.rules, 0, evening.roles(party), evening.roles(opponents))
        rounds = fight_it_out(evening, party, opponents)

        aftermath = Arena(script, evening.same_dice(), lambda foes: foes[0]).fight()

        assert not evening.has_dice_left
        assert aftermath.rounds == rounds
        for character, fighter in zip(party + opponents, aftermath.party + aftermath.opponents, strict=True):
            assert fighter.sheet == evening.now(character).sheet
            assert fighter.bruises == wounds_of(evening.table, character).harm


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
        sheet = character.sheet.but(san=(15, 45, 75)[place % 3], skills={"Cthulhu Mythos": (0, 12, 22, 24)[place % 4]})
        character = character.but(sheet=sheet)
        evening.put(character)
        evening.put(Wits(character.id, sceptic=place % 5 == 0, mythos_insanities=place % 2))
        evening.put(Stress(character.id, (2, 4)[: place % 3]))
        (role,) = evening.roles([character])
        live_through(evening, character)

        mind = go_through(role, FRIGHTS, evening.rules, evening.same_dice())

        assert not evening.has_dice_left
        assert (mind.sheet, mind.pool) == (evening.now(character).sheet, stress_of(evening.table, character).pool)
