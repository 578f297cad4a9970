"""Taking the roles and the rules of a rehearsal from a table, or from bare sheets."""

from lanthorn.play.hack.stress_dice import StressDice
from lanthorn.play.harm.wounds import BruisesAndWounds
from lanthorn.play.steps import actor_of
from lanthorn.rehearsal.script import HouseRules
from lanthorn.rules.actor import Actor
from lanthorn.rules.fight.fighter import Fighter
from lanthorn.rules.layouts import layout_of
from lanthorn.rules.sheet import Sheet
from lanthorn.table import Character, RuleSet, Settings, Table


def house_rules(rules: RuleSet, settings: Settings) -> HouseRules:
    stress, wounds = bool(rules.each(StressDice)), bool(rules.each(BruisesAndWounds))
    major_wounds = rules.layout.has_major_wounds(Sheet(""))
    return HouseRules(rules.grading, stress, wounds, settings.hardening, major_wounds)


def as_they_stand(table: Table, character: Character) -> Actor:
    """Whatever fight they are in, a rehearsed one begins afresh."""
    return actor_of(table, character).but(fighter=Fighter(character.id))


def newcomer(sheet: Sheet) -> Actor:
    return Actor(layout_of(sheet).filled(sheet))
