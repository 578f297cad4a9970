"""Putting wrapped lines back together, in languages with spaces and without."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from lanthorn.cjk import UNSPACED
from lanthorn.conversion.document import Run, Runs, text_of

CLOSING = "”’）」』】》，。、；：！？"
"""Marks with which no paragraph begins."""

_UNSPACED = re.compile(f"[{UNSPACED}]")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_BROKEN = re.compile(r"([^\W\d_]{1,40})[-\u2010]\Z")
_SENTENCE_END = re.compile(r"[.!?…:。！？：][\"'”’»)\]）」』】》]*\s*\Z")
_ITEM = re.compile(
    r"(?:[•●○◦▪▫■□◆◇♦❖►▶➢➤✓✦✧★☆⁃‣∙\uf000-\uf8ff・]\s*|[-–*·]\s+|(?P<number>\d{1,2})(?:[.)]\s+|[、．）]\s*))(?=\S)"
)
_COMPOUNDING = frozenset({"half", "self", "well", "ill", "non", "twenty", "thirty", "forty", "fifty", "sixty"})


class Spelling:
    """How a text spells its words where no line breaks them. It tells "light-/house" from "oil-/lamp"."""

    def __init__(self, lines: Iterable[str] = ()) -> None:
        lines = [line.strip().casefold() for line in lines]
        self._counts = Counter(word for line in lines for word in _WORD.findall(line))
        halves = ((_BROKEN.search(line[-41:]), _WORD.match(after)) for line, after in pairwise(lines))
        rejoined = [bool(self.count(head[1] + tail[0])) for head, tail in halves if head and tail]
        self._breaks_words = len(rejoined) < 6 or sum(rejoined) > 0.1 * len(rejoined)
        """If it never does, every hyphen at the end of a line is the author's."""

    def count(self, word: str) -> int:
        return self._counts[word.casefold()]

    def is_hyphenated(self, head: str, tail: str) -> bool:
        apart, together = self.count(f"{head}-{tail}"), self.count(head + tail)
        if apart or together:
            return apart > together
        name = tail[0].isupper() and not head.isupper()
        return name or not self._breaks_words or head.casefold() in _COMPOUNDING or "-" in tail


def seam(before: str, after: str, spelling: Spelling) -> tuple[int, str]:
    """How many characters to take off the end of a line, and what to put between it and the next."""
    if before.endswith("\u00ad"):
        return 1, ""
    if (broken := _BROKEN.search(before[-41:])) and (word := _WORD.match(after)) and not is_unspaced(after[0]):
        return int(not spelling.is_hyphenated(broken[1], word[0])), ""
    if is_unspaced(before[-1:]) or after[0] in CLOSING or is_unspaced(after[:1]) or after.startswith("—"):
        return 0, ""
    if before[-1:] in "-–—/" and before[-2:-1] != " ":
        return 0, ""
    return 0, "" if before[-1:] in "“”…" and is_unspaced(before[-3:] + after[:3]) else " "


def joined(lines: Iterable[Runs], spelling: Spelling) -> Runs:
    """Lines as one paragraph. None of them is empty, or has a space at either end."""
    runs: list[Run] = []
    for line in lines:
        if runs:
            cut, between = seam(text_of(tuple(runs[-3:])), line[0].text, spelling)
            runs[-1] = runs[-1]._replace(text=runs[-1].text[: -cut or None] + between)
        runs += line
    return merged(runs)


def merged(runs: Iterable[Run]) -> Runs:
    """With neighbours of one style made one."""
    groups: list[tuple[Run, list[str]]] = []
    for run in runs:
        if groups and (groups[-1][0][1:] == run[1:] or not run.text.strip()):
            groups[-1][1].append(run.text)
        elif run.text:
            groups.append((run, [run.text]))
    return tuple(first._replace(text="".join(texts)) for first, texts in groups)


def is_unspaced(text: str) -> bool:
    """Whether there is any Chinese or Japanese in it."""
    return bool(_UNSPACED.search(text))


def length(text: str) -> int:
    """In Latin letters, of which one Chinese character says about as much as two and a half."""
    return len(text) + 3 * len(_UNSPACED.findall(text)) // 2


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text[-8:]))


def list_marker(text: str) -> tuple[str, int] | None:
    """The marker of a line that starts an item, as `Paragraph` has it, and where the item's words begin."""
    found = _ITEM.match(text)
    return (f"{int(found['number'])}." if found["number"] else "-", found.end()) if found else None
