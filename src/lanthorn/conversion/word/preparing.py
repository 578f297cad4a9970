"""A copy of a Word file in which mammoth cannot miss what the layout says.

Each run carries its own size, weight and slant. A paragraph's style is its number in `looks`, and a drawing is a
bookmark with its number in `drawings`. A text box is a table of one cell. The copy refers to nothing outside itself.
"""

import io
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, tostring

from lanthorn.conversion.word.drawings import Drawing, drawings_in
from lanthorn.conversion.word.package import W, WordPackage
from lanthorn.conversion.word.styles import ParagraphFormat, Properties, WordStyles, is_on, number, properties, value
from lanthorn.language import _
from lanthorn.refusal import Refusal

_ALTERNATIVES = "{http://schemas.openxmlformats.org/markup-compatibility/2006}AlternateContent"
_SHAPES = (f"{W}drawing", f"{W}pict", f"{W}object")
_UNSEEN = {W + tag for tag in ("del", "moveFrom", "bookmarkStart", "bookmarkEnd", "proofErr", "instrText")}
_WRAPPERS = {W + tag for tag in ("hyperlink", "fldSimple", "ins", "moveTo", "dir", "bdo")}
_DEFAULT_HALF_POINTS = 20


class PreparedFile:
    def __init__(self, package: WordPackage) -> None:
        self.looks: list[ParagraphFormat] = []
        self.drawings: list[Drawing] = []
        self.file = io.BytesIO()

        main = package.links("").get("officeDocument", "word/document.xml")
        links = package.links(main)
        styles = package.xml(links.get("styles", ""))
        self._styles = WordStyles(styles)
        self._boxes: list[Element] = []
        styles[:] = styles.findall(f"{W}style[@{W}type='numbering']")
        parts = {"styles": styles, "numbering": package.xml(links.get("numbering", ""))}
        paths = {"document": main, "footnotes": links.get("footnotes", ""), "endnotes": links.get("endnotes", "")}
        for name, path in paths.items():
            self._links = links if path == main else package.links(path) if path else {}
            parts[name] = self._rewritten(package.xml(path), {})
        if parts["document"].find(f"{W}body") is None:
            raise Refusal(_("It holds no Word document. Save the scenario as .docx or PDF."), "bad-module")
        with zipfile.ZipFile(self.file, "w") as copy:
            for name, part in parts.items():
                copy.writestr(f"word/{name}.xml", tostring(part, "unicode"))

    def _rewritten(self, parent: Element, paragraph: Properties) -> Element:
        children: list[Element] = []
        for child in (new for old in parent for new in self._in_place_of(old, paragraph)):
            if children and _continues(children[-1], child):
                children[-1].extend(child[1:])  # Word cuts a sentence into many runs, and mammoth is slow with each.
            else:
                children.append(child)
        parent[:] = children
        return parent

    def _in_place_of(self, element: Element, paragraph: Properties) -> Iterator[Element]:
        if element.tag == f"{W}p":
            yield from self._paragraph(element)
        elif element.tag == f"{W}r":
            yield from self._run(element, paragraph)
        elif element.tag in _SHAPES:
            yield from self._shape(element)
        elif element.tag in _WRAPPERS or element.tag == _ALTERNATIVES:
            for inside in element[:1] if element.tag == _ALTERNATIVES else [element]:
                yield from self._rewritten(inside, paragraph)
        elif element.tag in (f"{W}trPr", f"{W}tcPr"):
            yield element
        elif element.tag not in _UNSEEN and not _is_contents(element):
            yield self._rewritten(element, paragraph)

    def _paragraph(self, element: Element) -> list[Element]:
        own = properties(_taken(element, "pPr"))
        given = self._styles.of_paragraph(own)
        look = self._styles.look(given)
        fields = (field.text or "" for field in element.iterfind(f".//{W}instrText"))
        if any("PAGEREF _Toc" in field for field in fields):
            look = look._replace(role="contents")
        settings = Element(f"{W}pPr")
        SubElement(settings, f"{W}pStyle", {f"{W}val": str(len(self.looks))})
        self.looks.append(look)
        settings.extend([given["numPr"]] if "numPr" in given else [])
        if "del" in properties(own.get("rPr")):
            settings.append(own["rPr"])
        outer, self._boxes = self._boxes, []
        element.attrib.clear()
        self._rewritten(element, given).insert(0, settings)
        boxes, self._boxes = self._boxes, outer
        return [element, *boxes]

    def _run(self, element: Element, paragraph: Properties) -> Iterator[Element]:
        given = self._styles.of_run(properties(_taken(element, "rPr")), paragraph)
        if is_on(given, "vanish"):
            return
        if element.find(f"{W}ruby") is not None:  # Letters with their reading above them are runs within the run.
            element[:] = element.findall(f"{W}ruby/{W}rubyBase/{W}r/{W}t")
        settings = Element(f"{W}rPr")
        settings.extend(Element(W + tag) for tag in "bi" if is_on(given, tag))
        SubElement(settings, f"{W}sz", {f"{W}val": str(number(value(given, "sz")) or _DEFAULT_HALF_POINTS)})
        element.attrib.clear()
        self._rewritten(element, paragraph).insert(0, settings)
        yield element

    def _shape(self, shape: Element) -> Iterator[Element]:
        for content in list(_text_boxes(shape)):
            self._boxes.append(Element(f"{W}tbl"))
            SubElement(SubElement(self._boxes[-1], f"{W}tr"), f"{W}tc").extend(self._rewritten(content, {}))
        for drawing in drawings_in(shape, self._links):
            yield Element(f"{W}bookmarkStart", {f"{W}name": str(len(self.drawings))})
            self.drawings.append(drawing)


def _taken(parent: Element, tag: str) -> Element | None:
    child = parent.find(W + tag)
    if child is not None:
        parent.remove(child)
    return child


def _continues(first: Element, second: Element) -> bool:
    if not first.tag == second.tag == f"{W}r":
        return False
    return [(each.tag, each.attrib) for each in first[0]] == [(each.tag, each.attrib) for each in second[0]]


def _text_boxes(shape: Element) -> Iterator[Element]:
    for child in shape:
        yield from [child] if child.tag == f"{W}txbxContent" else _text_boxes(child)


def _is_contents(element: Element) -> bool:
    gallery = element.find(f"{W}sdtPr/{W}docPartObj/{W}docPartGallery") if element.tag == f"{W}sdt" else None
    return gallery is not None and gallery.get(f"{W}val") == "Table of Contents"  # plain: XML
