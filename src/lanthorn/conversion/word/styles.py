"""How a paragraph or a run looks, once its styles and their ancestors have had their say."""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

from lanthorn.conversion.word.package import W

Properties = dict[str, Element]
"""By tag, with no namespace."""

_HEADING = re.compile(
    r"(?:heading|titre|überschrift|t[ií]tulo|encabezado|titolo|kop|rubrik|nagłówek|заголовок|"
    r"标题|標題|見出し|제목) ?([1-9])"
)
_ROLES = {
    "title": re.compile(r"title|titre|titel|t[ií]tulo|titolo|标题|標題|表題"),
    "subtitle": re.compile(r"subtitle|sous-titre|untertitel|subt[ií]tulo|副标题|副標題|副題"),
    "caption": re.compile(r".*caption|légende|beschriftung|descripción|题注|図表番号"),
    "contents": re.compile(r"(?:toc|contents|tm|verzeichnis|tdc|目录|目次) ?(?:[1-9]|heading)|table of figures"),
    "quote": re.compile(r".*(?:quot(?:e|ation)|block ?text|boxed|read.?aloud|sidebar|citation|zitat|\bcita\b|引用).*"),
}
_UNSET = Element("unset")
_MOST_ANCESTORS = 20


class ParagraphFormat(NamedTuple):
    """What a paragraph shows apart from its words."""

    role: str = ""
    """What the name of its style says that it is."""
    level: int = 0
    """In the outline, from 1; 0 for running text."""
    borders: frozenset[str] = frozenset()
    tint: str = ""
    indent: int = 0
    """At both sides together, in twentieths of a point."""
    centred: bool = False
    drop_capital: bool = False
    framed: bool = False
    list_id: str = ""


class WordStyles:
    def __init__(self, part: Element) -> None:
        self._styles = {style.get(f"{W}styleId", ""): style for style in part.findall(f"{W}style")}
        defaults = (name for name, style in self._styles.items() if style.get(f"{W}default") in ("1", "true"))
        self._normal = next((name for name in defaults if self._styles[name].get(f"{W}type") == "paragraph"), "")
        self._base_run = properties(part.find(f"{W}docDefaults/{W}rPrDefault/{W}rPr"))
        self._inherited: dict[tuple[str, str], Properties] = {}

    def of_paragraph(self, own: Properties) -> Properties:
        style = value(own, "pStyle") or self._normal
        return self._inherit(style, "pPr") | own

    def of_run(self, own: Properties, paragraph: Properties) -> Properties:
        around = self._inherit(value(paragraph, "pStyle") or self._normal, "rPr")
        return self._base_run | around | self._inherit(value(own, "rStyle"), "rPr") | own

    def look(self, paragraph: Properties) -> ParagraphFormat:
        names = [self._name(style) for style in self._lineage(value(paragraph, "pStyle"))]
        role = next((role for name in names for role, pattern in _ROLES.items() if pattern.fullmatch(name)), "")
        named = next(filter(None, map(_HEADING.fullmatch, names)), None)
        outline = value(paragraph, "outlineLvl")
        sides = properties(paragraph.get("pBdr"))
        tint = value(paragraph, "shd", "fill").upper()
        drop_capital = value(paragraph, "framePr", "dropCap") in ("drop", "margin")
        margins = sum(number(value(paragraph, "ind", side)) for side in ("left", "start", "right", "end"))
        return ParagraphFormat(
            role=role,
            level=(number(outline) + 1) % 10 if outline else int(named[1]) if named else 0,
            borders=frozenset(side for side in sides if value(sides, side) not in ("nil", "none")),
            tint="" if tint in ("AUTO", "FFFFFF") else tint,
            indent=margins - number(value(paragraph, "ind", "hanging")),
            centred=value(paragraph, "jc") == "center",
            drop_capital=drop_capital,
            framed="framePr" in paragraph and not drop_capital,
            list_id=value(properties(paragraph.get("numPr")), "numId"),
        )

    def _name(self, style: Element) -> str:
        return value(properties(style), "name").casefold()

    def _lineage(self, name: str) -> list[Element]:
        """The style first, then what it is based on."""
        lineage: list[Element] = []
        while name in self._styles and len(lineage) < _MOST_ANCESTORS:
            lineage.append(self._styles[name])
            name = value(properties(lineage[-1]), "basedOn")
        return lineage

    def _inherit(self, name: str, kind: str) -> Properties:
        if (name, kind) not in self._inherited:
            layers = [properties(style.find(W + kind)) for style in reversed(self._lineage(name))]
            self._inherited[name, kind] = {tag: each for layer in layers for tag, each in layer.items()}
        return self._inherited[name, kind]


def properties(parent: Element | None) -> Properties:
    return {} if parent is None else {child.tag.removeprefix(W): child for child in parent}


def value(given: Properties, tag: str, attribute: str = "val") -> str:
    return given.get(tag, _UNSET).get(W + attribute, "")


def is_on(given: Properties, tag: str) -> bool:
    return tag in given and value(given, tag) not in ("0", "false", "off")


def number(text: str) -> int:
    whole = re.match(r"-?[0-9]{1,9}", text)
    return int(whole[0]) if whole else 0
