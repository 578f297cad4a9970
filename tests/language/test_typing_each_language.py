"""The shipped catalogues' names can be typed, as players type them."""

import pytest

from lanthorn.language import translations
from lanthorn.notation.reader import read_line
from lanthorn.play.fight.weapon_editing import WriteWeapon
from lanthorn.refusal import Refusal
from lanthorn.rules.names import spellings, standard_name
from lanthorn.rules.traits import find_trait, trait_named
from lanthorn.scenario.chase_routes import read_route


@pytest.mark.parametrize(
    ("name", "forms"),
    [
        ("Listen", "Écouter, Ecouter, horchen, Escuchar"),
        ("Psychology", "Psicología, Psicologia, Psychologie"),
        ("Persuade", "Überzeugen, Ueberzeugen, UBERZEUGEN"),
        ("Locksmith", "Schließtechnik, Schliesstechnik"),
        ("Spot Hidden", "TOC, trouver objet cache, Verborgenes erkennen, 관찰"),
        ("SIZ", "Größe, Groesse, Tamano"),
        ("Fighting (Brawl)", "Handgemenge, Corps a corps, Pelea, 격투"),
        ("Survival (Desert)", "Ueberlebenskunst (Wueste), Survie (desert)"),
        ("Language (French)", "Sprache (Franzoesisch)"),
        (None, "キギミミ, Lance"),
    ],
)
def test_a_name_is_read_with_or_without_its_accents(name, forms):
    assert {standard_name(form) for form in forms.split(", ")} == {name}


def test_no_two_traits_are_typed_alike_once_their_accents_are_gone():
    traits = set(spellings().values()) - {"Language (Other)"}
    shown = [(name, form) for name, form in translations() if name in traits]
    assert [form for name, form in shown if standard_name(form) != standard_name(name)] == []


@pytest.mark.parametrize(
    ("line", "skills"),
    [
        (".st FOR61 Ecouter62 TOC63 âge41 Chance64", "Force, écouter, Trouver Objet Caché"),
        (".st ST61 Horchen 62 Verborgenes erkennen 63 Alter41 Glueck64", "Staerke, Horchen, Verborgenes erkennen"),
        (".st FUE61 Escuchar62 Descubrir63 edad 41 Suerte64", "Fuerza, Escuchar, Descubrir"),
        (".st 근력61 듣기62 관찰63 나이41 운64", "근력, 듣기, 관찰력"),
    ],
)
def test_a_sheet_is_set_and_rolled_in_each_language(game, line, skills):
    game.ann.say(line)
    sheet = game.ann.sheet
    assert (sheet.age, sheet.luck) == (41, 64)
    targets = (read_line(f".ra {skill}").request.target for skill in skills.split(", "))
    assert [find_trait(sheet, each.skill) for each in targets] == [("STR", 61), ("Listen", 62), ("Spot Hidden", 63)]


def test_a_sheets_own_skills_are_found_first_and_by_their_speciality(game):
    sheet = game.ann.sheet.but(skills={"Discretion": 30, "Language (Latin)": 40})
    assert [trait_named(sheet, name) for name in ("discretion", "Discrétion", "Latein")] == [
        "Discretion",
        "Stealth",
        "Language (Latin)",
    ]


def test_an_accent_does_not_split_a_made_up_skill(game):
    game.ann.say(".st Römische Geschichte 40")
    assert game.ann.sheet.skills["Römische Geschichte"] == 40


@pytest.mark.parametrize(("slip", "meant"), [("Horchn", "Listen"), ("Descubir", "Spot Hidden"), ("Clim", "Climb")])
def test_a_slip_in_any_language_gets_a_suggestion(game, slip, meant):
    with pytest.raises(Refusal, match=f"Did you mean {meant}"):
        find_trait(game.ann.sheet, slip)


@pytest.mark.parametrize(
    ("line", "english"),
    [
        ("1W100<=60", "1d100<=60"),
        (".ra dificil Listen", ".ra hard Listen"),
        (".sc 1W3/1W10", ".sc 1d3/1d10"),
        (".sc W6", ".sc d6"),
        ("/r 3#1W6", "/r 3#1d6"),
    ],
)
def test_a_line_means_what_the_english_does(line, english):
    assert read_line(line) == read_line(english)


def test_a_shotguns_three_damages_may_be_written_with_a_w(game):
    game.ann.do(WriteWeapon("Flinte", skill="Gewehr", damage="4W6/2W6/1W6", ranges="10/20/50"))
    gun = game.ann.sheet.weapons[-1]
    assert (gun.skill, gun.damage) == ("Firearms (Rifle/Shotgun)", "4D6/2D6/1D6")


def test_a_w_is_a_die_on_a_sheet_and_in_a_route(game):
    before = game.ann.sheet.hp
    game.ann.say(".st TP-W3", [2])
    assert game.ann.sheet.hp == before - 2
    assert read_route("Zaun: Hindernis, schwierig Klettern, 1W6") == read_route("Zaun: hazard, Hard Climb, 1D6")


@pytest.mark.parametrize("sanity", ["Sante mentale", "Stabilitaet", "Cordura", "이성"])
def test_a_sanity_roll_costs_the_sanity_that_was_set(game, sanity):
    game.ann.say(f".st {sanity}50")
    game.ann.say(".sc 1/1W6", [99, 3])
    assert game.ann.sheet.san == 47
