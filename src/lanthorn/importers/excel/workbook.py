"""Opening an .xlsx file. calamine reads the values; which cells are formulas, and the pictures, are in its XML."""

# plain file: the names are the format's own.

import io
import posixpath
import re
import zipfile
from dataclasses import dataclass
from xml.etree import ElementTree

from python_calamine import CalamineWorkbook

from lanthorn.language import _
from lanthorn.refusal import Refusal

Cell = tuple[int, int]
"""A row and a column, counted from zero."""

_MOST_UNPACKED = 60 * 2**20
_LARGEST_PART = 8 * 2**20
_MOST_ROWS, _MOST_COLUMNS = 2_000, 300
_MOST_CELLS = 10_000
_LONGEST_TEXT = 32_767
"""Excel's own limit for a cell."""
_ADDRESS = re.compile(r"([A-Z]{1,3})([0-9]{1,7})")
_PICTURES_IN_CELLS = ("xl/richData/richValueRel.xml", "xl/cellimages.xml")  # Excel's, and WPS Office's.
_CARD = re.compile("人物卡|角色卡")


@dataclass
class Worksheet:
    values: dict[Cell, str]
    """As Excel last worked them out."""
    boxes: dict[Cell, Cell]
    """The first and the last cell of each merged range."""
    formulas: set[Cell]
    pictures: list[bytes]
    """Those that float over the sheet, from the top, and then those that are set in cells."""


def address(cell: Cell) -> str:
    row, column = cell
    return f"{chr(64 + column // 26) if column >= 26 else ''}{chr(65 + column % 26)}{row + 1}"


def card_sheet(data: bytes) -> Worksheet:
    """The sheet that is named as a card, or else the first."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as package:
            return _read(data, package)
    except Refusal:
        raise
    except Exception as fault:  # A damaged file can fail anywhere in the three libraries, with any exception.
        raise Refusal(_("This workbook is damaged, and cannot be opened."), "unreadable") from fault


def _read(data: bytes, package: zipfile.ZipFile) -> Worksheet:
    if "xl/workbook.xml" not in package.namelist():
        reason = _("This is an archive or a document, and not an .xlsx workbook. Copy its text and paste that.")
        raise Refusal(reason, "unreadable")
    if sum(part.file_size for part in package.infolist()) > _MOST_UNPACKED:
        raise _too_large()
    sheets = _xml(package, "xl/workbook.xml").findall(".//{*}sheet")
    chosen = min(sheets, key=lambda each: (each.get("name") != "人物卡", not _CARD.search(each.get("name", ""))))
    path = _links(package, "xl/workbook.xml")[_attribute(chosen, "id")]
    markup = _xml(package, path)
    formulas, errors = _formulas_and_errors(markup)
    for shared in (name for name in package.namelist() if name.lower().endswith("sharedstrings.xml")):
        if any(sum(map(len, text.itertext())) > _LONGEST_TEXT for text in _xml(package, shared)):
            raise _too_large()
    sheet = CalamineWorkbook.from_filelike(io.BytesIO(data)).get_sheet_by_name(chosen.attrib["name"])
    rows = sheet.to_python(skip_empty_area=False)
    values = {(row, column): _text(value) for row, line in enumerate(rows) for column, value in enumerate(line)}
    return Worksheet(values | errors, dict(sheet.merged_cell_ranges or ()), formulas, _pictures(package, path, markup))


def _formulas_and_errors(sheet: ElementTree.Element) -> tuple[set[Cell], dict[Cell, str]]:
    """calamine gives an error such as `#REF!` as an empty cell.

    This also checks the sheet's size, since calamine makes room for every cell up to the furthest.
    """
    if sum(1 for each in sheet.iterfind(".//{*}c") if len(each)) > _MOST_CELLS:
        raise _too_large()
    formulas, errors, row = set(), {}, -1
    for line in sheet.iterfind(".//{*}row"):
        row, column = int(line.get("r", row + 2)) - 1, -1
        for each in line.iterfind("{*}c"):
            row, column = _cell(each.attrib["r"]) if "r" in each.attrib else (row, column + 1)
            if len(each) and (row >= _MOST_ROWS or column >= _MOST_COLUMNS):
                raise _too_large()
            if each.find("{*}f") is not None:
                formulas.add((row, column))
            if each.get("t") == "e" and "vm" not in each.attrib:  # With that, it holds a picture.
                errors[row, column] = each.findtext("{*}v", "")
    return formulas, errors


def _pictures(package: zipfile.ZipFile, path: str, sheet: ElementTree.Element) -> list[bytes]:
    floating = []
    if (drawing := sheet.find("{*}drawing")) is not None:
        path = _links(package, path)[_attribute(drawing, "id")]
        media = _links(package, path)
        for anchor in _xml(package, path):
            picture = anchor.find(".//{*}pic//{*}blip")
            if picture is not None and (file := media.get(_attribute(picture, "embed"))):
                floating.append((int(anchor.findtext("{*}from/{*}row", "0")), file))
    in_cells = (file for index in _PICTURES_IN_CELLS for file in _links(package, index).values())
    return list(map(package.read, dict.fromkeys((*(file for _row, file in sorted(floating)), *in_cells))))


def _links(package: zipfile.ZipFile, path: str) -> dict[str, str]:
    """The other parts that one part refers to, by their ids."""
    folder, name = posixpath.split(path)
    names, index = set(package.namelist()), f"{folder}/_rels/{name}.rels"
    links = _xml(package, index) if index in names else ()
    paths = {
        each.attrib["Id"]: posixpath.normpath(posixpath.join("/", folder, each.attrib["Target"])) for each in links
    }
    return {key: path[1:] for key, path in paths.items() if path[1:] in names}


def _xml(package: zipfile.ZipFile, path: str) -> ElementTree.Element:
    if package.getinfo(path).file_size > _LARGEST_PART:
        raise _too_large()
    return ElementTree.fromstring(package.read(path))


def _attribute(element: ElementTree.Element, name: str) -> str:
    """In whichever namespace."""
    return next((value for key, value in element.items() if key.endswith(f"}}{name}")), "")


def _cell(written: str) -> Cell:
    if not (parts := _ADDRESS.fullmatch(written)):
        raise ValueError(written)
    column = sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(parts[1])))
    return int(parts[2]) - 1, column - 1


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is False else str(value)


def _too_large() -> Refusal:
    return Refusal(_("This workbook is far larger than any character card."), "too-large")
