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
_ADDRESS = re.compile(r"([A-Z]{1,3})([0-9]{1,7})")
_CARD = re.compile("人物卡|角色卡")


@dataclass
class Worksheet:
    values: dict[Cell, str]
    """As Excel last worked them out."""
    boxes: dict[Cell, Cell]
    """The first and the last cell of each merged range."""
    formulas: set[Cell]
    pictures: dict[Cell, bytes]
    """By the cell under the top left corner."""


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
    formulas = _formulas(markup)
    sheet = CalamineWorkbook.from_filelike(io.BytesIO(data)).get_sheet_by_name(chosen.attrib["name"])
    rows = sheet.to_python(skip_empty_area=False)
    values = {(row, column): _text(value) for row, line in enumerate(rows) for column, value in enumerate(line)}
    return Worksheet(values, dict(sheet.merged_cell_ranges or ()), formulas, _pictures(package, path, markup))


def _formulas(sheet: ElementTree.Element) -> set[Cell]:
    """Also checks the sheet's size, since calamine makes room for every cell up to the furthest."""
    formulas, row = set(), -1
    for line in sheet.iterfind(".//{*}row"):
        row, column = int(line.get("r", row + 2)) - 1, -1
        for each in line.iterfind("{*}c"):
            row, column = _cell(each.attrib["r"]) if "r" in each.attrib else (row, column + 1)
            if len(each) and (row >= _MOST_ROWS or column >= _MOST_COLUMNS):
                raise _too_large()
            if each.find("{*}f") is not None:
                formulas.add((row, column))
    return formulas


def _pictures(package: zipfile.ZipFile, path: str, sheet: ElementTree.Element) -> dict[Cell, bytes]:
    if (drawing := sheet.find("{*}drawing")) is None:
        return {}
    path = _links(package, path)[_attribute(drawing, "id")]
    media, placed = _links(package, path), {}
    for anchor in _xml(package, path):
        picture = anchor.find(".//{*}pic//{*}blip")
        if picture is not None and (file := media.get(_attribute(picture, "embed"))):
            corner = (int(anchor.findtext(f"{{*}}from/{{*}}{axis}", "0")) for axis in ("row", "col"))
            placed[next(corner), next(corner)] = file
    files = {file: package.read(file) for file in set(placed.values())}
    return {cell: files[file] for cell, file in placed.items()}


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
