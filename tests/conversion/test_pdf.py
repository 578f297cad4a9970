"""PDFs that are awkward, locked or broken. The ordinary ones are in test_typeset_books."""

import io
import random
import re

import pypdf
import pytest
from PIL import Image

from lanthorn.conversion.converting import convert
from lanthorn.conversion.pdf.rendering import render
from lanthorn.refusal import Refusal
from tests.conversion.drawing import HEIGHT, WIDTH, frame, image, pdf, text

PROSE = (
    "The lamp at the end of the mole has not been lit since the night when the\n"
    "harbour master walked out to trim it and was seen to go on walking, well\n"
    "past the last of the stones and out across the water towards the open sea,\n"
    "with his hat on."
)
WHOLE = PROSE.replace("\n", " ")
JAPANESE = (
    "灯台守は三日前の夜から姿を見せておらず、岬の先にあ\n"
    "る小屋の戸は内側から固く閉ざされたままで、村の者は\n"
    "誰も近づこうとしない。"
)


@pytest.fixture
def read(tmp_path):
    def read(data, name="book.pdf"):
        (tmp_path / "file").write_bytes(data)
        return convert(tmp_path / "file", name, lambda done: None)

    return read


def blocks(converted):
    return [each for each in converted.text.strip().split("\n\n")[1:] if not each.startswith("<!-- original")]


def locked(data, **passwords):
    writer, out = pypdf.PdfWriter(clone_from=io.BytesIO(data)), io.BytesIO()
    writer.encrypt(algorithm="RC4-128", **passwords)
    writer.write(out)
    return out.getvalue()


def colours(picture):
    """At its left and at its right."""
    opened = Image.open(io.BytesIO(picture.data))
    found = (opened.getpixel((opened.width * share // 4, opened.height // 2)) for share in (1, 3))
    return ["red" if red > 200 > blue else "blue" if blue > 200 > red else "neither" for red, _, blue in found]


def test_a_pdf_with_only_an_owners_password_opens(read):
    assert blocks(read(locked(pdf(text(PROSE)), user_password="", owner_password="seller"))) == [WHOLE]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (locked(pdf(text(PROSE)), user_password="secret"), "password"),
        (pdf(image(0, 0, WIDTH, HEIGHT), image(0, 0, WIDTH, HEIGHT)), "scan"),
        (
            pdf(*[image(0, 0, WIDTH, HEIGHT) + text("Bought by A. Reader, who is asked not to share it", top=580)] * 4),
            "scan",
        ),
        (pdf(""), "no text"),
        (pdf(text(PROSE))[:200], "damaged"),
        (b"<html>Please log in to download.</html>", "not a PDF"),
        (b"", "empty"),
    ],
    ids=["locked", "scan", "stamped scan", "blank", "cut short", "web page", "empty"],
)
def test_what_cannot_be_read_is_refused_with_its_cause(read, data, cause):
    with pytest.raises(Refusal, match=cause):
        read(data)


def test_a_pdf_is_known_by_its_content_whatever_it_is_called(read):
    assert blocks(read(pdf(text(PROSE)), "book.docx")) == blocks(read(pdf(text(PROSE)), "download")) == [WHOLE]


def test_scanned_pages_among_others_are_pictures_with_one_doubt(read):
    book = read(
        pdf(
            text(PROSE),
            image(0, 0, WIDTH, HEIGHT),
            image(0, 0, WIDTH, HEIGHT - 40),
            text(PROSE.upper(), top=200, size=8),
            text(PROSE),
        )
    )
    assert len(book.pictures) == 2
    assert re.findall("doubtful: (.*?):", book.text) == ["Pages 2 to 3"]


def test_text_that_a_scanners_program_laid_over_the_picture_is_read(read):
    book = read(pdf(image(0, 0, WIDTH, HEIGHT) + "3 Tr\n" + text(PROSE)))
    assert (blocks(book), book.pictures) == ([WHOLE], {})


@pytest.mark.parametrize("rotate", [90, 180, 270])
def test_a_page_that_is_turned_reads_the_same(read, rotate):
    book = read(pdf(text(PROSE) + image(40, 200, 240, 300), rotate=rotate))
    assert blocks(book)[0] == WHOLE
    assert [colours(each) for each in book.pictures.values()] == [["red", "blue"]]


@pytest.mark.parametrize("font", ["across", "down"])
def test_japanese_lines_join_without_spaces_across_the_page_or_down_it(read, font):
    book = read(pdf(text(JAPANESE, left=150, font=font) + image(10, 400, 110, 500)))
    assert blocks(book)[0] == JAPANESE.replace("\n", "")
    assert [colours(each) for each in book.pictures.values()] == [["red", "blue"]]


def test_readings_above_japanese_words_are_left_out(read):
    page = text("とうだいもり", top=71, font="across", size=5) + text(JAPANESE, font="across")
    assert blocks(read(pdf(page))) == [JAPANESE.replace("\n", "")]


def test_a_heading_with_a_shadow_is_read_once(read):
    heading = text("The Mole", 41, 61, "bold", 16) + text("x", 300, 500) + text("The Mole", 40, 60, "bold", 16)
    assert read(pdf(heading + text(PROSE))).text.count("The Mole") == 1


def test_columns_that_were_drawn_straight_across_are_read_downwards(read):
    lines = {side: [f"{side} line {word} goes on as the text" for word in "abcdefghijkl"] for side in ("west", "east")}
    page = "".join(
        text(west, 40, 80 + 13 * row) + text(east, 220, 80 + 13 * row)
        for row, (west, east) in enumerate(zip(*lines.values(), strict=True))
    )
    assert " ".join(blocks(read(pdf(page)))) == " ".join(lines["west"] + lines["east"])


def test_a_table_of_contents_is_left_out(read):
    contents = text("Contents", font="bold", size=14) + text(
        "The Mole . . . . . . . . 2\nThe Lamp . . . . . . . . 3", top=110
    )
    assert blocks(read(pdf(contents, text("The Mole", font="bold", size=14) + text(PROSE, top=110)))) == [
        "## The Mole",
        WHOLE,
    ]


def test_a_box_that_is_cut_by_the_end_of_a_page_is_one_box(read):
    first, second = PROSE.rsplit("\n", 2)[0], PROSE.split("\n", 2)[2]
    book = read(pdf(frame(30, 460, 390, 500) + text(first, top=476), frame(30, 64, 390, 104) + text(second)))
    assert blocks(book) == [f"> [!read-aloud]\n>\n> {WHOLE}"]


def test_the_keepers_text_that_wraps_over_a_pictures_corner_is_not_in_the_picture(read):
    plain, wrapped = (
        read(pdf(image(40, 115, 340, 315) + words)) for words in (text(PROSE, top=400), text(PROSE, top=90))
    )
    assert blocks(wrapped)[0] == WHOLE
    assert list(wrapped.pictures.values()) == list(plain.pictures.values())


def test_a_map_that_is_drawn_in_lines_is_a_picture_with_its_labels(read):
    walls = "".join(f"{60 + 20 * step} 200 m {90 + 25 * step} 380 l S\n" for step in range(8))
    book = read(pdf(text(PROSE) + frame(50, 205, 300, 405) + walls + text("Boathouse", 100, 300)))
    assert len(book.pictures) == 1
    assert "Boathouse" not in book.text


def test_a_part_of_a_page_is_drawn_by_its_shares(tmp_path):
    (tmp_path / "book.pdf").write_bytes(pdf(image(0, 0, WIDTH, HEIGHT)))
    assert colours(render(tmp_path / "book.pdf", 1, (0.5, 0, 1, 0.5), 200)) == ["blue", "blue"]
    with pytest.raises(Refusal, match="no page 2"):
        render(tmp_path / "book.pdf", 2)


@pytest.mark.parametrize("seed", range(20))
def test_no_word_is_lost_or_doubled_however_a_page_is_laid_out(read, seed):
    chance, words, page = random.Random(seed), [], ""
    for top in range(90, 480, 30):
        for left in chance.sample([30, 130, 230, 330], chance.randint(0, 4)):
            line = ["".join(chance.choices("bcdfghk", k=5)) for _ in range(chance.randint(1, 2))]
            words += line
            page += text(
                " ".join(line),
                left,
                top,
                chance.choice(["plain", "plain", "bold", "italic"]),
                chance.choice([9, 10, 10, 14]),
            )
        if chance.random() < 0.2:
            page += frame(
                chance.choice([20, 120]), top - 18, chance.choice([220, 320, 415]), top + chance.choice([12, 42, 72])
            )
    assert sorted(re.findall("[bcdfghk]{5}", read(pdf(page)).text)) == sorted(words)


def test_ready_made_sheets_keep_the_labels_that_they_share(read):
    names = ("Ada", "Sal", "Tom", "Ivy")
    sheets = [
        text(PROSE.replace("the", name), top=120) + text("Listen . . . . . . 60\nSwim . . . . . . 25", top=300)
        for name in names
    ]
    assert read(pdf(*sheets)).text.count("Swim") == len(names)


def test_a_label_on_a_picture_makes_it_a_handout(read):
    book = read(pdf(text(PROSE) + image(40, 200, 340, 400) + text("Handout: Mole 2", 250, 392)))
    assert blocks(book)[1].startswith("> [!handout] Handout: Mole 2\n>\n> ![")


def test_a_letter_that_is_set_at_a_slant_is_reported_as_missing(read):
    book = read(pdf(text(PROSE) + "q 0.95 0.3 -0.3 0.95 100 0 cm\n" + text(PROSE.upper(), top=400, size=7) + "Q"))
    assert "doubtful: Page 1: Some text here is set at a slant" in book.text


def test_a_tinted_cover_gives_the_title_and_is_no_box(read):
    cover = (
        f"0.2 g 0 0 {WIDTH} {HEIGHT} re f 1 g\n" + text("The Mole", font="bold", size=30) + text("By nobody", top=400)
    )
    book = read(pdf(cover, text(PROSE)))
    assert (book.text.split("\n")[0], blocks(book)) == ("# The Mole", ["By nobody", WHOLE])


def test_a_chapters_number_joins_its_name_and_an_underlined_line_is_a_heading(read):
    chapter = text("Chapter 2", font="bold", size=12) + text("The Mole", top=110, font="bold", size=18)
    underlined = text("a) The lamp", top=220) + f"40 {HEIGHT - 222} 49 0.5 re f\n"
    book = read(pdf(text(PROSE), chapter + text(PROSE, top=140) + underlined + text(PROSE, top=245)))
    assert re.findall("^##.*", book.text, re.M) == ["## Chapter 2: The Mole", "### a) The lamp"]


def test_an_older_books_label_in_the_corner_of_a_box_names_a_handout(read):
    box = frame(30, 190, 330, 240) + text("COME AT ONCE STOP THE LAMP IS LIT AGAIN STOP TELL NOBODY.", top=210, size=9)
    book = read(pdf(text(PROSE) + box + text("Mole Papers #1", 250, 224, "italic", 9)))
    assert blocks(book)[1].startswith("> [!handout] Mole Papers #1\n>\n> COME AT ONCE")


def test_a_crowded_header_is_shared_out_among_its_columns(read):
    rows = [("Abel", 60, 55, 12), ("Miriam", 45, 70, 11), ("Caleb", 80, 65, 14)]
    cells = (
        text(str(cell), left, 213 + 13 * row)
        for row, each in enumerate(rows)
        for left, cell in zip((40, 90, 114, 138), each, strict=True)
    )
    book = read(pdf(text(PROSE) + text("STR CON HP", 88, 200) + "".join(cells)))
    assert blocks(book)[1].split("\n")[::2] == [
        "|  | STR | CON | HP |",
        "| Abel | 60 | 55 | 12 |",
        "| Caleb | 80 | 65 | 14 |",
    ]
