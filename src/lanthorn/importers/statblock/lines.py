"""Telling a line of a stat block from prose, for those who must not wrap it or take it for a heading."""

import re
import unicodedata

from lanthorn.importers.statblock.european import is_european_heading, is_european_line
from lanthorn.importers.statblock.patterns import FIELD, FURNITURE, LABEL, SECTION

_VALUE = r"\s{0,8}(?:[-+(]?[0-9]|[-—略∞]|n/?a\b|none\b)"
_STATISTIC = re.compile(FIELD + _VALUE, re.IGNORECASE)
_RATING = re.compile(r"[^0-9,.。]{1,40}[0-9]{1,3} ?(?:%(?! [a-z])|\([0-9]{1,3}/[0-9]{1,2}\))")
_SUBHEADING = re.compile(rf"\W{{0,3}}(?:{SECTION}|Pulp Talents?)\W{{0,3}}", re.IGNORECASE)
_LOOK_AHEAD = 120


def is_stat_line(line: str) -> bool:
    """`STR 50 CON 60`, a row of labels, `Brawl 40%` or `Skills: Listen 50%`."""
    line = unicodedata.normalize("NFKC", line[:_LOOK_AHEAD]).strip()
    if is_european_line(line):
        return True
    if (first := _STATISTIC.match(line)) and not line[0].islower():
        return bool(first["colon"]) or len(line) - first.end() < 12 or bool(_STATISTIC.search(line, first.end()))
    return bool(_RATING.match(line) and not line[0].islower()) or bool(line and not LABEL.sub("", line).strip())


def names_nobody(heading: str) -> bool:
    """`Attributes`, `属性值` and the like."""
    return bool(FURNITURE.fullmatch(heading.strip("【】 ")))


def is_stat_subheading(line: str) -> bool:
    """`Combat`, `Skills` and the like."""
    return bool(_SUBHEADING.fullmatch(line)) or is_european_heading(line)
