import pytest

from lanthorn.play.chase.rulings import AdjustRunner, SetObstacle
from lanthorn.play.chase.starting import StartChase
from lanthorn.play.chase.state import actions_left
from lanthorn.play.fight.weapon_editing import TakeWeapon
from lanthorn.rules.chase.runner import Runner

_SKILLS = ("Brawl", "Dodge", "Handgun", "Climb", "Stealth", "Drive_Auto", "Navigate")


class Pursuit:
    """Ada, Sal and a ghoul, who act in that order. Each has Move 8, 12 HP, no Luck and 50 in every skill used."""

    def __init__(self, game):
        self.game, self.keeper, self.ann, self.bob = game, game.keeper, game.ann, game.bob
        people, game.people = game.people, []  # Checking every seat's views at each step of this would only take time.
        self.ada, self.sal, self.ghoul = game.ann.character, game.bob.character, game.npc("Ghoul")
        for character, dexterity in ((self.ada, 70), (self.sal, 60), (self.ghoul, 50)):
            values = {"DEX": dexterity, "CON": 60, "HP_max": 12, "HP": 12, "Build": 0, "DB": 0, "Luck": 0, "Move": 8}
            game.set(character, **values, **dict.fromkeys(_SKILLS, 50))
        game.people = people
        game.restart()

    def start(self, *, with_sal=False, **options):
        """Ada runs from the ghoul over open ground, and all pass their speed rolls."""
        quarry = (self.ada, self.sal) if with_sal else (self.ada,)
        self.keeper.do(StartChase(quarry, (self.ghoul,), **{"place": "open"} | options), [40])
        for person in (self.ann, self.bob):
            if person.prompts:
                person.answer("Roll", [40])

    def drive(self, **options):
        self.start(**{"vehicle": "car", "pursuers_vehicle": "pickup"} | options)

    def runner(self, character):
        return self.game.state.get(Runner, character)

    def at(self, character):
        return self.runner(character).location

    def actions(self, character):
        return actions_left(self.game.state, self.runner(character))

    def put(self, character, location=None, actions=None, move=None):
        runner = self.runner(character)
        location = runner.location if location is None else location
        actions = self.actions(character) if actions is None else actions
        self.keeper.do(AdjustRunner(character, location + 1, actions, move or runner.move))

    def block(self, location, kind="hazard", name="Crates", **terms):
        self.keeper.do(SetObstacle(location + 1, kind, name, **terms))

    def arm(self, character):
        self.keeper.do(TakeWeapon(".32 revolver", character))

    def seen_by(self, person):
        return person.view.get("chase", {}).get("table")

    def offers(self, person):
        """Each label with its price and odds."""
        return {each["action"]["label"]: each["terms"] for each in self._offers(person)}

    def take(self, person, label, dice=()):
        return person.press(
            next(each["action"] for each in self._offers(person) if each["action"]["label"] == label), dice
        )

    def _offers(self, person):
        return [offer for runner in self.seen_by(person)["runners"] for offer in runner.get("offers", ())]

    @property
    def fight(self):
        return self.keeper.view.get("fight", {}).get("table")

    def told(self, words, person=None):
        return any(words in line for line in (person or self.keeper).log)


@pytest.fixture
def new_pursuit(new_game):
    return lambda *preset, **settings: Pursuit(new_game(*preset, **settings))


@pytest.fixture
def pursuit(new_pursuit):
    return new_pursuit("basic")
