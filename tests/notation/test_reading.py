import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lanthorn import Refusal
from lanthorn.notation import read_line
from lanthorn.notation.describe import describe
from lanthorn.notation.lines import (
    AutomaticFireRequest,
    BoutRequest,
    CheckRequest,
    CombinedRequest,
    DevelopmentRequest,
    FormulaRequest,
    OpposedRequest,
    PercentileRequest,
    PhobiaOrManiaRequest,
    RollLine,
    RollTarget,
    SanityRequest,
)


def check(skill="", value=None, **terms):
    return CheckRequest(RollTarget(skill, value, **terms))


DOT = {
    ".r": RollLine(FormulaRequest("D100")),
    ".r 2d6+1 falling": RollLine(FormulaRequest("2D6+1"), "falling"),
    ".r2d6 + 1 坠落": RollLine(FormulaRequest("2D6+1"), "坠落"),
    "。ｒ１ｄ６伤害": RollLine(FormulaRequest("1D6"), "伤害"),
    "!rd20": RollLine(FormulaRequest("D20")),
    ".r 3d6 x 5": RollLine(FormulaRequest("3D6*5")),
    ".r 1d4 2 ghouls (hungry)": RollLine(FormulaRequest("1D4"), "2 ghouls (hungry)"),
    ".r 1d3+db": RollLine(FormulaRequest("1D3+DB")),
    ".r dodging": RollLine(FormulaRequest("D100"), "dodging"),
    ".r 3#1d6": RollLine(FormulaRequest("1D6"), repeats=3),
    ".rb": RollLine(PercentileRequest(1)),
    ".rb2": RollLine(PercentileRequest(2)),
    ".rp the fog": RollLine(PercentileRequest(-1), "the fog"),
    ".rh 1d100": RollLine(FormulaRequest("1D100"), secrecy="hidden"),
    ".rhd6": RollLine(FormulaRequest("D6"), secrecy="hidden"),
    ".ra Listen": RollLine(check("Listen")),
    ".rc Listen 60": RollLine(check("Listen", 60)),
    ".RA spot hidden60 the desk": RollLine(check("spot hidden", 60), "the desk"),
    ".ra Spot Hidden under the bed": RollLine(check("Spot Hidden"), "under the bed"),
    ".ra Listen # room 12": RollLine(check("Listen"), "room 12"),
    ".ra侦查60": RollLine(check("侦查", 60)),
    ".ra 60": RollLine(check(value=60)),
    ".ra p2 Handgun": RollLine(check("Handgun", bonus=-2)),
    ".rcp Handgun": RollLine(check("Handgun", bonus=-1)),
    ".rab50": RollLine(check(value=50, bonus=1)),
    ".rapsychology": RollLine(check("psychology")),
    ".rahistory": RollLine(check("history")),
    ".rah Psychology": RollLine(check("Psychology"), secrecy="hidden"),
    ".rchp2 Psychology": RollLine(check("Psychology", bonus=-2), secrecy="hidden"),
    ".ra 困难侦查": RollLine(check("侦查", difficulty="hard")),
    ".rab極難偵查70": RollLine(check("偵查", 70, difficulty="extreme", bonus=1)),
    ".ra hard Listen": RollLine(check("Listen", difficulty="hard")),
    ".ra Listen 60 extreme b2": RollLine(check("Listen", 60, difficulty="extreme", bonus=2)),
    ".ra Listen hard to hear": RollLine(check("Listen"), "hard to hear"),
    ".ra dex+10": RollLine(check("dex", modifier=10)),
    ".ra Listen - 20": RollLine(check("Listen", modifier=-20)),
    ".ra Listen 60+10": RollLine(check("Listen", 70)),
    ".ra (42) Listen60": RollLine(check("Listen", 60), given=42),
    ".ra Firearms (Rifle/Shotgun) 45": RollLine(check("Firearms (Rifle/Shotgun)", 45)),
    ".ra Lore (1920s)": RollLine(check("Lore (1920s)")),
    ".ra Language Elvish": RollLine(check("Language (Elvish)")),
    ".ra 技艺①": RollLine(check("技艺①")),
    ".ra 3#p Handgun": RollLine(check("Handgun", bonus=-1), repeats=3),
    ".ra Listen @Ann": RollLine(check("Listen"), mentions=("Ann",)),
    ".ra @Ann Listen": RollLine(check("Listen"), mentions=("Ann",)),
    ".ra Climb, Stealth 40": RollLine(CombinedRequest((RollTarget("Climb"), RollTarget("Stealth", 40)))),
    ".rav Brawl Dodge @Ann @Bob": RollLine(
        OpposedRequest(RollTarget("Brawl"), RollTarget("Dodge")), mentions=("Ann", "Bob")
    ),
    ".rav b Spot Hidden＠Bob": RollLine(
        OpposedRequest(RollTarget("Spot Hidden", bonus=1), RollTarget("Spot Hidden")), mentions=("Bob",)
    ),
    ".rav Spot Hidden p Stealth": RollLine(OpposedRequest(RollTarget("Spot Hidden"), RollTarget("Stealth", bonus=-1))),
    ".rcv Knitting vs Fast Talk 40": RollLine(OpposedRequest(RollTarget("Knitting"), RollTarget("Fast Talk", 40))),
    ".rav 60 45": RollLine(OpposedRequest(RollTarget(value=60), RollTarget(value=45))),
    ".sc0/1": RollLine(SanityRequest("0/1")),
    ".sc 1 / 1d6 the corpse": RollLine(SanityRequest("1/1D6"), "the corpse"),
    ".sc d6": RollLine(SanityRequest("D6")),
    ".sc 0/1d6 55": RollLine(SanityRequest("0/1D6", 55)),
    ".sc 55 1/1d6": RollLine(SanityRequest("1/1D6", 55)),
    ".en": RollLine(DevelopmentRequest(())),
    ".en Listen Spot Hidden": RollLine(DevelopmentRequest((RollTarget("Listen"), RollTarget("Spot Hidden")))),
    ".dp 45 Ride": RollLine(DevelopmentRequest((RollTarget("Ride", 45),))),
    ".ti": RollLine(BoutRequest(summary=False)),
    ".li @Ann": RollLine(BoutRequest(summary=True), mentions=("Ann",)),
}
UNPREFIXED = {
    "CC": RollLine(PercentileRequest()),
    "CC<=60 Listen": RollLine(check(value=60), "Listen"),
    "ｃｃ（２）＜＝６０　【目星】": RollLine(check(value=60, bonus=2), "目星"),
    "CC-1 <= 60": RollLine(check(value=60, bonus=-1)),
    "CC(3)<=60": RollLine(check(value=60, bonus=2)),
    "CC1<=50h": RollLine(check(value=50, bonus=1, difficulty="hard")),
    "CC<=12*5 hurry": RollLine(check(value=60), "hurry"),
    "CC<={DEX}-10e": RollLine(check("DEX", modifier=-10, difficulty="extreme")),
    "1d100<=45 SAN": RollLine(check(value=45), "SAN"),
    "SCC<=60": RollLine(check(value=60), secrecy="hidden"),
    "s2d6": RollLine(FormulaRequest("2D6"), secrecy="hidden"),
    "x3 CC<=60": RollLine(check(value=60), repeats=3),
    "repeat2 1d6": RollLine(FormulaRequest("1D6"), repeats=2),
    "CBR(10,(40+50))": RollLine(CombinedRequest((RollTarget(value=10), RollTarget(value=90)))),
    "cbr(60， 25) both": RollLine(CombinedRequest((RollTarget(value=60), RollTarget(value=25))), "both"),
    "FAR(20,55,97,1,h,4)": RollLine(AutomaticFireRequest(20, 55, 97, 1, "hard", 4)),
    "FAR(6,12,99,,,)": RollLine(AutomaticFireRequest(6, 12, 99)),
    "BMS": RollLine(BoutRequest(summary=True)),
    "PH": RollLine(PhobiaOrManiaRequest("phobia")),
    "ccrt": RollLine(BoutRequest(summary=False)),
    "cc 60": RollLine(check(value=60)),
    "ccn2 60 Listen": RollLine(check(value=60, bonus=-2), "Listen"),
    "cc1 60,25": RollLine(CombinedRequest((RollTarget(value=60, bonus=1), RollTarget(value=25)))),
    "(2D6+6)*5": RollLine(FormulaRequest("(2D6+6)*5")),
}
SLASH = {
    "/r 1d6+2": RollLine(FormulaRequest("1D6+2")),
    "/roll 1d6 # stairs": RollLine(FormulaRequest("1D6"), "stairs"),
    "/r 1d6[fire]": RollLine(FormulaRequest("1D6"), "fire"),
    "/gmroll 1d100": RollLine(FormulaRequest("1D100"), secrecy="hidden"),
    "/gmr": RollLine(FormulaRequest("D100"), secrecy="hidden"),
    "/br 1d100": RollLine(FormulaRequest("1D100"), secrecy="blind"),
    "/blindroll Psychology": RollLine(check("Psychology"), secrecy="blind"),
    "/blindroll .sc 0/1d6": RollLine(SanityRequest("0/1D6"), secrecy="blind"),
    "/r SCC<=60": RollLine(check(value=60), secrecy="hidden"),
    "/r 1d%(60)[+]-1": RollLine(check(value=60, difficulty="hard", bonus=-1)),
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
    assert line == RollLine(check("Area 51 Lore"), "at dawn", mentions=("ada marsh",))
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
