import pytest

from lanthorn import Refusal
from lanthorn.rules.layouts import HACK, SEVENTH
from lanthorn.rules.sheet import Sheet
from lanthorn.rules.traits import find_trait, with_trait

SCORES = {"STR": 50, "CON": 55, "SIZ": 60, "DEX": 65, "APP": 45, "INT": 70, "POW": 62, "EDU": 80}
ADA = SEVENTH.filled(Sheet("Ada", characteristics=SCORES, skills={"Science (Botany)": 40, "Listen": 45, "Whist": 33}))


def scores(**changes):
    return ADA.but(characteristics=SCORES | changes)


def test_current_values_start_from_the_characteristics():
    assert (ADA.hp, ADA.mp, ADA.san, ADA.luck) == (11, 12, 62, None)


@pytest.mark.parametrize(
    ("bulk", "bonus", "build"),
    [
        *[(64, "-2", -2), (65, "-1", -1), (85, "0", 0), (124, "0", 0), (125, "+1D4", 1), (204, "+1D6", 2)],
        *[(205, "+2D6", 3), (284, "+2D6", 3), (285, "+3D6", 4), (524, "+5D6", 6), (525, "+6D6", 7)],
    ],
)
def test_damage_bonus_and_build(bulk, bonus, build):
    sheet = scores(STR=bulk - 60)
    assert (SEVENTH.damage_bonus(sheet), SEVENTH.build(sheet)) == (bonus, build)


def test_move_follows_size_and_age():
    assert [SEVENTH.move(sheet) for sheet in (scores(DEX=55), ADA, scores(STR=61))] == [7, 8, 9]
    assert [SEVENTH.move(ADA.but(age=age)) for age in (39, 40, 59, 89)] == [8, 7, 6, 3]


@pytest.mark.parametrize(
    ("written", "found"),
    [
        ("spot  HIDDEN", ("Spot Hidden", 25)),
        ("brawl", ("Fighting (Brawl)", 25)),
        ("dodge", ("Dodge", 32)),
        ("idea", ("INT", 70)),
        ("san", ("Sanity", 62)),
        ("science", ("Science (Botany)", 40)),
        ("language: Latin", ("Language (Latin)", 1)),
        ("whist", ("Whist", 33)),
    ],
)
def test_a_written_name_finds_its_trait(written, found):
    assert find_trait(ADA, written) == found


def test_an_unknown_skill_is_refused_with_a_suggestion():
    with pytest.raises(Refusal, match="Did you mean Spot Hidden"):
        find_trait(ADA, "spot hiden")


def test_changing_one_sheet_leaves_the_bases_alone():
    with_trait(Sheet("Ghoul"), "Listen", 70)
    assert find_trait(Sheet("Bea"), "Listen") == ("Listen", 20)


def test_an_average_hack_investigator_has_60_sanity_and_speaks_at_education_plus_25():
    sheet = HACK.filled(Sheet("Ada", "hack", characteristics=dict.fromkeys(HACK.characteristics, 30)))
    assert (sheet.san, sheet.hp, sheet.mp) == (60, 10, 10)
    assert [find_trait(sheet, name)[1] for name in ("Own Language", "Dodge", "Toughness")] == [55, 30, 30]


@pytest.mark.parametrize(
    ("hp", "bonus"), [(6, "-2"), (7, "-1"), (8, "-1"), (9, "0"), (12, "0"), (13, "+1D4"), (17, "+1D6")]
)
def test_the_hack_takes_bonus_damage_from_the_most_hit_points(hp, bonus):
    assert HACK.damage_bonus(Sheet("Ada", "hack", characteristics={"Fortitude": hp * 3}, hp=1)) == bonus


def test_a_seventh_edition_investigator_converts_to_the_hack():
    sheet = HACK.adopt(with_trait(ADA, "Intimidate", 50))
    assert sheet.characteristics == {"Fortitude": 27, "Dexterity": 32, "Psyche": 31, "Education": 40}
    assert (sheet.hp, sheet.mp, sheet.san) == (9, 10, 58)
    assert [find_trait(sheet, name)[1] for name in ("Coercion", "Own Language", "Toughness", "Idea")] == [
        50,
        65,
        27,
        40,
    ]
    with pytest.raises(Refusal, match="no Listen roll"):
        find_trait(sheet, "Listen")
