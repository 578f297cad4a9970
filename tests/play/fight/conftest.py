import pytest

from lanthorn.play.fight.attacks import Attack
from lanthorn.play.fight.rounds import StartFight
from lanthorn.play.fight.weapon_editing import TakeWeapon
from lanthorn.play.harm.damage import DealDamage
from lanthorn.play.module.live_actions import ReadLiveActions
from lanthorn.scenario.behaviours import LiveDamage
from lanthorn.table import Character


def _even_the_sides(game):
    game.npc("Cultist")
    skills = dict.fromkeys(("Brawl", "Dodge", "Handgun", "Rifle", "Submachine_Gun", "First_Aid", "Medicine"), 50)
    for character, dexterity in zip(game.state.all(Character), (70, 60, 50), strict=True):
        game.set(character.id, DEX=dexterity, CON=50, HP_max=12, HP=12, Build=0, DB=0, Luck=0, **skills)


class Brawl:
    """Ada, Sal and a cultist, who act in that order. Each has 12 HP, no damage bonus, and 50 in every skill used."""

    def __init__(self, game):
        self.game, self.keeper, self.ann, self.bob = game, game.keeper, game.ann, game.bob
        self.ada, self.sal, self.cultist = (each.id for each in game.state.all(Character))

    def start(self, *others):
        self.keeper.do(StartFight((self.cultist, *others)))

    def arm(self, character, weapon):
        self.keeper.do(TakeWeapon(weapon, character))

    def ada_attacks(self, weapon="Unarmed", dice=(), **terms):
        self.ann.do(Attack(self.cultist, weapon, **terms), dice)

    def cultist_attacks(self, weapon="Unarmed", dice=(), **terms):
        self.keeper.do(Attack(self.ada, weapon, self.cultist, **terms), dice)

    def damage(self, character, amount, dice=()):
        self.keeper.do(DealDamage(str(amount), (character,)), dice)

    def tap_in_module(self, formula, **terms):
        """Deal Ada the damage that a module's text names."""
        calls = self.keeper.ask(ReadLiveActions(LiveDamage(formula)))
        self.keeper.do(next(each for each in calls.quick if each.label == "Ada Marsh").command.but(**terms))

    def hp(self, character):
        return self.game.sheet(character).hp

    def conditions(self, character):
        return set(self.game.sheet(character).conditions)

    def arm_view(self, character, weapon):
        return next(each for each in self.keeper.view["arms"][character]["arms"] if each["name"] == weapon)

    def rounds_in(self, character, weapon):
        return self.arm_view(character, weapon)["rounds"][0]

    def move(self, person, character, label, dice=(), **fields):
        """Tap one of a fighter's moves in the fight panel."""
        moves = person.view["fighters"][character]["moves"]
        person.press(next(each for each in moves if each["label"].startswith(label)), dice, **fields)

    @property
    def fight(self):
        return self.keeper.view["fight"]["table"]

    def told(self, words, person=None):
        return any(words in line for line in (person or self.keeper).log)


@pytest.fixture
def new_brawl(new_game):
    return lambda *preset, **settings: Brawl(new_game(*preset, prepare=_even_the_sides, **settings))


@pytest.fixture
def brawl(new_brawl):
    return new_brawl()


@pytest.fixture(params=["public", "blind"])
def secrecy(request):
    return request.param
