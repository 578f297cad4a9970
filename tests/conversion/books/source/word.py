"""The scenario as a Word file: styles, frames, text boxes, shaded paragraphs and one-cell tables."""

import docx
from docx.enum.section import WD_SECTION
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH as ALIGN
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Inches, Pt, RGBColor
from more_itertools import batched

SPACES = (
    nsdecls("w", "r") + ' xmlns:v="urn:schemas-microsoft-com:vml" xmlns:w10="urn:schemas-microsoft-com:office:word"'
)
FRAME = "".join(f'<w:{side} w:val="single" w:sz="6" w:space="4"/>' for side in ("top", "left", "bottom", "right"))
CENTRED = (
    "position:absolute;mso-position-horizontal:center;mso-position-horizontal-relative:page;"
    "mso-position-vertical:center;mso-position-vertical-relative:page"
)


def xml(tag, attributes="", inside=""):
    return parse_xml(f"<w:{tag} {SPACES} {attributes}>{inside}</w:{tag}>")


def rich(paragraph, words):
    for n, piece in enumerate(words.split("**")):
        paragraph.add_run(piece).bold = bool(n % 2) or None
    return paragraph


def blank_book():
    book = docx.Document()
    book.core_properties.author = book.core_properties.comments = ""
    book.settings.element.append(xml("autoHyphenation"))
    for name, size in {"Normal": 11.5, "Title": 30, "Heading 1": 16, "Heading 2": 12.5, "Heading 3": 11}.items():
        font = book.styles[name].font
        font.size, font.small_caps = Pt(size), size > 12
        font.color.rgb = RGBColor(0, 0, 0) if name == "Normal" else RGBColor(0x3A, 0x24, 0x50)
    normal = book.styles["Normal"]
    normal.font.name = "Liberation Serif"
    normal.paragraph_format.alignment, normal.paragraph_format.space_after = ALIGN.JUSTIFY, Pt(5)
    book.styles["Quote"].paragraph_format.left_indent = Inches(0.2)
    boxed = book.styles.add_style("Boxed Text", WD_STYLE_TYPE.PARAGRAPH)
    boxed.base_style = normal
    boxed.element.get_or_add_pPr().extend([xml("pBdr", inside=FRAME), xml("shd", 'w:val="clear" w:fill="FFFFFF"')])

    page = book.sections[0]
    page.page_width, page.page_height = Inches(7), Inches(9.5)
    page.left_margin = page.right_margin = Inches(0.7)
    head, foot = page.header.paragraphs[0], page.footer.paragraphs[0]
    head.text, foot.alignment = "A Lantern Press Scenario", ALIGN.CENTER
    paper, _ = page.header.part.get_or_add_image("paper.jpg")
    shape = f'<v:shape type="#_x0000_t75" style="{CENTRED};width:504pt;height:684pt;z-index:-9" stroked="f">'
    head.add_run().element.append(xml("pict", inside=f'{shape}<v:imagedata r:id="{paper}"/></v:shape>'))
    foot.add_run("Prepared for A. Reader (order 40417)  |  Page ")
    foot._p.append(xml("fldSimple", 'w:instr="PAGE"', "<w:r><w:t>1</w:t></w:r>"))
    return book


def add_table(parent, rows, style):
    table = parent.add_table(len(rows), len(rows[0]))
    table.style = style
    for row, texts in zip(table.rows, rows, strict=True):
        for cell, words in zip(row.cells, texts, strict=False):
            rich(cell.paragraphs[0], words).alignment = ALIGN.LEFT
            cell.paragraphs[0].paragraph_format.keep_with_next = True
    return table


def add_set_apart(book, kind, it):
    match kind:
        case "sidebar":
            inside = xml("txbxContent")
            inside.extend(rich(book.add_paragraph(), words)._p for words in (f"**{it['title']}**", *it["text"]))
            height = 30 + len("".join(it["text"])) // 1.95
            place = (
                f"position:absolute;margin-top:330pt;mso-position-vertical-relative:page;width:190pt;height:{height}pt"
            )
            box = f'<v:rect style="{place}" fillcolor="#ddd2e6"><v:textbox/><w10:wrap type="topAndBottom"/></v:rect>'
            drawing = xml("pict", inside=box)
            drawing[0][0].append(inside)
            book.add_paragraph().add_run().element.append(drawing)
        case "handout":
            cell = add_table(book, [[f"**{it['title']}**"]], "Table Grid").cell(0, 0)
            for words in it["text"]:
                cell.add_paragraph(words)
        case "npc":
            cell = add_table(book, [[f"**{it['name']}**, {it['role']}"]], "Table Grid").cell(0, 0)
            cell._tc.get_or_add_tcPr().append(xml("shd", 'w:val="clear" w:fill="EEE8F2"'))
            cells = [f"**{label}** {value}" for label, value in it["grid"].items()]
            add_table(cell, list(batched(cells, 3)), None)
            for words in it["lines"]:
                rich(cell.add_paragraph(), words).alignment = ALIGN.LEFT
        case "table" | "dice":
            rich(book.add_paragraph(), f"**{it['title']}**").paragraph_format.keep_with_next = True
            table = add_table(book, it["rows"], "Table Grid" if kind == "table" else "Light Shading Accent 4")
            for column, width in zip(table.columns, (0.6, 0.9, 1.15) if kind == "table" else (0.5, 2.15), strict=True):
                column.width = Inches(width)
                for cell in column.cells:
                    cell.width = column.width
    book.add_paragraph().paragraph_format.line_spacing = Pt(4)


def add(book, kind, it):
    styles = {"title": "Title", "italic": "Quote", "boxed": "Boxed Text", "list": "List Bullet", "steps": "List Number"}
    match kind:
        case "subtitle":
            book.add_paragraph(it, "Subtitle")
            page = book.add_section(WD_SECTION.CONTINUOUS)
            page._sectPr.replace(page._sectPr.xpath("w:cols")[0], xml("cols", 'w:num="2" w:space="360"'))
            page.page_width = Inches(4.07)  # One column, for now: tables take their width from the page.
        case "h1" | "h2" | "h3":
            book.add_heading(it, int(kind[1])).alignment = ALIGN.LEFT
        case "opening":
            capital = book.add_paragraph(it[0])
            frame = 'w:dropCap="drop" w:lines="3" w:wrap="around" w:vAnchor="text" w:hAnchor="text"'
            capital._p.get_or_add_pPr().append(xml("framePr", frame))
            capital.runs[0].font.size = Pt(44)
            rich(book.add_paragraph(), it[1:])
        case "picture":
            book.add_picture(it["file"], Inches(2.65 if it["file"] == "map.png" else 1.7))
            book.paragraphs[-1].paragraph_format.keep_with_next = True
            book.add_paragraph(it["caption"], "Caption")
        case "ornament":
            book.add_picture("ornament.png", Inches(1.1))
            book.paragraphs[-1].alignment = ALIGN.CENTER
        case "sidebar" | "handout" | "npc" | "table" | "dice":
            add_set_apart(book, kind, it)
        case _:
            for words in it if isinstance(it, list) else [it]:
                rich(book.add_paragraph(style=styles.get(kind)), words)


def write(parts, file):
    book = blank_book()
    for kind, it in parts:
        add(book, kind, it)
    book.sections[-1].page_width = book.sections[0].page_width
    book.save(file)
