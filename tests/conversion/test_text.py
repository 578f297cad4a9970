import json
import random
import re
import textwrap
from pathlib import Path

import pytest

from lanthorn.conversion.document import Box, DocumentTable, Doubt, Heading, Paragraph, text_of
from lanthorn.conversion.text import is_markdown, read_text

BOOKS = Path(__file__).parent / "books"
EXPECTED = json.loads((BOOKS / "expected.json").read_text(encoding="utf-8"))
PROSE = EXPECTED["paragraphs"][:6]
FERRY = "渡船在黄昏时分离开码头，船上只有三名乘客和一个沉默的船夫，谁也没有注意到水面下跟着的影子，直到灯灭了。"


def paragraphs(text):
    return [part.text for part in read_text(text).parts if isinstance(part, Paragraph)]


def headings(text):
    return [part.text for part in read_text(text).parts if isinstance(part, Heading)]


def wrapped(width=66, between="\n\n", **options):
    return between.join(textwrap.fill(each, width, **options) for each in PROSE)


def test_our_scenario_is_read_whole_from_hard_wrapped_text():
    document = read_text((BOOKS / "wrapped.txt").read_text(encoding="utf-8"))
    parts = document.parts
    assert document.title == EXPECTED["title"].upper()
    wanted = [title.casefold() for _, title in EXPECTED["headings"]]
    found = [part for part in parts if isinstance(part, Heading) and part.text.casefold() in wanted]
    assert [each.text.casefold() for each in found] == wanted
    assert [each.level - found[0].level + 1 for each in found] == [level for level, _ in EXPECTED["headings"]]
    assert set(EXPECTED["paragraphs"]) <= {part.text for part in parts if isinstance(part, Paragraph)}
    assert [part.text for part in parts if isinstance(part, Paragraph) and part.marker] == EXPECTED["list_items"]
    assert set(EXPECTED["read_aloud"]) <= {part.parts[0].text for part in parts if isinstance(part, Box)}
    tables = [[list(map(text_of, row)) for row in part.rows] for part in parts if isinstance(part, DocumentTable)]
    assert tables == EXPECTED["tables"]


@pytest.mark.parametrize(
    "text",
    [
        wrapped(40),
        wrapped(100),
        wrapped().replace("\n", "\r\n"),
        wrapped().replace("\n", "  \n"),
        wrapped().replace("\n", "\n\n"),
        wrapped(between="\n", initial_indent="    "),
        wrapped(between="\n", initial_indent="\t"),
        textwrap.indent(wrapped(), "      "),
        "\n".join(PROSE),
    ],
    ids=["narrow", "wide", "crlf", "trailing-spaces", "double-spaced", "indented", "tabbed", "margin", "unwrapped"],
)
def test_paragraphs_are_whole_however_they_were_wrapped(text):
    assert paragraphs(text) == PROSE


def test_a_hyphen_at_the_margin_goes_unless_the_word_has_one():
    text = (
        "The keeper of the lighthouse carried an oil-lamp up the light-\n"
        "house stairs every night, and every morning he carried the oil-\n"
        "lamp down again."
    )
    assert re.findall(r"light\S*|oil\S*", *paragraphs(text)) == ["lighthouse", "oil-lamp", "lighthouse", "oil-lamp"]


def test_chinese_lines_join_without_spaces():
    lines = "\n".join(textwrap.wrap(f"\u3000\u3000{FERRY}", 20, drop_whitespace=False))
    assert paragraphs(f"{lines}\n{lines}") == [FERRY, FERRY]


@pytest.mark.parametrize(
    ("line", "title"),
    [
        ("THE OLD PIER", "THE OLD PIER"),
        ("The old pier\n------------", "The old pier"),
        ("=== The old pier ===", "The old pier"),
        ("2. The Old Pier", "2. The Old Pier"),
        ("2.1 The Old Pier", "2.1 The Old Pier"),
        ("Chapter Two: The pier, at last", "Chapter Two: The pier, at last"),
        ("The old pier", "The old pier"),
        ("【旧码头】", "【旧码头】"),
        ("■古い桟橋", "古い桟橋"),
        ("第一章 旧码头", "第一章 旧码头"),
        ("二、旧码头", "二、旧码头"),
    ],
)
def test_a_heading_is_known_by_its_shape(line, title):
    assert headings(f"{wrapped()}\n\n{line}\n\n{wrapped()}") == [title]


@pytest.mark.parametrize(
    "line",
    [
        "He waits.",
        "“Who Goes There?”",
        "STR 50 CON 60",
        "SAN 1/1D6",
        "Skills",
        "1. Rope\n2. Oil",
        "■ロープ\n■油",
        "* * *",
    ],
)
def test_other_short_lines_are_no_headings(line):
    assert headings(f"{wrapped()}\n\n{line}\n\n{wrapped()}") == []


def test_a_stat_block_keeps_its_lines_and_mends_its_wrapped_ones():
    block = "STR 50 CON 60 SIZ 55 DEX 70 INT 65 APP 50 POW 55 EDU 60 SAN 55\nHP 11 DB 0\nBrawl 30%, damage 1D3\n"
    skills = "Skills: Climb 40%, Listen 50%, Navigate 70%, Persuade 35%, Swim\n60%."
    assert paragraphs(f"{wrapped()}\n\n{block}{skills}")[-1] == block + skills.replace("\n", " ")


@pytest.mark.parametrize(
    "page", ["Lantern Press\n\n{text}\n\n{n}\n\f", "{text}\n\nThe Ferry | {n}\n\f", "{text}\n\n- {n} -\n\n"]
)
def test_running_heads_and_page_numbers_go(page):
    lines = wrapped(44).split("\n")
    pages = ["\n".join(lines[start : start + 22]) for start in range(0, len(lines), 22)]
    assert paragraphs("".join(page.format(text=text, n=n) for n, text in enumerate(pages, 3))) == PROSE


def test_handouts_that_head_one_page_each_keep_their_labels():
    text = "\f".join(f"Handout {n}\n\n{textwrap.fill(PROSE[n])}\n" for n in range(1, 5))
    assert headings(text) == ["Handout 1", "Handout 2", "Handout 3", "Handout 4"]


def test_a_table_of_contents_goes_but_a_price_list_stays():
    contents = "Contents\n\nThe Pier ........ 2\nThe Boat ........ 3\nThe Island ...... 5\n\n"
    found = "\n".join(paragraphs(f"{contents}{wrapped()}\n\nRope ........ 12"))
    assert "Island" not in found
    assert "Rope ........ 12" in found


def test_a_drop_capital_returns_to_its_word():
    first = textwrap.fill(PROSE[0])
    assert paragraphs(f"N\n\n{first[1:]}") == paragraphs(f"{first[1:]}\n\nN") == [PROSE[0]]


def test_columns_side_by_side_are_doubtful():
    lines = wrapped(40).split("\n")
    text = "\n".join(f"{left:44}{right}" for left, right in zip(lines[:30], lines[30:60], strict=True))
    assert isinstance(read_text(text).parts[0], Doubt)


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        (f"# The Ferry\n\n{wrapped()}", True),
        (f"{wrapped()}\n\n> [!handout] Ticket\n> One way.", True),
        (f"The Ferry\n=========\n\nIt is **late**, and **dark**.\n\n{wrapped()}", True),
        ("MODULE: The Ferry\n\n" + "\n\n".join(PROSE), True),
        ("", True),
        (wrapped(), False),
        (f"{wrapped()}\n\n# Attacks: 2", False),
        (f"{PROSE[0]}\n\nTHE PIER\n\n{PROSE[1]}", False),
    ],
    ids=["heading", "callout", "emphasis", "tidy", "empty", "wrapped", "attacks", "capitals"],
)
def test_only_text_that_would_read_badly_is_converted(text, kept):
    assert is_markdown(text) == kept


def test_no_word_is_lost_from_any_jumble_of_lines():
    rng = random.Random(12)
    pieces = [
        *wrapped(50).split("\n")[:12],
        FERRY[:20],
        "",
        "",
        "THE PIER",
        "- rope",
        "STR 50",
        "a\tb",
        "====",
        "【码头】",
    ]
    for _ in range(200):
        text = "\n".join(" " * rng.choice([0, 0, 4]) + each for each in rng.choices(pieces, k=rng.randrange(20)))
        document = read_text(text)
        assert re.sub(r"\W", "", document.title + "".join(words(document.parts))) == re.sub(r"\W", "", text)


def words(parts):
    for part in parts:
        if isinstance(part, Box):
            yield from words(part.parts)
        else:
            yield from (
                (text_of(cell) for row in part.rows for cell in row) if isinstance(part, DocumentTable) else [part.text]
            )
