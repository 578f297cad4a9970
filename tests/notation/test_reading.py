import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lanthorn import Refusal
from lanthorn.notation import read_line
from lanthorn.notation.describe import describe
from lanthorn.notation.lines import (
    AutomaticFire,
    Bout,
    Check,
    Combined,
    Development,
    Fixation,
    Line,
    Opposed,
    Percentile,
    SanityRoll,
    Sum,
    Target,
)


def check(skill="", value=None, **terms):
    return Check(Target(skill, value, **terms))


DOT = {
    ".r": Line(Sum("D100")),
    ".r 2d6+1 falling": Line(Sum("2D6+1"), "falling"),
    ".r2d6 + 1 坠落": Line(Sum("2D6+1"), "坠落"),
    "。ｒ１ｄ６伤害": Line(Sum("1D6"), "伤害"),
    "!rd20": Line(Sum("D20")),
    ".r 3d6 x 5": Line(Sum("3D6*5")),
    ".r 1d4 2 ghouls (hungry)": Line(Sum("1D4"), "2 ghouls (hungry)"),
    ".r 1d3+db": Line(Sum("1D3+DB")),
    ".r dodging": Line(Sum("D100"), "dodging"),
    ".r 3#1d6": Line(Sum("1D6"), repeats=3),
    ".rb": Line(Percentile(1)),
    ".rb2": Line(Percentile(2)),
    ".rp the fog": Line(Percentile(-1), "the fog"),
    ".rh 1d100": Line(Sum("1D100"), secrecy="hidden"),
    ".rhd6": Line(Sum("D6"), secrecy="hidden"),
    ".ra Listen": Line(check("Listen")),
    ".rc Listen 60": Line(check("Listen", 60)),
    ".RA spot hidden60 the desk": Line(check("spot hidden", 60), "the desk"),
    ".ra Spot Hidden under the bed": Line(check("Spot Hidden"), "under the bed"),
    ".ra Listen # room 12": Line(check("Listen"), "room 12"),
    ".ra侦查60": Line(check("侦查", 60)),
    ".ra 60": Line(check(value=60)),
    ".ra p2 Handgun": Line(check("Handgun", bonus=-2)),
    ".rcp Handgun": Line(check("Handgun", bonus=-1)),
    ".rab50": Line(check(value=50, bonus=1)),
    ".rapsychology": Line(check("psychology")),
    ".rahistory": Line(check("history")),
    ".rah Psychology": Line(check("Psychology"), secrecy="hidden"),
    ".rchp2 Psychology": Line(check("Psychology", bonus=-2), secrecy="hidden"),
    ".ra 困难侦查": Line(check("侦查", difficulty="hard")),
    ".rab極難偵查70": Line(check("偵查", 70, difficulty="extreme", bonus=1)),
    ".ra hard Listen": Line(check("Listen", difficulty="hard")),
    ".ra Listen 60 extreme b2": Line(check("Listen", 60, difficulty="extreme", bonus=2)),
    ".ra Listen hard to hear": Line(check("Listen"), "hard to hear"),
    ".ra dex+10": Line(check("dex", modifier=10)),
    ".ra Listen - 20": Line(check("Listen", modifier=-20)),
    ".ra Listen 60+10": Line(check("Listen", 70)),
    ".ra (42) Listen60": Line(check("Listen", 60), given=42),
    ".ra Firearms (Rifle/Shotgun) 45": Line(check("Firearms (Rifle/Shotgun)", 45)),
    ".ra Lore (1920s)": Line(check("Lore (1920s)")),
    ".ra Language Elvish": Line(check("Language (Elvish)")),
    ".ra 技艺①": Line(check("技艺①")),
    ".ra 3#p Handgun": Line(check("Handgun", bonus=-1), repeats=3),
    ".ra Listen @Ann": Line(check("Listen"), mentions=("Ann",)),
    ".ra @Ann Listen": Line(check("Listen"), mentions=("Ann",)),
    ".ra Climb, Stealth 40": Line(Combined((Target("Climb"), Target("Stealth", 40)))),
    ".rav Brawl Dodge @Ann @Bob": Line(Opposed(Target("Brawl"), Target("Dodge")), mentions=("Ann", "Bob")),
    ".rav b Spot Hidden＠Bob": Line(Opposed(Target("Spot Hidden", bonus=1), Target("Spot Hidden")), mentions=("Bob",)),
    ".rav Spot Hidden p Stealth": Line(Opposed(Target("Spot Hidden"), Target("Stealth", bonus=-1))),
    ".rcv Knitting vs Fast Talk 40": Line(Opposed(Target("Knitting"), Target("Fast Talk", 40))),
    ".rav 60 45": Line(Opposed(Target(value=60), Target(value=45))),
    ".sc0/1": Line(SanityRoll("0/1")),
    ".sc 1 / 1d6 the corpse": Line(SanityRoll("1/1D6"), "the corpse"),
    ".sc d6": Line(SanityRoll("D6")),
    ".sc 0/1d6 55": Line(SanityRoll("0/1D6", 55)),
    ".sc 55 1/1d6": Line(SanityRoll("1/1D6", 55)),
    ".en": Line(Development(())),
    ".en Listen Spot Hidden": Line(Development((Target("Listen"), Target("Spot Hidden")))),
    ".dp 45 Ride": Line(Development((Target("Ride", 45),))),
    ".ti": Line(Bout(summary=False)),
    ".li @Ann": Line(Bout(summary=True), mentions=("Ann",)),
}
UNPREFIXED = {
    "CC": Line(Percentile()),
    "CC<=60 Listen": Line(check(value=60), "Listen"),
    "ｃｃ（２）＜＝６０　【目星】": Line(check(value=60, bonus=2), "目星"),
    "CC-1 <= 60": Line(check(value=60, bonus=-1)),
    "CC(3)<=60": Line(check(value=60, bonus=2)),
    "CC1<=50h": Line(check(value=50, bonus=1, difficulty="hard")),
    "CC<=12*5 hurry": Line(check(value=60), "hurry"),
    "CC<={DEX}-10e": Line(check("DEX", modifier=-10, difficulty="extreme")),
    "1d100<=45 SAN": Line(check(value=45), "SAN"),
    "SCC<=60": Line(check(value=60), secrecy="hidden"),
    "s2d6": Line(Sum("2D6"), secrecy="hidden"),
    "x3 CC<=60": Line(check(value=60), repeats=3),
    "repeat2 1d6": Line(Sum("1D6"), repeats=2),
    "CBR(10,(40+50))": Line(Combined((Target(value=10), Target(value=90)))),
    "cbr(60， 25) both": Line(Combined((Target(value=60), Target(value=25))), "both"),
    "FAR(20,55,97,1,h,4)": Line(AutomaticFire(20, 55, 97, 1, "hard", 4)),
    "FAR(6,12,99,,,)": Line(AutomaticFire(6, 12, 99)),
    "BMS": Line(Bout(summary=True)),
    "PH": Line(Fixation("phobia")),
    "ccrt": Line(Bout(summary=False)),
    "cc 60": Line(check(value=60)),
    "ccn2 60 Listen": Line(check(value=60, bonus=-2), "Listen"),
    "cc1 60,25": Line(Combined((Target(value=60, bonus=1), Target(value=25)))),
    "(2D6+6)*5": Line(Sum("(2D6+6)*5")),
}
SLASH = {
    "/r 1d6+2": Line(Sum("1D6+2")),
    "/roll 1d6 # stairs": Line(Sum("1D6"), "stairs"),
    "/r 1d6[fire]": Line(Sum("1D6"), "fire"),
    "/gmroll 1d100": Line(Sum("1D100"), secrecy="hidden"),
    "/gmr": Line(Sum("D100"), secrecy="hidden"),
    "/br 1d100": Line(Sum("1D100"), secrecy="blind"),
    "/blindroll Psychology": Line(check("Psychology"), secrecy="blind"),
    "/blindroll .sc 0/1d6": Line(SanityRoll("0/1D6"), secrecy="blind"),
    "/r SCC<=60": Line(check(value=60), secrecy="hidden"),
    "/r 1d%(60)[+]-1": Line(check(value=60, difficulty="hard", bonus=-1)),
}
LINES = DOT | UNPREFIXED | SLASH


@pytest.mark.parametrize("typed", LINES)
def test_a_line_is_read_as_its_own_bot_reads_it(typed):
    assert read_line(typed) == LINES[typed]
    assert read_line(f"\ufeff  {typed.replace(' ', chr(0x3000))} \r\n") == LINES[typed]


@pytest.mark.parametrize(
    "talk",
    ["", "Far away", "far (very)", "...and then", ".38 revolver", "3d glasses", "Ma", "42", "a @ b", "@Ann 2d6", "sd"],
)
def test_talk_is_not_a_roll(talk):
    assert read_line(talk) is None


@pytest.mark.parametrize("command", ["/relief d6", "/break @Ada", ".st hp-1", "/w keeper 2d6", ".rules", "/title"])
def test_other_commands_are_left_to_the_chat_box(command):
    assert read_line(command) is None


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        (".r 1d6+str", "not a formula"),
        (".r 2d6!", "not a formula"),
        (".r 2 d6", "not a formula"),
        ("/r 1d6[fire]+2", "after the whole formula"),
        ("2d6>=7", "CC<=60"),
        (".rb 60", ".ra b Listen 60"),
        (".ra", "Name a skill"),
        (".ra dex*5", "Add or subtract"),
        (".ra Listen+1d10", "A number is needed"),
        (".ra Listen 60 70", "one number"),
        (".ra Spot Hidden desk 60", "one number"),
        (".ra Listen @", "after the @"),
        (".ra (42) b Listen", "no bonus"),
        (".rav hard STR @Bob", "no difficulty"),
        (".sc", "such as 1/1D6"),
        (".sc 1/1d6/2", "such as 1/1D6"),
        (".sc b 1/1d6", "do not apply"),
        (".sc 1/1d6 --half", "Write the loss"),
        (".en Luck +1d3/1d10", ".st Luck"),
        ("CC<=6o", "not a target"),
        ("SCC=60", "CC<=60"),
        ("CC60", "CC<=60"),
        ("CC(97)<=60", "too many"),
        ("CCB<=60", "6th edition"),
        ("CBR(60)", "two targets"),
        ("CBR(60,25", "bracket"),
        ("FAR(20,55)", "malfunction"),
        ("x101 CC", "1 to 100"),
        ("x100 11d6", "1,000 dice"),
        (".r " + "1+" * 2_000 + "1", "4,000 characters"),
        (".setcoc 2", "settings"),
        (".log new night1", "whole story"),
    ],
)
def test_a_faulty_line_is_refused_with_what_to_type_instead(typed, advice):
    with pytest.raises(Refusal) as refusal:
        read_line(typed)
    assert advice in str(refusal.value)


def test_names_of_several_words_are_read_where_they_are_known():
    line = read_line(".ra @ada marsh Area 51 Lore at dawn", people=["Ada", "Ada Marsh"], skills=["Area 51 Lore"])
    assert line == Line(check("Area 51 Lore"), "at dawn", mentions=("ada marsh",))
    assert read_line('.ra Listen @"Old Tom"').mentions == ("Old Tom",)


def test_a_line_is_echoed_in_words():
    assert describe(read_line("x2 .rap2 困难listen60 \x1bdoor")) == (
        "Check against Listen 60, Hard, 2 penalty dice, 2 times — door"
    )


STARTS = ["", ".r", ".ra", ".rav ", ".sc", ".en ", "/br ", "CC", "SCC<=", "CBR(", "FAR(", "x3 "]
PIECES = [
    *'()+-*/,#@{}[]%<=:" 0１²bpdh困难\x00',
    "60",
    "d6",
    "Listen",
    "Language",
    "Spot Hidden",
    " vs ",
    "hard",
    ".ra",
]


@settings(max_examples=400)
@given(st.sampled_from(STARTS), st.lists(st.sampled_from(PIECES), max_size=10).map("".join) | st.text())
def test_any_text_is_a_roll_or_talk_or_a_refusal(start, rest):
    try:
        line = read_line(start + rest)
    except Refusal as refusal:
        assert str(refusal).isprintable()
    else:
        assert line is None or describe(line).isprintable()
