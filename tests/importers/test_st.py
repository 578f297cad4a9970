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
        ("build=-1 &DB=+1D4", [("build", "set", "-1"), ("DB", "set", "+1D4")]),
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
@pytest.mark.parametrize("mark", "-#？")
def test_a_name_may_come_first(name, mark):
    line = read_st(f"{name}{mark}str50")
    assert (line.name, line.entries[0].name) == (name, "str")


@pytest.mark.parametrize(
    ("body", "kept", "said"),
    [
        ("投掷25步枪25投掷70", "70", "Throw is given as 25 and 70. 70 is kept."),
        ("汽车45汽车驾驶45汽车驾驶1", "45", "Drive Auto is given as 45 and 1. 45 is kept."),
        ("步枪45霰弹枪30", "45", "Firearms (Rifle/Shotgun) is given as 45 and 30. 45 is kept."),
        ("brawl 60 brawl 40", "40", "Fighting (Brawl) is given as 60 and 40. 40 is kept."),
        ("教育60知识65", "60", "EDU is given as 60 and 65. 60 is kept."),
        ("教育15知识75", "15", None),
        ("力量50str50", "50", None),
    ],
)
def test_a_repeated_name_is_settled_and_the_choice_is_told(body, kept, said):
    line = read_st(body)
    assert (line.entries[-1].formula, [each.words() for each in line.repeats]) == (kept, [said] if said else [])


@pytest.mark.parametrize(
    ("body", "details", "names"),
    [
        ("炮术1时代:1920s\t住地:\t年龄31", {"Era": "1920s", "Residence": "", "Age": "31"}, ["炮术"]),
        ("occupation: Private Eye Spot Hidden 60", {"Occupation": "Private Eye"}, ["Spot Hidden"]),
        ("职业:物理学教授力量50", {"Occupation": "物理学教授"}, ["力量"]),
        ("住地:Pier 9, Boston 年龄30dex40", {"Residence": "Pier 9, Boston", "Age": "30"}, ["dex"]),
        ("Espionage 40 Camera 30", {}, ["Espionage", "Camera"]),
    ],
)
def test_a_text_field_is_no_skill(body, details, names):
    line = read_st(body)
    assert (dict(line.details), [each.name for each in line.entries], line.unread) == (details, names, ())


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
    assert (bo.sheet.name, bo.sheet.skills, len(bo.unread)) == ("Bo", {"Spot Hidden": 40}, 2)


@pytest.mark.parametrize("convert", [lambda sheet: sheet, HACK.adopt], ids=["seventh", "hack"])
def test_a_sheet_written_as_a_line_keeps_its_numbers(sample, read, convert):
    sheet = convert(read(sample("keeper-of-the-light.txt")).sheet)
    back = read(write_st(sheet))
    assert summarise(back.sheet) == summarise(sheet).but(weapons=(), occupation=None)
    assert back.unread == ()


NAMES = st.text('abdDxX19 -+:#()"&.%力', min_size=1, max_size=8).filter(lambda name: name == " ".join(name.split()))


@settings(max_examples=300)
@given(NAMES, st.dictionaries(NAMES.filter(lambda name: not standard_name(name)), st.integers(0, 200), max_size=3))
def test_any_names_read_back(name, skills):
    line = read_st(write_st(Sheet(name, skills=skills, hp=9)).removeprefix(".st "))
    assert line.name == name
    assert {each.name: int(each.formula) for each in line.entries} == {"HP": 9} | skills
