"""What a seat is shown in its language, it can type."""

import pytest

from lanthorn.dice import parse_formula
from lanthorn.notation.reader import read_line
from lanthorn.play.seats.commands import SetLanguage
from lanthorn.rules.names import name_in_prose, standard_name
from tests.french import french  # noqa: F401

pytestmark = pytest.mark.usefixtures("french")


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("tendre l’oreille", "Listen"),
        ("Survie (forêt)", "Survival (Forest)"),
        ("Survie (Lune)", "Survival (Lune)"),
        ("Arts et métiers (Chant)", "Art/Craft (Singing)"),
        ("Chant", None),
        ("STA", "Sanity"),
        ("이성", "Sanity"),
        ("Stärke", "STR"),
    ],
)
def test_a_name_is_read_from_the_catalogues_and_the_other_usual_forms(written, name):
    assert standard_name(written) == name


def test_a_foreign_abbreviation_is_not_found_in_english_prose(game):
    assert (standard_name("in"), name_in_prose("in")) == ("INT", None)
    game.ann.say(".st Master40 ge55")
    assert (game.ann.sheet.skills["Master"], game.ann.sheet.characteristics["DEX"]) == (40, 55)


@pytest.mark.parametrize(
    ("line", "english"),
    [
        ("1W6+2", "1d6+2"),
        (".r w100", ".r d100"),
        ("/r 2w6 Sturz", "/r 2d6 Sturz"),
        (".ra ardu Listen", ".ra hard Listen"),
        (".ra Extrême Listen", ".ra extreme Listen"),
        (".ra Listen 60 schwierig", ".ra Listen 60 hard"),
        (".ra 어려움 Listen", ".ra hard Listen"),
        (".ra Listen Strafwürfel", ".ra p Listen"),
    ],
)
def test_a_line_means_what_the_english_does(line, english):
    assert read_line(line) == read_line(english)


def test_a_w_is_a_die_wherever_dice_are_typed_and_nowhere_else(game):
    assert parse_formula("1W6+w4").text == "1D6+D4"
    assert read_line("w00t") is None
    before = game.ann.sheet
    game.ann.say(".st luck+1W10", [7])
    game.ann.say(".sc 1/1W6", [99, 3])
    assert (game.ann.sheet.luck - before.luck, game.ann.sheet.san - before.san) == (7, -3)


def test_a_roll_typed_in_one_language_is_told_to_each_seat_in_its_own(server):
    keeper = server.found()
    ann = keeper.seat("Ann", "Ada Marsh")
    ann.do(SetLanguage("fr"))
    ann.say(".ra Tendre l’oreille")
    french_story, english_story = (str(seat.socket().next("whole")["log"]) for seat in (ann, keeper))
    assert ("Tendre l’oreille" in french_story, "Listen" in french_story) == (True, False)
    assert ("Tendre l’oreille" in english_story, "Listen" in english_story) == (False, True)
    assert "Listen" in ann.log[-1]
    found = ann.ask({"type": "search", "words": "oreille", "kind": "story"})
    assert len(found["hits"]) == 1
