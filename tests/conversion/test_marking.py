"""What the parts of a document become in a module."""

import random

import pytest

from lanthorn.conversion.document import Box, DocumentTable, Heading, PageStart, Paragraph, Run
from lanthorn.conversion.joining import Spelling, joined
from lanthorn.conversion.marking import marked
from lanthorn.conversion.writing import MarkdownWriter
from lanthorn.scenario import model
from lanthorn.scenario.passages import said
from tests.scenario.reading import module_of, parts

LETTER = "Come at once, and bring the key that I lent you, for the door has begun to open by itself."
ADVICE = "The Keeper should not mention that the writer has been dead for a week."


def plain(words):
    return Paragraph((Run(words),))


def italic(words):
    return Paragraph((Run(words, italic=True),))


def module(*document):
    return module_of(MarkdownWriter("pictures").write("Book", marked(document)))


def given(book, kind="handout"):
    return {card.title: said(card.blocks) for card in book.of_kind(kind)}


@pytest.mark.parametrize(
    "document",
    [
        [plain("Handout #2"), italic(LETTER), plain(ADVICE)],
        [plain("Handout #2"), plain(ADVICE), Box((plain(LETTER),))],
        [Heading("Handout #2", 1), PageStart(2), italic(LETTER), plain("Nobody has read it yet.")],
        [Heading("Handout #2", 1), plain(LETTER), Heading("The cellar", 1), plain("It is dark.")],
        [Box((plain(LETTER), plain("Handout #2"))), plain(ADVICE)],
    ],
)
def test_a_label_names_the_passage_beside_it_and_none_of_the_keepers_text(document):
    book = module(*document)
    assert (given(book), book.faults) == ({"Handout #2": LETTER}, ())


def test_a_handout_whose_end_is_a_guess_is_listed_as_doubtful_with_its_page():
    book = module(PageStart(7), Heading("线索 3", 1), plain(LETTER), plain(ADVICE))
    assert given(book, "clue") == {"线索 3": LETTER}
    assert [(fault.page, "线索 3" in fault.message) for fault in book.faults] == [(7, True)]


def test_a_sentence_that_mentions_a_handout_is_none():
    assert given(module(plain("Handout 2 is in the desk."), plain(LETTER))) == {}


@pytest.mark.parametrize("aside", [ADVICE, "Anybody who looks closely at the door may attempt a Spot Hidden roll."])
def test_words_of_the_game_are_never_offered_to_read_aloud(aside):
    book = module(italic(LETTER), plain("Then:"), italic(aside), Box((plain(aside),)))
    assert list(given(book, "read-aloud").values()) == [LETTER]


@pytest.mark.parametrize(
    ("opening", "endings", "ending"),
    [
        ("1. Prologue", "Conclusion", "A Happy Ending"),
        ("【導入】", "结局分支", "结局A——天亮"),
        ("Prolog", "Abschluss", "Epilog"),
    ],
)
def test_the_opening_is_a_scene_and_each_ending_is_an_ending(opening, endings, ending):
    book = module(Heading(opening, 1), plain(ADVICE), Heading(endings, 1), Heading(ending, 2), plain(ADVICE))
    assert (given(book, "scene"), given(book, "ending")) == ({opening.strip("【】"): ""}, {ending: ""})


@pytest.mark.parametrize(
    ("lines", "whole"),
    [
        (["the light-", "house, a lighthouse"], "the lighthouse, a lighthouse"),
        (["an oil-", "lamp, an oil-lamp"], "an oil-lamp, an oil-lamp"),
        (["the Anglo-", "Saxon barrow"], "the Anglo-Saxon barrow"),
        (["a punc\u00ad", "tual man"], "a punctual man"),
        (["he waited—", "and waited"], "he waited—and waited"),
        (["灯台の", "下で"], "灯台の下で"),
    ],
)
def test_lines_are_joined_as_the_text_spells_its_words(lines, whole):
    assert joined([(Run(line),) for line in lines], Spelling(lines)) == (Run(whole),)


@pytest.mark.parametrize("seed", range(8))
def test_whatever_an_author_wrote_stays_words(seed):
    chance = random.Random(seed)
    signs = [
        *"*_`[]<>#|~=-+!&;^{}\\.%()",
        "%%",
        "<!--",
        "[[",
        "==",
        "&amp;",
        "1. ",
        "---",
        "^id",
        " ",
        " ",
        "ab",
        "灯",
        "：",
    ]
    for _ in range(60):
        runs = tuple(
            Run("".join(chance.choices(signs, k=3)), chance.random() < 0.4, chance.random() < 0.4) for _ in range(4)
        )
        if not (words := "".join("".join(run.text for run in runs).split())):
            continue
        written = MarkdownWriter("pictures").write(
            "Book", [Heading(f"a{words}", 1), Paragraph(runs), DocumentTable((((Run("x"),), runs),))]
        )
        book = module_of(written)
        found = "".join(span.text for span in parts(book.sections, model.TextSpan))
        assert ("".join(found.split()), book.sections[1].title) == (f"{words}x{words}", f"a{words}"), written


def test_labels_under_their_boxes_name_those_boxes():
    book = module(
        Box((plain(LETTER),)), plain("Handout 1"), Box((plain("Too late."),)), plain("Handout 2"), plain(ADVICE)
    )
    assert given(book) == {"Handout 1": LETTER, "Handout 2": "Too late."}
