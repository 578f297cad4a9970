import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lanthorn.importers.reading import read_characters
from lanthorn.importers.st import read_st, write_st
from lanthorn.rules.layouts import HACK
from lanthorn.rules.names import standard_name
from lanthorn.rules.sheet import Sheet
from lanthorn.rules.summary import summarise


@pytest.mark.parametrize(
    ("body", "entries"),
    [
        ("str50dex65", [("str", "set", "50"), ("dex", "set", "65")]),
        ("hp+2dex-5", [("hp", "add", "2"), ("dex", "subtract", "5")]),
        ("hp - d6", [("hp", "subtract", "d6")]),
        ("Language (Own)+1d10", [("Language (Own)", "add", "1d10")]),
        ("Spot Hidden 60%, Jury-Rig=40", [("Spot Hidden", "set", "60"), ("Jury-Rig", "set", "40")]),
        ("Pilot (B-17) 40", [("Pilot (B-17)", "set", "40")]),
        ("智力：８０　射击:弓箭:40", [("智力", "set", "80"), ("射击:弓箭", "set", "40")]),
        ("力量3d6*5体型(2d6+6)x5", [("力量", "set", "3d6*5"), ("体型", "set", "(2d6+6)x5")]),
        ("build=-1 &手枪=1d6+db", [("build", "set", "-1"), ("&手枪", "set", "1d6+db")]),
        ("hp10/12 listen 50/25/10", [("HP max", "set", "12"), ("hp", "set", "10"), ("listen", "set", "50")]),
        ("技艺①5", [("技艺①", "set", "5")]),
        ("mp魔法hp8", [("hp", "set", "8")]),
        ("魔法历史30", [("魔法历史", "set", "30")]),
    ],
)
def test_a_line_is_read_into_names_operators_and_formulas(body, entries):
    line = read_st(body)
    assert [(each.name, each.operator, each.formula) for each in line.entries] == entries
    assert (line.name, line.unread) == (None, ())


@pytest.mark.parametrize("name", ["Ada", "Mary-Jane 2", "陈小满3"])
@pytest.mark.parametrize("mark", "-#")
def test_a_name_may_come_first(name, mark):
    line = read_st(f"{name}{mark}str50")
    assert (line.name, line.entries[0].name) == (name, "str")


def test_strays_are_handed_back():
    assert read_st("str50 60 dex6.5 listen").unread == ("60", ".5", "listen")


def test_a_bare_card_may_have_a_name_above_it(read):
    sheet = read("陈小满\n力量45敏捷70意志65年龄25侦查65").sheet
    assert (sheet.name, sheet.age, sheet.characteristics["STR"], sheet.skills) == (
        "陈小满",
        25,
        45,
        {"Spot Hidden": 65},
    )


def test_a_stat_block_is_not_taken_for_a_line_where_it_breaks_at_a_full_stop(read):
    assert read("Tam, age 60\nSTR 50 CON 60 DEX 40 Listen 30%\n. Stealth 40%").sheet.name == "Tam"


@pytest.mark.parametrize("prefix", [".st ", "。st", ""])
def test_a_card_merges_its_synonyms(sample, read, prefix):
    card = read(sample("card.txt").replace(".st ", prefix))
    assert (card.sheet.name, card.sheet.hp, card.sheet.mp, card.sheet.san) == ("陈小满3", 9, 13, 61)
    assert card.sheet.skills == {
        "Spot Hidden": 65,
        "Locksmith": 21,
        "Operate Heavy Machinery": 6,
        "Language (Own)": 80,
        "Language (French)": 30,
        "观潮": 44,
    }
    assert card.unread == ()


def test_a_bots_exports_give_a_character_each():
    text = ".st clr\n.st 力量:45 偵查:65 &手槍傷害=1d10\n.nn 林華\n.st clr\n.st str60 hp+2 侦查30 侦察40\n.nn Bo"
    lin, bo = read_characters(text.encode()).characters
    assert (lin.sheet.name, lin.sheet.weapons[0].skill, lin.unread) == ("林華", "Firearms (Handgun)", ())
    assert (bo.sheet.name, bo.sheet.skills, len(bo.unread)) == ("Bo", {"Spot Hidden": 30}, 2)


@pytest.mark.parametrize("convert", [lambda sheet: sheet, HACK.adopt], ids=["seventh", "hack"])
def test_a_sheet_written_as_a_line_keeps_its_numbers(sample, read, convert):
    sheet = convert(read(sample("keeper-of-the-light.txt")).sheet)
    back = read(write_st(sheet))
    assert summarise(back.sheet) == summarise(sheet).but(weapons=(), occupation=None, age=None)
    assert back.unread == ()


NAMES = st.text('abdDxX19 -+:#()"&.%力', min_size=1, max_size=8).filter(lambda name: name == " ".join(name.split()))


@settings(max_examples=300)
@given(NAMES, st.dictionaries(NAMES.filter(lambda name: not standard_name(name)), st.integers(0, 200), max_size=3))
def test_any_names_read_back(name, skills):
    line = read_st(write_st(Sheet(name, skills=skills, hp=9)).removeprefix(".st "))
    assert line.name == name
    assert {each.name: int(each.formula) for each in line.entries} == {"HP": 9} | skills
