"""Finding English in text that was worded in the pseudo-language, and guessing where it was written."""

import re
from collections import defaultdict
from functools import cache

from scripts.languages.check import EVERYTHING, files
from scripts.languages.found import relative
from scripts.languages.terms import terms

_BREAKS = re.compile(r"⟦[^⟧]*⟧|[,:;] | [·—=] |[()“”\n]")
_FORMULA_OR_ID = re.compile(r"(?i)(?<![a-z])(i[0-9a-f]{16,}|\d*d[\d%]+(k[hl]?\d*)?|db)(?![a-z])")
_TYPED = re.compile(r"⟦“⟧[^⟦]*⟦”⟧|(^|(?<=[ “]⟧))[./][a-z]+[^⟦]*|(?P<letter>\w)(?P=letter){9,}")
"""An excerpt of what somebody typed, a line for them to type, or one key held down."""
_WORD = re.compile(r"[A-Za-z]{2}")
_QUOTED = re.compile(r'"([^"]{3,})"|`([^`]{3,})`|>([^<>]{3,})<|^\s*([A-Z][^"`=]*)$')


class UnmarkedEnglish:
    """Gathers what is outside the marks, but for people's own words."""

    def __init__(self):
        self._places = defaultdict(set)
        self._theirs = set()
        self._module = ""

    def allow(self, *texts):
        self._theirs.update(piece for text in texts for piece in _pieces(text))

    def allow_module(self, read, notes):
        """Of what `read-module` gives, only what its author wrote. Any run of its words may be quoted too."""
        self._module = _letters("".join(notes.values()))
        self.allow(*(each for each in strings_in(read) if each not in terms() and _letters(each) in self._module))

    def read(self, text, place):
        for piece in _pieces(text):
            if _WORD.search(piece):
                self._places[piece].add(place)

    @property
    def found(self):
        return {piece: places for piece, places in self._places.items() if not self._is_theirs(piece)}

    def report(self):
        """A line for each piece, with the source that may have written it."""
        return sorted(f"{_source(piece)}: {piece[:70]!r} in {min(places)}" for piece, places in self.found.items())

    def _is_theirs(self, piece):
        """Or two of theirs side by side, as a name and what it does."""
        halves = ((piece[: gap.start()], piece[gap.end() :]) for gap in re.finditer(r"\W+", piece))
        quoted = " " in piece and piece not in terms() and _letters(piece) in self._module
        return piece in self._theirs or quoted or any(self._theirs.issuperset(each) for each in halves)


def strings_in(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from strings_in(each)


def _letters(text):
    return re.sub(r"[\W\d_]", "", _FORMULA_OR_ID.sub("", text))


@cache
def _pieces(text):
    """With no numbers, so that a sentence is reported once."""
    plain = (re.sub(r"\d+", "", _FORMULA_OR_ID.sub("", piece)) for piece in _BREAKS.split(_TYPED.sub("\n", text)))
    return [" ".join(piece.split()).strip(" .…!?%+-−/×[]") for piece in plain]


@cache
def _literals():
    """The stretches of each string in the source that have no placeholder."""
    found = {}
    for file in files(EVERYTHING, ".py", ".ts", ".tsx"):
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
            if '"""' not in line and "cli" not in file.parts:
                strings = ("".join(groups) for groups in _QUOTED.findall(line))
                for piece in (each for text in strings for each in _pieces(re.sub(r"\$?\{.*?\}", "\n", text))):
                    found.setdefault(piece, f"{relative(file)}:{number}")
    return found


def _source(piece):
    longest = max((each for each in _literals() if len(each) > 2 and each in piece), key=len, default=None)
    return _literals()[longest] if longest else "unknown"
