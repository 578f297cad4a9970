"""Which characters of what people write may be shown. Some would command a terminal, or turn our words round."""

import re

JOINERS = "\u200c\u200d"
"""Unseen, but part of the spelling in Persian and in Indian scripts, and of many emoji."""

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def without_controls(text: str) -> str:
    """Tabs and line ends stay."""
    return _CONTROLS.sub("", text)


def visible(text: str, instead: str = "") -> str:
    """Only what prints, and each joiner that follows a letter of a script that could need one."""
    if text.isprintable():
        return text
    kept = [" "]
    for letter in text:
        if letter not in JOINERS:
            kept.append(letter if letter.isprintable() else instead)
        elif not kept[-1].isascii() and kept[-1] not in JOINERS:
            kept.append(letter)
    return "".join(kept[1:])
