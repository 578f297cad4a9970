"""What makes a line look like a heading when all letters are of one size."""

import re

from lanthorn.conversion.joining import is_unspaced, length
from lanthorn.importers.statblock.lines import is_stat_line, is_stat_subheading

LONGEST_HEADING = 70

_COUNT = "[0-9０-９一二三四五六七八九十百〇零]{1,4}"
_NAMED = r"(?:\W.*|[^，、]{0,12})"
_ORDINAL = r"(?:[0-9]{1,2}|[IVX]{1,5}|[A-H]|(?i:one|two|three|four|five|six|seven|eight|nine|ten))\b(?! [a-z]).*"
_CHAPTER = "(?i:chapter|part|act|appendix|chapitre|partie|acte|kapitel|teil|akt|cap[ií]tulo|parte|acto)"
_MARKED = {
    "chapter": re.compile(rf"(?:第 ?{_COUNT} ?[章幕部卷话話]|[序终終][章幕]){_NAMED}|{_CHAPTER} {_ORDINAL}"),
    "scene": re.compile(rf"第 ?{_COUNT} ?[节節场場]{_NAMED}|(?i:sc[eè]ne|szene|escena) {_ORDINAL}"),
    "bracket": re.compile(r"【[^【】]+】"),
    "fence": re.compile(r"([-=*~#＝━─])\1+ ?[^-=*~#＝━─].*\1\1"),
}
_NUMBERED = {
    "roman": re.compile(r"[IVX]{1,5}\. \S"),
    "han": re.compile("[一二三四五六七八九十]{1,3}[、．. ]"),
    "han in brackets": re.compile("[（(][一二三四五六七八九十]{1,3}[）)]"),
    "third": re.compile(r"[0-9]{1,2}[-.][0-9]{1,2}[-.][0-9]{1,2}\.? \D"),
    "second": re.compile(r"[0-9]{1,2}[-.][0-9]{1,2}\.? [^\da-z]"),
    "first": re.compile(r"[0-9]{1,2}(?:[.)]? |[、．.])[^\da-z]"),
}
_SIGNS = "■□◆◇●○▼▽★☆◎▶§"
_SENTENCE = re.compile(
    r"[.,;。，；、…][\"'”’»)）」』]*\Z|[。；]|\A[-–—“\"「『(（]|[”\"」]\Z|[a-z]{4}\. \w|@|://|www\.|→"
)
_DICE = re.compile(r"[0-9][dD][0-9]|[0-9]%")
_WORD = re.compile(r"[^\W\d_][\w'’]*")


def could_be_heading(text: str) -> bool:
    """It is short, has a word in it, and is neither a sentence nor a line of figures."""
    if length(text) > LONGEST_HEADING or not _WORD.search(text) or text[0].islower():
        return False
    sentence = _SENTENCE.search(text) and not _NUMBERED["han in brackets"].match(text)  # plain: a key
    broken_off = sum(map(text.count, "(（“《")) > sum(map(text.count, ")）”》"))
    return not (sentence or broken_off or _DICE.search(text) or is_stat_line(text) or is_stat_subheading(text))


def marked_shape(text: str) -> str:
    """The kind of mark that makes it a heading wherever it stands, if it has one."""
    if len(text) > 2 * LONGEST_HEADING:
        return ""
    shape = next((name for name, pattern in _MARKED.items() if pattern.fullmatch(text)), "")
    return shape if shape and could_be_heading(undecorated(text)) else ""


def listed_shape(text: str) -> str:
    """The kind of sign or number that it starts with, which an item of a list may have too."""
    return text[0] if text[0] in _SIGNS else next((name for name, each in _NUMBERED.items() if each.match(text)), "")


def is_title_case(text: str) -> bool:
    return is_unspaced(text) or all(word[0].isupper() for word in _WORD.findall(text) if len(word) > 4)


def undecorated(text: str) -> str:
    if _MARKED["fence"].fullmatch(text):
        text = text.strip(text[0])
    return text.strip(f"{_SIGNS} \u3000").rstrip(":：") or text
