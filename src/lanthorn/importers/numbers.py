"""Figures as people write them on a sheet."""

import re
import unicodedata

from lanthorn.rules.names import folded

_NUMBER = re.compile(r"([-+]?[0-9]{1,9})(?:\.0*)?%?\**")
_NOTHING = frozenset(("", "-", "--", "—", "——", "–", "―", "ー", "n/a", "na", "none", "null", "なし", "无", "無"))


def whole_number(written: str) -> int | None:
    number = _NUMBER.fullmatch(unicodedata.normalize("NFKC", written).strip().replace("−", "-"))
    return int(number[1]) if number else None


def is_nothing(written: str) -> bool:
    return folded(written).rstrip(".") in _NOTHING
