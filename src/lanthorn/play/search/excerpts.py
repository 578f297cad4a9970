"""The part of a text that shows why it was found."""

from bisect import bisect_right

from lanthorn.play.search.folding import folded
from lanthorn.text import without_controls

LONGEST = 240
_LEAD = 40
"""Characters before the first match, so that a phone shows it in two lines."""
_LONGEST_WORD = 15


def on_one_line(text: str) -> str:
    return text if text.isprintable() and "  " not in text else " ".join(text.split())


def excerpt_around(text: str, terms: list[str]) -> str:
    if len(text) <= LONGEST:
        return without_controls(text)
    flat = folded(text)
    first = next((_place_in(text, at) for term in terms if (at := flat.find(term)) >= 0), 0)
    start = max(0, first - _LEAD)
    if start and (space := text.find(" ", start, min(first, start + _LONGEST_WORD))) >= 0:
        start = space + 1
    end = start + LONGEST
    if end < len(text) and (space := text.rfind(" ", end - _LONGEST_WORD, end)) >= 0:
        end = space
    return without_controls("…" * (start > 0) + text[start:end] + "…" * (end < len(text)))


def spellings(text: str, terms: list[str]) -> list[str]:
    """The terms as they first stand in a text, so that the page can mark them without folding anything."""
    flat = folded(text)
    places = ((at, at + len(term)) for term in terms if (at := flat.find(term)) >= 0)
    return list(filter(None, (text[_place_in(text, start) : _place_in(text, end)] for start, end in places)))


def _place_in(text: str, folded_place: int) -> int:
    """Folding changes lengths: ß becomes two letters, and a loose accent none."""
    if text.isascii():
        return folded_place
    return bisect_right(range(len(text) + 1), folded_place, key=lambda place: len(folded(text[:place]))) - 1
