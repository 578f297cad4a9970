"""Small PDF forms and Excel workbooks, made from plain values."""

import io
import re
import zipfile
from xml.sax.saxutils import escape

from pypdf import PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, TextStringObject

_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_NAMESPACES = f'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="{_OFFICE}"'


def form(values, *, listed=True, password=None):
    """Unless they are `listed`, the fields are only widgets on a page, as when pages are copied to a new file."""
    writer = PdfWriter()
    page = writer.add_blank_page(100, 100)
    fields = ArrayObject(
        writer._add_object(
            DictionaryObject({NameObject("/T"): TextStringObject(name), NameObject("/V"): TextStringObject(value)})
        )
        for name, value in values.items()
    )
    if listed:
        writer.root_object[NameObject("/AcroForm")] = DictionaryObject({NameObject("/Fields"): fields})
    else:
        page[NameObject("/Annots")] = fields
    if password is not None:
        writer.encrypt(password, "the publisher's", algorithm="AES-128")
    writer.write(file := io.BytesIO())
    return file.getvalue()


def workbook(cells, picture=b""):
    """A key is a cell or a merged range. A value that starts with `=` is a formula's last result."""
    rows = {}
    for place, value in cells.items():
        cell = place.partition(":")[0]
        rows.setdefault(int(re.sub(r"\D", "", cell)), []).append(_cell(cell, str(value)))
    data = "".join(f'<row r="{number}">{"".join(row)}</row>' for number, row in sorted(rows.items()))
    merges = "".join(f'<mergeCell ref="{place}"/>' for place in cells if ":" in place)
    drawing = '<drawing r:id="a"/>' if picture else ""
    parts = {
        "_rels/.rels": _link("officeDocument", "xl/workbook.xml"),
        "xl/workbook.xml": f'<workbook {_NAMESPACES}><sheets><sheet name="人物卡" r:id="a"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": _link("worksheet", "worksheets/card.xml"),
        "xl/worksheets/card.xml": f"<worksheet {_NAMESPACES}><sheetData>{data}</sheetData>"
        f"<mergeCells>{merges}</mergeCells>{drawing}</worksheet>",
        "xl/worksheets/_rels/card.xml.rels": _link("drawing", "../drawings/face.xml"),
        "xl/drawings/face.xml": f'<wsDr {_NAMESPACES}><anchor><pic><blip r:embed="a"/></pic></anchor></wsDr>',
        "xl/drawings/_rels/face.xml.rels": _link("image", "../media/face.png"),
        "xl/media/face.png": picture,
    }
    with zipfile.ZipFile(file := io.BytesIO(), "w") as package:
        for name, content in parts.items():
            package.writestr(name, content)
    return file.getvalue()


def _cell(cell, value):
    formula, value = ("<f>0</f>", value[1:]) if value.startswith("=") else ("", value)
    kind = "" if re.fullmatch(r"-?[0-9]*", value) else ' t="e"' if value[0] == "#" else ' t="str"'
    return f'<c r="{cell}"{kind}>{formula}{f"<v>{escape(value)}</v>" if value else ""}</c>'


def _link(kind, target):
    return (
        '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">'
        f'<Relationship Id="a" Type="{_OFFICE}/{kind}" Target="{target}"/></Relationships>'
    )
