import io
import json
import random
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from lanthorn.conversion.document import Box, DocumentTable, Doubt, Heading, Illustration, Paragraph, Run, text_of
from lanthorn.conversion.word import read_word
from lanthorn.conversion.word.package import MAX_XML_BYTES, R, W
from lanthorn.refusal import Refusal

BOOKS = Path(__file__).parent / "books"
EXPECTED = json.loads((BOOKS / "expected.json").read_text(encoding="utf-8"))
SPACES = (
    f'xmlns:w="{W[1:-1]}" xmlns:r="{R[1:-1]}" xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)
PROSE = "The ferry leaves at dusk with three passengers, and nobody sees what follows it across the water."
COMPOUND_FILE = bytes.fromhex("d0cf11e0a1b11ae1") + bytes(600)


def run(text, look=""):
    return f"<w:r><w:rPr>{look}</w:rPr><w:t>{text}</w:t></w:r>"


def p(inside=PROSE, look="", letters=""):
    return f"<w:p><w:pPr>{look}</w:pPr>{inside if inside.startswith('<') else run(inside, letters)}</w:p>"


def styled(name):
    return f'<w:pStyle w:val="{name}"/>'


def style(key, name, inside=""):
    return f'<w:style w:type="paragraph" w:styleId="{key}"><w:name w:val="{name}"/>{inside}</w:style>'


def size(points):
    return f'<w:sz w:val="{2 * points}"/>'


def table(*rows):
    cells = ("".join(f"<w:tc>{cell if cell.startswith('<') else p(cell)}</w:tc>" for cell in row) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"


def drawing(link, points=200, crop=""):
    extent = f'<extent cx="{points * 12700}" cy="{points * 12700}"/>'
    fill = f'<blipFill><blip r:embed="{link}"/><srcRect {crop}/></blipFill>'
    return p(f"<w:r><w:drawing><inline>{extent}{fill}</inline></w:drawing></w:r>")


def png(colour):
    Image.new("RGB", (200, 100), colour).save(out := io.BytesIO(), "PNG")
    return out.getvalue()


def docx(body, media=None, links="", **parts):
    """Each picture's id is its name."""
    targets = {name: f"{name}.xml" for name in parts} | {name: f"media/{name}" for name in media or {}}
    links += "".join(f'<Relationship Id="{name}" Type="x/{name}" Target="{to}"/>' for name, to in targets.items())
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, inside in (parts | {"document": f"<w:body>{body}</w:body>"}).items():
            archive.writestr(f"word/{name}.xml", f"<w:{name} {SPACES}>{inside}</w:{name}>")
        archive.writestr("word/_rels/document.xml.rels", f"<Relationships>{links}</Relationships>")
        for name, data in (media or {}).items():
            archive.writestr(f"word/media/{name}", data)
    return out.getvalue()


def zipped(name, data):
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(name, data)
    return out.getvalue()


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "book.docx").write_bytes(data)
        return read_word(tmp_path / "book.docx", lambda done: None).parts

    return read


def only(kind, parts):
    return [part for part in parts if isinstance(part, kind)]


def texts(parts):
    return [part.text for part in parts]


def rows(table):
    return [list(map(text_of, row)) for row in table.rows]


def test_our_scenario_is_read_whole():
    progress = []
    document = read_word(BOOKS / "word.docx", progress.append)
    parts = document.parts
    assert (document.title, progress, progress[-1]) == (EXPECTED["title"], sorted(progress), 1)
    levels = sorted({heading.level for heading in only(Heading, parts)})
    assert [[levels.index(each.level) + 1, each.text] for each in only(Heading, parts)] == EXPECTED["headings"]
    assert set(EXPECTED["paragraphs"]) <= set(texts(only(Paragraph, parts)))
    listed = [each for each in only(Paragraph, parts) if each.marker]
    assert texts(listed) == EXPECTED["list_items"]
    assert "".join(each.marker for each in listed) == "---1.2.3.---"
    boxes = [texts(only(Paragraph, box.parts)) for box in only(Box, parts)]
    assert all([each] in boxes for each in EXPECTED["read_aloud"])
    assert all([each["title"], *each["text"]] in boxes for each in EXPECTED["handouts"] + EXPECTED["sidebars"])
    assert list(map(rows, only(DocumentTable, parts))) == EXPECTED["tables"]
    assert [each.caption for each in only(Illustration, parts)] == EXPECTED["captions"]
    assert not any(running in repr(parts) for running in EXPECTED["gone"])


def test_headings_come_from_styles_outline_levels_sizes_and_weight(read):
    styles = style("1", "Überschrift 1", f"<w:rPr>{size(20)}</w:rPr>") + style("2", "Mine", '<w:basedOn w:val="1"/>')
    lines = [
        p("Pier", styled("1")),
        p("Boat", styled("2")),
        p("Island", letters=size(20)),
        p("Cave", '<w:outlineLvl w:val="1"/>'),
        p("Pool", letters="<w:b/>"),
    ]
    found = only(Heading, read(docx(p() + p().join(lines) + p(), styles=styles)))
    assert texts(found) == ["Pier", "Boat", "Island", "Cave", "Pool"]
    assert found[0].level == found[1].level == found[2].level < found[3].level < found[4].level


@pytest.mark.parametrize(
    "line",
    [
        p("Get out now.", letters=size(20)),
        p("STR 50 CON 60", letters="<w:b/>"),
        p(PROSE * 2, '<w:outlineLvl w:val="0"/>'),
    ],
)
def test_a_sentence_or_a_line_of_numbers_is_no_heading_in_any_type(read, line):
    assert only(Heading, read(docx(p() + line + p()))) == []


def test_bold_and_italic_come_from_runs_and_from_styles(read):
    styles = style("s", "Stress", "<w:rPr><w:i/></w:rPr>")
    line = run("Roll ") + run("Lis", "<w:b/>") + run("ten", "<w:b/>") + run(" now.", '<w:i w:val="0"/>')
    [paragraph] = read(docx(p(line, styled("s")), styles=styles))
    assert paragraph.runs == (Run("Roll ", italic=True), Run("Listen", True, True), Run(" now."))


TEXT_BOX = f"<w:txbxContent>{p('Hush.')}</w:txbxContent>"


@pytest.mark.parametrize(
    "box",
    [
        table(["Hush."]),
        p("Hush.", '<w:pBdr><w:left w:val="single"/></w:pBdr>'),
        p("Hush.", '<w:shd w:fill="DDDDDD"/>'),
        p("Hush.", '<w:ind w:left="720" w:right="720"/>'),
        p("Hush.", styled("q")),
        p(
            f"<w:r><mc:AlternateContent><mc:Choice><w:drawing>{TEXT_BOX}</w:drawing></mc:Choice>"
            f"<mc:Fallback><w:pict>{TEXT_BOX}</w:pict></mc:Fallback></mc:AlternateContent></w:r>"
        ),
    ],
    ids=["cell", "border", "tint", "indent", "quote", "text-box"],
)
def test_what_is_set_apart_is_a_box(read, box):
    parts = read(docx(p() + box + p(), styles=style("q", "Intense Quote")))
    assert parts[1:-1] == [Box((Paragraph((Run("Hush."),)),))]


def test_a_tint_or_a_table_behind_the_whole_text_is_no_box(read):
    assert texts(read(docx(p(look='<w:shd w:fill="EEEEEE"/>') * 3))) == [PROSE] * 3
    assert texts(read(docx(table([p() * 70])))) == [PROSE] * 70


def test_merged_cells_leave_the_others_in_their_columns(read):
    across = '<w:tcPr><w:gridSpan w:val="2"/></w:tcPr>' + p("Tides")
    down, under = '<w:tcPr><w:vMerge w:val="restart"/></w:tcPr>' + p("Night"), "<w:tcPr><w:vMerge/></w:tcPr><w:p/>"
    title, tides = read(docx(table([across], [down, "High"], [under, "Low"])))
    assert (title.text, rows(tides)) == ("Tides", [["Night", "High"], ["", "Low"]])


def test_contents_hidden_text_and_tracked_deletions_are_left_out(read):
    gallery = '<w:sdtPr><w:docPartObj><w:docPartGallery w:val="Table of Contents"/></w:docPartObj></w:sdtPr>'
    contents = f"<w:sdt>{gallery}<w:sdtContent>{p('Pier 1')}</w:sdtContent></w:sdt>" + p("Boat 2", styled("t"))
    typed = p("Contents") + p("Island ........ 3")
    changes = f"<w:del>{run('old ')}</w:del><w:ins>{run('new ')}</w:ins>{run('secret ', '<w:vanish/>')}"
    line = p(f"{run('The ')}{changes}<w:hyperlink r:id='gone'>{run('ferry.')}</w:hyperlink>")
    assert texts(read(docx(contents + typed + line, styles=style("t", "toc 1")))) == ["The new ferry."]


def test_a_footnote_follows_its_paragraph_outside_any_box(read):
    line = p(run("The boat is empty.") + '<w:r><w:footnoteReference w:id="7"/></w:r>')
    box, note = read(docx(table([line]), footnotes=f'<w:footnote w:id="7">{p("It is not.")}</w:footnote>'))
    assert (texts(box.parts), note.text) == (["The boat is empty.[1]"], "[1] It is not.")


def test_a_reading_above_japanese_letters_is_left_out(read):
    ruby = f"<w:r><w:ruby><w:rt>{run('ふね')}</w:rt><w:rubyBase>{run('船')}</w:rubyBase></w:ruby></w:r>"
    assert texts(read(docx(p(ruby + run("が出る。"))))) == ["船が出る。"]


def test_pictures_are_kept_as_cropped_but_icons_and_repeats_are_not(read):
    media = {"map": png("red"), "copy": png("red"), "icon": png("blue"), "rule": png("green"), "half": png("white")}
    body = drawing("map") + p("Map of the pier") + drawing("copy") + drawing("icon", 12) + drawing("rule") * 3
    found = read(docx(body + drawing("half", crop='r="50000"'), media))
    assert [(each.picture.width, each.caption) for each in found] == [(200, "Map of the pier"), (100, "")]


def test_a_picture_that_cannot_be_read_or_lies_outside_is_doubtful(read, tmp_path):
    (tmp_path / "outside.png").write_bytes(png("red"))
    link = f'<Relationship Id="far" Type="x/image" Target="{tmp_path / "outside.png"}" TargetMode="External"/>'
    metafile, linked = only(Doubt, read(docx(p() + drawing("emf") + drawing("far"), {"emf": b"\x01\0\0\0 EMF"}, link)))
    assert "EMF" in metafile.message
    assert "outside the Word file" in linked.message


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: COMPOUND_FILE + "EncryptedPackage".encode("utf-16-le"), "password"),
        (lambda: COMPOUND_FILE, r"old \.doc"),
        (lambda: b"{\\rtf1 The ferry}", "Rich Text"),
        (lambda: docx(p())[:-40], "damaged"),
        (lambda: docx("<w:p>"), "damaged"),
        (lambda: docx("<w:sdt>" * 5000 + "</w:sdt>" * 5000), "damaged"),
        (lambda: zipped("word/document.xml", '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'), "damaged"),
        (lambda: zipped("xl/workbook.xml", "<a/>"), "no Word document"),
        (lambda: zipped("word/document.xml", bytes(MAX_XML_BYTES + 1)), "MB at most"),
    ],
    ids=["locked", "doc", "rtf", "cut", "unclosed", "nested", "entities", "spreadsheet", "bomb"],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(read, make, cause):
    with pytest.raises(Refusal, match=cause):
        read(make())


def test_damage_anywhere_gives_a_document_or_a_refusal(read):
    rng = random.Random(12)
    whole = docx(p() + table(["a", "b"]) + drawing("map"), {"map": png("red")}, styles=style("q", "Quote"))
    outcomes = set()
    for _ in range(150):
        data = bytearray(whole)
        data[rng.randrange(len(data))] = rng.randrange(256)
        try:
            outcomes.add(read(data)[0].text)
        except Refusal as refusal:
            outcomes.add(refusal.code)
    assert outcomes - {"too-large"} == {PROSE, "bad-module"}
