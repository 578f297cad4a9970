import pytest

from lanthorn import Refusal
from lanthorn.play.hack.stress import Stress


@pytest.fixture
def hack(new_game):
    return new_game("hack")


def pool(game, person):
    return game.state.find(Stress, person.character).pool


@pytest.mark.parametrize(
    ("who", "line"), [("keeper", "/damage 7 @Ada"), ("keeper", "/damage@Ann 7"), ("ann", ".st hp-7")]
)
def test_seven_damage_is_a_major_wound_however_it_is_typed(game, who, line):
    game.set(game.ann.character, HP_max=12, HP=12)
    getattr(game, who).say(line)
    assert game.ann.sheet.hp == 5
    assert "major wound" in game.ann.sheet.conditions


def test_damage_can_fall_on_the_whole_party_but_never_by_default(game):
    with pytest.raises(Refusal, match="@all"):
        game.keeper.say("/damage 1")
    before = game.ann.sheet.hp, game.bob.sheet.hp
    game.keeper.say("/damage 1d3 @all the smoke", [1, 2])
    assert (game.ann.sheet.hp, game.bob.sheet.hp) == (before[0] - 1, before[1] - 2)


def test_a_blind_sanity_roll_costs_what_an_open_one_does(game):
    game.set(game.ann.character, SAN=50)
    game.ann.say("/br .sc 0/1d6", [80, 4])
    assert game.ann.sheet.san == 46
    assert not any("80" in line for line in game.ann.log)


def test_stress_piles_up_is_relieved_and_breaks(hack):
    hack.set(hack.ann.character, SAN=60)
    hack.keeper.say("/stress d4 @Ada a body")
    hack.ann.say(".sc d6", [10])
    assert pool(hack, hack.ann) == (4, 6)
    hack.ann.say("/relief d6 a long walk", [10])
    assert pool(hack, hack.ann) == (4, 4)
    hack.keeper.say("/break @Ada", [1, 2])
    assert (pool(hack, hack.ann), hack.ann.sheet.san) == ((), 57)


def test_a_skill_is_developed(game):
    game.ann.say(".st Listen 40")
    game.ann.say(".en listen", [90, 6])
    assert game.ann.sheet.skills["Listen"] == 46


@pytest.mark.parametrize(("line", "dice"), [(".ti", [1, 4]), ("BMS", [1, 4]), ("PH", [3])])
def test_the_madness_tables_are_consulted_without_driving_anyone_mad(game, line, dice):
    assert not game.ann.say(line, dice).changes


@pytest.mark.parametrize(
    ("preset", "who", "line", "advice"),
    [
        ("seventh", "keeper", "/stress d6 @Ada", r"\.sc 0/1d6"),
        ("seventh", "keeper", ".sc 1/1d6", "@Ada"),
        ("seventh", "ann", "/damage 7 @Ada", r"\.st hp-3"),
        ("seventh", "ann", "SBMR", "in secret"),
        ("hack", "ann", "/break @Ada", "Only the Keeper"),
        ("hack", "keeper", "/stress 2d6 @Ada", "one die"),
        ("hack", "ann", ".en Dodge", "ends the session"),
    ],
)
def test_a_line_that_is_out_of_place_says_what_to_use(new_game, preset, who, line, advice):
    with pytest.raises(Refusal, match=advice):
        getattr(new_game(preset), who).say(line)
