"""Lines in which a number or a word could belong either to the roll or to its label."""

import re

import pytest

from lanthorn import Refusal
from lanthorn.notation import read_line
from lanthorn.notation.lines import FormulaRequest, RollTarget, SanityRequest


@pytest.mark.parametrize(
    ("line", "target", "label"),
    [
        (".ra 侦查 2号房间", RollTarget("侦查"), "2号房间"),
        (".ra 侦查 60 2号房间", RollTarget("侦查", 60), "2号房间"),
        (".ra Listen 2nd door", RollTarget("Listen"), "2nd door"),
        (".ra 侦查60", RollTarget("侦查", 60), ""),
        (".ra 侦查60看门", RollTarget("侦查", 60), "看门"),
        (".ra 侦查 60困难", RollTarget("侦查", 60, difficulty="hard"), ""),
        (".ra Listen 12x5", RollTarget("Listen", 60), ""),
        (".ra Listen 80 at the door", RollTarget("Listen", 80), "at the door"),
        ("/r Listen hard penalty", RollTarget("Listen", difficulty="hard", bonus=-1), ""),
        ("/r hard penalty Listen", RollTarget("Listen", difficulty="hard", bonus=-1), ""),
        ("/r Listen 2 bonus dice", RollTarget("Listen", bonus=2), ""),
        ("/r Listen 60 Hard, with a penalty die", RollTarget("Listen", 60, difficulty="hard", bonus=-1), ""),
        (".ra 侦查 困难 惩罚骰", RollTarget("侦查", difficulty="hard", bonus=-1), ""),
        (".ra Listen hard b # the door", RollTarget("Listen", difficulty="hard", bonus=1), "the door"),
        (".ra Listen # hard penalty", RollTarget("Listen"), "hard penalty"),
        (".ra Language penalty", RollTarget("Language", bonus=-1), ""),
    ],
)
def test_a_check_is_told_from_its_label(line, target, label):
    read = read_line(line)
    assert (read.request.target, read.label) == (target, label)


@pytest.mark.parametrize(
    ("line", "asked", "label"),
    [
        (".sc 0/1d3 3具尸体", SanityRequest("0/1D3"), "3具尸体"),
        (".sc 0/1d3 60 3具尸体", SanityRequest("0/1D3", 60), "3具尸体"),
        (".r 2号房间", FormulaRequest("D100"), "2号房间"),
    ],
)
def test_a_number_that_runs_into_letters_is_part_of_the_label(line, asked, label):
    read = read_line(line)
    assert (read.request, read.label) == (asked, label)


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        (".ra Listen hard at the door", "Is “hard” part of the roll"),
        (".ra Listen hard penalty door", "Is “hard penalty” part of the roll"),
        (".ra Listen 60h", "A number is needed"),
        (".ra Listen 1d6", "A number is needed"),
        ("1d100<50", "as in 1d100<=49"),
        ("/r 1d100 > 50", "at or under"),
    ],
)
def test_what_is_in_doubt_is_refused_with_the_spelling_to_use(line, advice):
    with pytest.raises(Refusal, match=advice):
        read_line(line)


@pytest.mark.parametrize(("line", "trait"), [(".sc 0/1 2 corpses", "Sanity"), (".ra Listen 2 corpses", "Listen")])
def test_a_count_is_not_taken_for_a_value_and_both_spellings_work(game, line, trait):
    game.set(game.ann.character, Sanity=60, Listen=60)
    with pytest.raises(Refusal) as refusal:
        game.ann.say(line)
    as_label, as_value = re.findall("“(.*?)”", str(refusal.value))
    game.ann.say(as_label, [1])
    assert any(f"rolls · 2 corpses: {trait} 60" in each for each in game.ann.log)
    game.ann.say(as_value, [1])
    assert any(f"rolls · corpses: {trait} 2" in each for each in game.ann.log)


def test_the_story_shows_a_typed_sanity_replacing_the_sheets(game):
    game.set(game.ann.character, Sanity=60)
    game.ann.say(".sc 0/1d6 55 ghoul", [10])
    assert "Ann changes Ada Marsh’s sheet: Sanity 60 → 55." in game.keeper.log
    told = len(game.keeper.log)
    game.ann.say(".sc 0/1d6 55 ghoul", [10])
    assert not any("changes" in each for each in game.keeper.log[told:])
    assert game.ann.sheet.san == 55
