import pytest

from lanthorn.scenario.passages import said
from lanthorn.scenario.reader import read_module
from lanthorn.scenario.shipped import shipped_module
from lanthorn.scenario.versions import version_in
from tests.scenario.reading import module_of

LIE = "> [!second-version]\n> Blood."


@pytest.mark.parametrize(
    "card",
    [
        f"> [!handout] Cup\n> Wine.\n\n{LIE}",
        "> [!handout] Cup\n> Wine.\n>\n> > [!Second Version]-\n> > Blood.",
        f"## Handout 1: Cup\n\nWine.\n\n{LIE}",
        f"## Handout 1: Cup\n\nOn the shelf.\n\n> Wine.\n\n{LIE}",
        f"**Handout #1**\n\nWine.\n\n{LIE}",
        f"Clue: Wine.\n\n{LIE}",
        f"> [!clue] Cup\n\nLater.\n\n> [!clue] Cup\n> Wine.\n\n{LIE}",
    ],
)
def test_a_second_version_goes_with_its_card_however_that_is_marked_and_is_no_part_of_its_text(card):
    module = module_of(f"# Inn\n\n{card}")
    (card,) = module.cards.values()
    assert (said(card.blocks), said(version_in(card).blocks), module.faults) == ("Wine.", "Blood.", ())


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (f"Wine.\n\n{LIE}", "Nobody gets this second version"),
        (f"> [!clue] Cup\n> Wine.\n\n{LIE}\n\n{LIE}", "one second version at most"),
        (f"> [!event] Toast\n> Wine.\n\n{LIE}", "only ticked off"),
        ("> [!clue] Cup\n> Wine.\n\n> [!secnd-version]\n> Blood.", "second-version"),
    ],
)
def test_a_second_version_that_would_go_unused_is_reported(text, fault):
    assert [fault in each.message for each in module_of(f"# Inn\n\n{text}").faults] == [True]


def test_an_alias_is_not_taken_for_the_name_of_the_stat_block_below_it():
    (npc,) = module_of("## Ghoul\n\n> [!known-as] A dog\n\nSTR 80 CON 65 SIZ 65 DEX 65 POW 65 HP 13").npcs().values()
    assert (npc.sheet.name, npc.known_as) == ("Ghoul", "A dog")


def test_the_shipped_module_has_two_second_versions_and_a_masked_horror():
    module = read_module(shipped_module().source)
    assert [card.title for card in module.cards.values() if version_in(card)] == [
        "Sam’s slate",
        "Under the meeting house",
    ]
    assert module.npcs()["the-other-party"].known_as == "The thing in the well"
