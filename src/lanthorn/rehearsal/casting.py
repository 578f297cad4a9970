"""Taking the roles and the rules of a rehearsal from a table, or from bare sheets."""

from lanthorn.play.fight.guns import is_usable, loaded
from lanthorn.play.hack.mind import StressDice
from lanthorn.play.hack.stress import stress_of
from lanthorn.play.harm.wounds import BruisesAndWounds, wounds_of
from lanthorn.play.mind.wits import wits_of
from lanthorn.play.seventh.exposure import exposure_of
from lanthorn.rehearsal.script import HouseRules, Role
from lanthorn.rules.layouts import layout_of
from lanthorn.rules.sheet import Sheet
from lanthorn.table import Character, RuleSet, Settings, Table


def house_rules(rules: RuleSet, settings: Settings) -> HouseRules:
    stress, wounds = bool(rules.each(StressDice)), bool(rules.each(BruisesAndWounds))
    return HouseRules(rules.grading, stress, wounds, settings.hardening)


def as_they_stand(table: Table, character: Character) -> Role:
    wits = wits_of(table, character)
    rounds = {
        each.name: left
        for each in character.sheet.weapons
        if (left := loaded(table, character, each) if is_usable(table, character, each) else 0) is not None
    }
    return Role(
        character.sheet,
        character.is_investigator,
        wounds_of(table, character).harm,
        rounds,
        stress_of(table, character).pool,
        exposure_of(table, character),
        wits.mythos_insanities,
        wits.sceptic,
    )


def newcomer(sheet: Sheet) -> Role:
    return Role(layout_of(sheet).filled(sheet))
