import pytest

from lanthorn import Refusal
from lanthorn.importers.reading import read_characters
from lanthorn.rules.summary import summarise


def test_a_player_with_no_investigator_makes_one_named_after_the_seat(game):
    cat = game.join("Cat")
    cat.say(".st str50 dex65 san60 listen45")
    assert (cat.sheet.name, cat.sheet.san, cat.sheet.skills["Listen"]) == ("Cat", 60, 45)


@pytest.mark.parametrize("line", [".st dex 40", ".stdex40", "。st敏捷：４０", ".stdex 40", "/st @Ada dex=40"])
def test_a_value_is_set_however_the_line_is_spaced(game, line):
    game.ann.say(line)
    assert game.ann.sheet.characteristics["DEX"] == 40


def test_values_are_changed_by_numbers_and_dice(game):
    game.ann.say(".st dex50 Language (Own)60")
    game.keeper.say(".st dex+5 Language (Own)+1d10 @Ada", [7])
    assert (game.ann.sheet.characteristics["DEX"], game.ann.sheet.skills["Language (Own)"]) == (55, 67)


def test_a_bots_export_is_pasted_whole(game):
    cat = game.join("Cat")
    cat.say(".st clr\r\n.st 力量:55 侦查:70\r\n.nn Edith Vane")
    assert (cat.sheet.name, cat.sheet.skills["Spot Hidden"]) == ("Edith Vane", 70)


def test_a_sheet_is_shown_and_exported_to_its_player_alone(game):
    game.ann.say(".st Knitting 40")
    before = game.keeper.knowledge, game.bob.knowledge
    game.ann.say(".st show knitting")
    assert game.ann.log[-1] == "Ada Marsh: Knitting 40"
    game.ann.say(".st export")
    assert (game.keeper.knowledge, game.bob.knowledge) == before
    cat = game.join("Cat")
    cat.say(game.ann.log[-2].removeprefix("Ada Marsh: "))
    assert cat.sheet.skills == game.ann.sheet.skills


def test_a_skill_is_deleted(game):
    game.ann.say(".st Knitting 40")
    game.ann.say(".st del knitting")
    assert "Knitting" not in game.ann.sheet.skills


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        (".st", "Give names and values"),
        (".st str50 dex", "“dex” could not be read"),
        (".st &listen=1d6", "“&listen=1d6” could not be read"),
        (".st age+1", "as a number"),
        (".st clr", "never wiped"),
        (".st show @Bob", "not yours"),
        (".st hp+1 @Bob", "not yours"),
    ],
)
def test_a_line_that_cannot_be_followed_in_full_is_refused(game, line, advice):
    with pytest.raises(Refusal, match=advice):
        game.ann.say(line)


def test_an_age_on_a_card_is_no_skill(game):
    cy = game.join("Cy")
    cy.say(".st 力量50年龄30")
    assert (cy.sheet.age, cy.sheet.characteristics["STR"], cy.sheet.skills) == (30, 50, {})


def test_a_cards_whole_line_is_read_as_an_import_would_read_it(game):
    line = (
        ".st 陈小满？力量50体质60体型65投掷25步枪45侦查60投掷70炮术1时代:现代\t职业:私家 侦探\t年龄31 性别:女\t"
        " 身体状态:重伤\t&DB=+1D4 护甲:2 &短棍=1D6+[DB] &左轮m17=1D10"
    )
    cy = game.join("Cy")
    cy.say(line)
    imported = read_characters(line.encode()).characters[0]
    assert summarise(cy.sheet).but(skills={}) == summarise(imported.sheet).but(skills={})
    assert (cy.sheet.name, cy.sheet.era, cy.sheet.occupation) == ("陈小满", "modern", "私家 侦探")
    assert cy.sheet.backstory == imported.sheet.backstory == {"Gender": "女"}
    assert cy.sheet.skills["Throw"] == imported.sheet.skills["Throw"] == 70
    assert cy.log[-1] == imported.unread[0] == "Throw is given as 25 and 70. 70 is kept."
    cy.say(".st &短棍=1D8")
    assert [weapon.damage for weapon in cy.sheet.weapons] == ["1D8", "1D10"]


def test_a_palette_changes_a_value_and_adds_the_damage_bonus(game):
    game.set(game.ann.character, MP=9, STR=70, SIZ=70)
    game.ann.say(":MP-2")
    game.ann.say("1D6{DB} キック", [5, 3])
    assert game.ann.sheet.mp == 7
    assert game.ann.log[-1].endswith("= 8")


def test_what_is_derived_is_shown_too_and_an_export_keeps_the_age(game):
    game.ann.say(".st str70 siz70 age41")
    game.ann.say(".st show db build age")
    assert game.ann.log[-1] == "Ada Marsh: Damage Bonus +1D4, Build 1, Age 41"
    game.ann.say(".st show")
    assert "Damage Bonus +1D4" in game.ann.log[-1]
    game.ann.say(".st export")
    cat = game.join("Cat")
    cat.say(game.ann.log[-2].removeprefix("Ada Marsh: "))
    assert cat.sheet.age == 41


@pytest.mark.parametrize("line", [".st wounds 2", ".st Stress 4"])
def test_what_the_rules_count_is_not_made_a_skill(new_game, line):
    with pytest.raises(Refusal, match="is no skill"):
        new_game("hack", harm="wounds").ann.say(line)
