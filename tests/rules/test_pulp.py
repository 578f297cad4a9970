import json
from random import Random

import pytest

from lanthorn.dice import Dice
from lanthorn.importers.reading import read_characters
from lanthorn.importers.table_rules import under_table_rules
from lanthorn.language import find_language, term
from lanthorn.rules.creation.flaws import flaws
from lanthorn.rules.creation.plan import Plan
from lanthorn.rules.creation.random_choices import left_to_chance, thrown
from lanthorn.rules.fight.modifiers import Situation, modifiers_of
from lanthorn.rules.fight.weapons import UNARMED, WEAPONS
from lanthorn.rules.layouts import PULP, PULP_LEVELS, SEVENTH
from lanthorn.rules.presets import GRADINGS
from lanthorn.rules.pulp.archetypes import ARCHETYPES
from lanthorn.rules.pulp.creation import HERO_CHOOSERS, HeroBuilder, hero_flaws, pulp_recipe
from lanthorn.rules.pulp.ready_made import HEROICS
from lanthorn.rules.pulp.talents import TALENT_GROUPS
from lanthorn.rules.pulp.traits import PulpTraits
from lanthorn.rules.ready_made import READY_MADE
from lanthorn.rules.sheet import Sheet

ADA = SEVENTH.filled(READY_MADE[0])
REVOLVER = next(each for each in WEAPONS if each.name == ".38 revolver")


def hero(level="standard", **plan):
    return HeroBuilder(pulp_recipe(level), Plan(name="Rex", **plan), {})


def test_there_are_22_archetypes_and_ten_talents_to_a_group():
    assert (len(ARCHETYPES), [len(each) for each in TALENT_GROUPS.values()]) == (22, [10] * 4)


def test_the_core_is_1d6_plus_13_and_luck_2d6_plus_6():
    making = thrown(hero(archetype="Beefcake", age=80), "scores", Dice([4], chance=lambda sides: 3))
    sheet = making.sheet
    assert (sheet.characteristics["STR"], sheet.characteristics["APP"], sheet.luck, sheet.hp) == (85, 45, 60, 21)


def test_quick_fire_puts_90_on_the_core():
    scores = hero(archetype="Rogue", core="APP", method="quick").scores
    assert (scores["APP"], sorted(scores.values())) == (90, [40, 50, 50, 60, 60, 70, 80, 90])


def test_the_cold_blooded_are_hardened_and_that_counts():
    making = hero(archetype="Cold Blooded", talents=("Alert", "Lucky"))
    assert "A hero here has 2 talents at most." in [each.text for each in hero_flaws(making)]


def test_a_mystics_points_can_go_to_their_psychic_skill_and_nobody_elses():
    plan = {"talents": ("Psychic Power",), "talent_skills": {"Psychic Power": "Medium"}}
    plan["archetype_points"] = {"Medium": 40}
    assert [hero(archetype=each, **plan).sheet.skills["Medium"] for each in ("Mystic", "Dreamer")] == [40, 0]


@pytest.mark.parametrize(("level", "talents", "over"), [("low", 1, 10), ("standard", 2, 5), ("high", 3, 5)])
def test_a_hero_left_to_chance_has_no_flaw(level, talents, over):
    for seed in range(8):
        making = left_to_chance(hero(level), Random(seed), HERO_CHOOSERS)
        sheet = making.sheet
        assert not [*flaws(making), *hero_flaws(making)]
        assert (len(sheet.pulp.talents), sheet.hp) == (talents, (making.scores["CON"] + making.scores["SIZ"]) // over)


@pytest.mark.parametrize("sheet", READY_MADE, ids=lambda sheet: sheet.name)
def test_a_ready_made_hero_is_by_the_rules(sheet):
    name, talents, points = HEROICS[sheet.name]
    archetype = ARCHETYPES[name]
    assert max(sheet.characteristics[each] for each in archetype.cores) >= 70
    assert (sum(points.values()), all(map(archetype.trains, points))) == (100, True)
    assert PULP_LEVELS["high"].ready_made(sheet).pulp.talents == talents


@pytest.mark.parametrize(("value", "first"), [(50, 96), (49, 90)])
def test_two_weapons_widen_the_fumble(value, first):
    grading = GRADINGS["pulp"].widened(True)
    assert [grading.level(roll, value) for roll in (first - 1, first)] == ["failure", "fumble"]


@pytest.mark.parametrize(
    ("talent", "weapon", "build", "situation", "without", "with_it"),
    [
        ("Beady Eye", REVOLVER, -2, Situation(in_melee=True), -2, 0),
        ("Fast Load", REVOLVER, 0, Situation(loading=True), -1, 0),
        ("Fast Load", REVOLVER.but(skill="Firearms (Bow)"), 0, Situation(loading=True), -1, -1),
        ("Rapid Fire", REVOLVER, 0, Situation(two_weapons=True), -1, 0),
        ("Outmaneuver", UNARMED, 2, Situation(manoeuvre=True), -2, -1),
    ],
)
def test_a_talent_takes_its_penalty_off(talent, weapon, build, situation, without, with_it):
    attackers = (PULP.adopt(ADA.but(pulp=PulpTraits(talents=each))) for each in ((), (talent,)))
    dice = [modifiers_of(each, weapon, Sheet("Rat", build=build), situation).bonus for each in attackers]
    assert dice == [without, with_it]


def test_a_seventh_edition_investigator_converts_and_converts_back():
    hurt = ADA.but(hp=4, conditions=("major wound",))
    converted = PULP.adopt(hurt)
    assert (converted.hp, PULP.max_hp(converted), converted.conditions) == (8, 22, ())
    assert SEVENTH.adopt(converted).hp == 4


def foundry_hero():
    scores = {name: {"value": 60} for name in ("str", "con", "siz", "dex", "app", "int", "pow", "edu")}
    system = {"characteristics": scores, "attribs": {"hp": {"value": 20, "max": 24, "auto": True}}}
    items = [("archetype", "Two Fisted"), ("talent", "Tough Guy"), ("talent", "Juggler")]
    items = [{"type": kind, "name": name, "system": {}} for kind, name in items]
    actor = {"name": "Rex", "type": "character", "system": system, "items": items}
    return read_characters(json.dumps(actor).encode()).characters[0]


def test_a_hero_from_another_tool_keeps_archetype_talents_and_hit_points():
    sheet = under_table_rules(foundry_hero(), PULP).sheet
    assert (sheet.pulp.archetype, sheet.pulp.talents, sheet.hp, PULP.max_hp(sheet)) == (
        "Two-Fisted",
        ("Tough Guy",),
        20,
        24,
    )
    assert "Juggler" in sheet.backstory["Talent"]


def test_a_hero_at_a_seventh_edition_table_is_told_what_changes():
    imported = under_table_rules(foundry_hero(), SEVENTH)
    assert (imported.sheet.hp, imported.notes[0]) == (10, "Under these rules the most hit points are 12, and not 24.")


def test_a_talent_that_the_rules_lack_is_left_out_of_an_export_and_named():
    document = {"lanthorn": 1, "character": {"name": "Rex", "layout": "pulp", "pulp": {"talents": ["Flight", "Alert"]}}}
    (imported,) = read_characters(json.dumps(document).encode()).characters
    assert (imported.sheet.pulp.talents, imported.unread) == (("Alert",), ("“Flight” has no place on a sheet.",))


def test_a_stat_block_gives_its_archetype_and_talents():
    block = "Rex Vane\nSTR 60 CON 60 SIZ 60 DEX 70 INT 60 POW 60 HP 24\nArchetype: Adventurer\nSkills: Climb 50%\n"
    (imported,) = read_characters(f"{block}Pulp Talents\nAlert: never surprised.\nTough Guy: hard.".encode()).characters
    assert imported.sheet.pulp == PulpTraits("hero", True, "Adventurer", ("Alert", "Tough Guy"))


def cultist(tail):
    block = "Silas Crane\nSTR 60 CON 60 SIZ 60 DEX 70 INT 60 POW 60 HP 12\nCombat\nBrawl 40% (20/8), damage 1D3\n"
    (imported,) = read_characters((block + tail).encode()).characters
    return imported


@pytest.mark.parametrize("heading", ["Pulp Combat", "Combat (Pulp)"])
def test_figures_for_pulp_are_kept_as_a_note_and_not_mixed_with_the_others(heading):
    figures = f"{heading}\nBrawl 80% (40/16), damage 1D3\nSword 50% (25/10), damage 1D8"
    imported = cultist(f"{figures}\nSkills\nListen 50%")
    assert imported.sheet.but(backstory={}) == cultist("Skills\nListen 50%").sheet
    assert imported.sheet.backstory == {"Notes": figures}
    assert [heading in each and "kept only as a note" in each for each in imported.unread] == [True]


@pytest.mark.parametrize(
    "line", ["Pulp Talents: Alert; Scary and Tough Guy.", "{Talent}：{Alert}、{Scary}、{Tough Guy}"]
)
@pytest.mark.parametrize("language", ["de", "ja", "zh-Hans"])
def test_talents_are_known_in_a_list_and_in_our_languages(line, language):
    words = {name: find_language(language).say(term(name)) for name in ("Talent", "Alert", "Scary", "Tough Guy")}
    assert cultist(line.format_map(words)).sheet.pulp.talents == ("Alert", "Scary", "Tough Guy")


def test_figures_for_pulp_are_played_where_there_are_no_others():
    (imported,) = read_characters(b"Rex Vane\nSTR 60 CON 60 SIZ 60 DEX 70\nPulp Combat\nBrawl 80% (40/16)").characters
    assert imported.sheet.skills == {"Fighting (Brawl)": 80}


def test_a_talents_line_gives_the_skill_that_goes_with_it():
    sheet = cultist("Pulp Talents\nPsychic Power: Divination 60%.\nFast Load: shotgun.").sheet
    assert (sheet.skills["Divination"], sheet.pulp.fast_load) == (60, "Firearms (Rifle/Shotgun)")


@pytest.mark.parametrize(
    ("line", "rank", "luck"),
    [("Pulp: mook", "mook", None), ("**Pulp:** Villain", "villain", 50), ("Talents: Alert", "villain", 50)],
)
def test_a_stat_block_says_who_is_a_mook_or_a_villain(line, rank, luck):
    sheet = PULP.for_npc(cultist(line).sheet)
    assert (sheet.pulp.rank, sheet.luck, PULP.max_hp(sheet)) == (rank, luck, 12)
