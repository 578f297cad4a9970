"""What a converted file holds besides its text: the converter's comments, and the labels of its cards."""

import msgspec
import pytest

from lanthorn.scenario.model import Module
from lanthorn.scenario.passages import said
from lanthorn.scenario.reader import read_module
from lanthorn.scenario.source import Source
from lanthorn.scenario.vocabulary import card_labelled
from tests.scenario.reading import module_of

CONVERTED = """\
# The Mill

<!-- original page 3 -->

## The miller

STR 60 CON 50 SIZ 70

<!-- original page 4 -->

<!-- doubtful: These columns may be out of order. -->

DEX 45 INT 65 POW 55 HP 12

## Handout 1: The bill

See [[Nowhere]].

<!-- original page 9 -->

Flour, two sacks.
"""


def read(text: str) -> Module:
    return read_module(Source("mill", {"mill.md": text}))


def test_sections_and_faults_know_their_page_of_the_original():
    module = read(CONVERTED)
    assert [section.page for section in module.sections] == [3, 3, 4]
    assert [(fault.page, fault.code) for fault in module.faults] == [(4, "doubt"), (4, "slip")]
    assert str(module.faults[0]) == "mill.md:11: warning: These columns may be out of order. (page 4)"
    assert read("# The Mill\n\nNever converted.").sections[0].page is None


def test_the_converters_comments_reach_neither_the_text_nor_a_stat_block():
    module = read(CONVERTED)
    shown = msgspec.json.encode((module.sections, module.cards)).decode()
    assert "original page" not in shown
    assert "out of order" not in shown
    assert list(module.npcs()) == ["the-miller"]


@pytest.mark.parametrize(
    ("label", "card"),
    [
        ("Handout #2", ("handout", "Handout #2")),
        ("HANDOUT 2b:", ("handout", "HANDOUT 2b")),
        ("Handout C", ("handout", "Handout C")),
        ("Handout 3 The bill", ("handout", "The bill")),
        ("Handout: The bill", ("handout", "The bill")),
        ("材料#1", ("handout", "材料#1")),
        ("线索 3", ("clue", "线索 3")),
        ("线索 6-磨坊的账本", ("clue", "磨坊的账本")),
        ("线索二：脚印", ("clue", "脚印")),
        ("【文字材料1】", ("handout", "文字材料1")),
        ("【文字材料1】账本", ("handout", "账本")),
        ("【材料2：账本】", ("handout", "账本")),
        ("資料①", ("handout", "資料①")),
        ("Aide de jeu 1", ("handout", "Aide de jeu 1")),
        ("Aide de jeu n° 4 – La facture", ("handout", "La facture")),
        ("Ayuda de juego 2", ("handout", "Ayuda de juego 2")),
        ("结局A", ("ending", "结局A")),
        ("Handouts", None),
        ("Handout 2 is in the desk", None),
        ("Handout 1, 2 and 3", None),
        ("线索3在磨坊里", None),
        ("材料一般很贵", None),
        ("Hinweis: Die Mühle ist alt", None),
        ("Clueless", None),
        ("Map 1923", None),
    ],
)
def test_a_label_announces_a_card_and_a_mention_does_not(label, card):
    assert card_labelled(label) == card


def cards_in(text: str) -> list[tuple[str, str, str]]:
    return [(card.kind, card.title, said(card.blocks)) for card in read(f"# The Mill\n\n{text}").cards.values()]


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("## Handout #2\n\nFlour.", ("handout", "Handout #2", "Flour.")),
        ("## 线索 6-账本\n\n面粉。", ("clue", "账本", "面粉。")),
        ("**材料#1**\n\n> 面粉。\n>\n> 两袋。\n\n他在说谎。", ("handout", "材料#1", "面粉。\n\n两袋。")),
        ("> **Aide de jeu 1**\n>\n> Farine.\n\nIl ment.", ("handout", "Aide de jeu 1", "Farine.")),
        ("【文字材料1】\n面粉。\n\n他在说谎。", ("handout", "文字材料1", "面粉。")),
        ("**线索 3：**地上有面粉。\n\n他在说谎。", ("clue", "线索 3", "地上有面粉。")),
        ("Handout 4: Mr. Wey’s bill\n\nFlour.\n\nHe lies.", ("handout", "Mr. Wey’s bill", "Flour.")),
    ],
)
def test_a_labelled_passage_is_a_card(text, card):
    assert cards_in(text) == [card]


def test_a_list_of_labels_makes_no_cards():
    assert cards_in("Handout 1: Bill\nHandout 2: Deed\n\n- Handout 1: Bill\n- Handout 2: Deed") == []


def test_a_labelled_card_takes_no_id_from_one_that_has_a_title():
    module = read("# Mill\n\n## 线索 3\n\n面粉。\n\n## 线索\n\n### 线索 3\n\n脚印。\n\n### 线索 6-账本\n\n两袋。")
    assert list(module.cards) == ["clue/#线索-3", "clue/线索-3", "clue/线索-6-账本"]


def test_a_long_text_with_no_headings_is_warned_of():
    text = "The wheel turns and turns.\n\n" * 500
    assert ["no headings" in fault.message for fault in read(text).faults] == [True]
    assert not read(f"# Mill\n\n## Wheel\n\n{text}").faults


def test_a_roll_that_is_spelt_out_in_a_heading_or_a_label_leaves_only_its_words_in_the_title():
    roll = "@coc7.check[name:Listen]{The door}"
    module = module_of(f"# Mill\n\n## Handout 1: {roll}\n\nOak.\n\n## Loft\n\n**Handout #2 - {roll} key**\n\nIron.")
    assert module.sections[1].title == "Handout 1: The door"
    assert [card.title for card in module.cards.values()] == ["The door", "The door key"]
