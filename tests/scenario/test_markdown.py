"""Markdown as people really write it, and more of it than anybody should."""

import pytest

from lanthorn.scenario.budget import BlockBudget
from lanthorn.scenario.markdown import parse_blocks
from lanthorn.scenario.model import Aside, Figure, TableBlock, TextSpan
from lanthorn.scenario.passages import said
from lanthorn.scenario.reader import read_module
from lanthorn.scenario.source import Source
from tests.scenario.reading import module_of, parts


@pytest.mark.parametrize(
    ("text", "styled", "style"),
    [
        ("**注意：**门开着", "注意：", "bold"),
        ("他喊**“快走”**就跑了", "“快走”", "bold"),
        ("彼は*「逃げろ」*と言った", "「逃げろ」", "italic"),
        ("𠮷**“快走”**𠮷", "“快走”", "bold"),
        ("_注意：_门开着", "注意：", "italic"),
        ("~~不对。~~门开着", "不对。", "struck"),
        ("**Warning:**the door is open", "Warning:", "bold"),
    ],
)
def test_emphasis_holds_beside_punctuation_with_no_space(text, styled, style):
    spans = list(parts(module_of(text).sections, TextSpan))
    assert [(span.text, span.styles) for span in spans if span.styles] == [(styled, (style,))]
    assert not set("*_~") & {letter for span in spans for letter in span.text}


@pytest.mark.parametrize("path", ["images/floor plan.png", "images/floor plan (2).PNG", "images/floor%20plan 3.jpg"])
def test_a_pictures_path_may_hold_spaces(path):
    source = Source("Test", {"a.md": f'![plan]({path} "Ground floor")'}, {path.replace("%20", " "): "digest"})
    assert list(parts(read_module(source).sections, Figure)) == [Figure("digest", "plan")]


def test_a_map_takes_the_picture_that_follows_its_first_words():
    module = module_of("# Farm\n\n## Map: The yard\n\nShow this later. %% ![[map.png]] %%\n\n![[map.png]]")
    assert [(card.picture, said(card.blocks)) for card in module.cards.values()] == [("digest-of-map", "")]
    assert not module.faults


def test_a_table_past_the_limit_is_kept_as_typed_and_the_rest_is_read():
    module = module_of("# Farm\n\n" + "|a" * 500 + "\n" + "|-" * 500 + "\n" + "b\n" * 300 + "\n## Barn\n\n|a|b|\n|-|-|")
    assert [len(aside.blocks[0].text) for aside in parts(module.sections, Aside) if aside.secret] == [2601]
    assert len(list(parts(module.sections, TableBlock))) == 1
    assert ["100,000" in fault.message for fault in module.faults] == [True]


@pytest.mark.parametrize("unit", ["- a\n", "a\n\n", "> a\n>\n", "# a\n", "|a|\n|-|\n\n"])
def test_blocks_of_any_kind_stop_at_the_limit(unit):
    budget = BlockBudget(300)
    parse_blocks(unit * 5000, budget)
    assert -20 < budget.tokens <= 10


def test_a_section_is_embedded_in_another_three_times_at_most():
    module = module_of("# Farm\n\n> [!read-aloud]\n" + "> ![[#Song]]\n" * 300 + "\n## Song\n\nLa la.")
    assert [said(card.blocks, module) for card in module.cards.values()] == ["La la.\n\nLa la.\n\nLa la."]
    assert ["3 times at most" in fault.message for fault in module.faults] == [True]


@pytest.mark.parametrize(
    ("header", "totals", "dice"),
    [
        ("1D6", "1-2 3–5 6", "1D6"),
        ("Roll", "1 2 3 4", "1D4"),
        ("", "01-50 51-95 96-00", "1D100"),
        ("2W6+1", "3-7 8+", "2D6+1"),
        ("骰点", "２～６ ７ ８～１２", "2D6"),
        ("1", "2 3", "1D3"),
        ("Year", "1921 1922", ""),
        ("Room", "1 2 7", ""),
        ("1D6", "1-3 3-6", ""),
        ("1D6", "1-3 other", ""),
    ],
)
def test_a_table_is_one_to_roll_on_if_its_first_column_counts_through_some_dice(header, totals, dice):
    rows = "".join(f"| {total} | Rain |\n" for total in totals.split())
    (grid,) = parts(module_of(f"| {header} | Weather |\n|-|-|\n{rows}").sections, TableBlock)
    assert grid.dice == dice


def test_a_marked_npc_is_a_character_however_few_numbers_it_has():
    module = module_of(
        "# Farm\n\n> [!npc] Old Tom\n\n> [!npc] Meg\n> A bully with STR 70 and Intimidate 60%.\n\n"
        "> [!npc] The Ram\n> STR 80 CON 70 SIZ 60 DEX 45 INT 15 POW 35 HP 13"
    )
    tom, meg, ram = (npc.sheet for npc in module.npcs().values())
    assert [(each.name, each.characteristics["STR"]) for each in (tom, meg, ram)] == [
        ("Old Tom", 50),
        ("Meg", 70),
        ("The Ram", 80),
    ]
    assert meg.skills == {"Intimidate": 60}
