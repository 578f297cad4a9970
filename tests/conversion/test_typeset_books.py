"""One scenario, typeset by several programs as publishers do it, reads as the same module."""

import json
from functools import cache
from pathlib import Path

import pytest

from lanthorn.conversion.converting import convert
from lanthorn.scenario.model import Aside, Figure, ListBlock, ParagraphBlock, TableBlock
from lanthorn.scenario.passages import said
from lanthorn.scenario.reader import read_module
from lanthorn.scenario.source import Source
from tests.scenario.reading import parts

BOOKS = Path(__file__).parent / "books"
EXPECTED = json.loads((BOOKS / "expected.json").read_text(encoding="utf-8"))

pytestmark = pytest.mark.parametrize("name", ["latex.pdf", "typst.pdf", "libreoffice.pdf", "chromium.pdf"])


@cache
def converted(name):
    return convert(BOOKS / name, name, lambda done: None)


@cache
def module(name):
    text, pictures, _ = converted(name)
    return read_module(Source("book", {"book.md": text}, {path: each.digest for path, each in pictures.items()}))


def words(spans):
    return "".join(span.text for span in spans).replace("’", "'")


def paragraphs(blocks):
    return [words(each.spans) for each in parts(blocks, ParagraphBlock)]


def test_the_outline_is_the_authors(name):
    book = module(name)
    assert book.title.title() == EXPECTED["title"]
    found = [[each.depth, each.title.replace("’", "'").casefold()] for each in book.sections[1:]]
    assert found == [[depth, title.casefold()] for depth, title in EXPECTED["headings"]]


def test_paragraphs_are_whole_and_in_order(name):
    found = paragraphs(module(name).sections)
    assert [each for each in EXPECTED["paragraphs"] if each not in found] == []
    assert [each for each in found if each in EXPECTED["paragraphs"]] == EXPECTED["paragraphs"]


def test_running_heads_page_numbers_and_watermarks_are_gone(name):
    text = converted(name).text.casefold()
    assert [each for each in EXPECTED["gone"] if each.casefold() in text] == []
    assert [each for each in paragraphs(module(name).sections) if len(each) < 4] == []


def test_italic_and_boxed_passages_are_offered_to_read_aloud(name):
    assert [said(card.blocks) for card in module(name).of_kind("read-aloud")] == EXPECTED["read_aloud"]


def test_sidebars_are_set_apart(name):
    found = [(words(each.title).casefold(), paragraphs(each.blocks)) for each in parts(module(name).sections, Aside)]
    assert [each for each in EXPECTED["sidebars"] if (each["title"].casefold(), each["text"]) not in found] == []


def test_handouts_hold_their_own_words_and_no_others(name):
    found = [
        (each.title.replace("’", "'").casefold(), paragraphs(each.blocks)) for each in module(name).of_kind("handout")
    ]
    assert found == [(each["title"].casefold(), each["text"]) for each in EXPECTED["handouts"]]


def test_lists_are_lists(name):
    items = [paragraphs(item) for each in parts(module(name).sections, ListBlock) for item in each.items]
    assert items == [[each] for each in EXPECTED["list_items"]]


def test_tables_are_tables(name):
    found = [[[words(cell) for cell in row] for row in grid.rows] for grid in parts(module(name).sections, TableBlock)]
    assert found[:2] == EXPECTED["tables"]


def test_the_map_and_the_portrait_are_pictures_and_the_paper_and_ornaments_are_not(name):
    book = module(name)
    assert len(converted(name).pictures) == EXPECTED["pictures"]
    assert [each.caption for each in parts(book.sections, Figure)] == EXPECTED["captions"]
    assert [card.title for card in book.of_kind("map") if card.picture] == EXPECTED["captions"][:1]


def test_stat_blocks_are_npcs_under_their_own_names(name):
    sheets = [npc.sheet for npc in module(name).npcs().values()]
    found = [(each.name.casefold(), each.hp, each.characteristics["STR"]) for each in sheets]
    assert found == [(each["name"].casefold(), each["hp"], each["STR"]) for each in EXPECTED["npcs"]]


def test_it_has_a_first_scene_and_its_endings_and_nothing_doubtful(name):
    book = module(name)
    assert [card.title.casefold() for card in book.of_kind("scene")] == ["the opening scene"]
    assert [card.title[:10].casefold() for card in book.of_kind("ending")] == ["ending one", "ending two"]
    assert book.faults == ()
