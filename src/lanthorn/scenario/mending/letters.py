"""A paragraph's Markdown as a row of letters, which can be cut anywhere and written back with its styles whole."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from markdown_it.token import Token

from lanthorn.scenario.markdown import parse_inline, split_id


@dataclass(frozen=True, eq=False)
class StyleMark:
    """What stands on both sides of some letters. Two stretches of bold are two marks."""

    opening: str
    closing: str
    kind: Literal["style", "note", "roll"] = "style"


class StyledLetter(NamedTuple):
    """A character, or something that cannot be cut, such as a link or a picture."""

    source: str
    shown: str
    marks: tuple[StyleMark, ...] = ()
    """Outermost first."""

    @property
    def is_space(self) -> bool:
        return self.shown.isspace()

    def within(self, kind: str) -> bool:
        return any(mark.kind == kind for mark in self.marks)

    def without(self, kind: str) -> "StyledLetter":
        return self._replace(marks=tuple(mark for mark in self.marks if mark.kind != kind))


Letters = Sequence[StyledLetter]

_SECRET = r"(?:(?:gm|keeper)[- ]only|spoilers?|secrets?)"
_NOTE = re.compile(rf"(%% ?)(.*?)( ?%%)|(<!--\s*{_SECRET}\s*-->)(.*?)(<!--\s*/\s*{_SECRET}\s*-->)", re.S | re.I)
_COMMENT = re.compile(rf"(<!--)(?!\s*/?\s*{_SECRET}\s*-->|\s*original page|\s*doubtful:)(.*?)(-->)", re.S | re.I)
_ROLL = re.compile(r"(@coc7\.\w{1,20}\[[^\[\]]{0,300}\]\{)([^{}]+)(\})", re.I)
_UNSHOWN = re.compile(r"<!--[^\n]{0,1100}?-->|<!--|-->|%%|@coc7\.\w{1,20}\[[^\[\]]{0,300}\]", re.I)
_STARTS_A_BLOCK = re.compile(
    r"^[ ]*+(?:\d{1,9}(?=[.)](?: |$))"
    r"|(?=[>|]|\[!|\[[ xX]\] |[-+*](?: |$)|#{1,6}(?: |$)|```|~~~|(?:[-:| ]+|=+|[* ]+|[_ ]+)$))",
    re.M,
)


def letters_of(markdown: str) -> list[StyledLetter]:
    text = split_id(markdown)[0]
    letters = list(_parsed(text))
    if text != markdown:
        letters.append(StyledLetter(markdown[len(text) :], ""))
    letters = _paired(_paired(_paired(letters, _ROLL, "roll"), _NOTE, "note"), _COMMENT, "note")
    for found in reversed(list(_UNSHOWN.finditer(_typed(letters)))):
        whole = "".join(letter.source for letter in letters[found.start() : found.end()])
        letters[found.start() : found.end()] = [StyledLetter(whole, "", letters[found.start()].marks)]
    return letters


def shown(letters: Letters) -> str:
    return "".join(letter.shown for letter in letters)


def written(letters: Letters) -> str:
    """Spaces are left outside the marks that they stand beside, or Markdown would not take them for marks."""
    parts: list[str] = []
    opened: tuple[StyleMark, ...] = ()
    spaces = ""
    for letter in letters:
        if letter.is_space:
            spaces += letter.source
            continue
        kept = shared(opened, letter.marks)
        parts += [mark.closing for mark in reversed(opened[kept:])]
        parts += [spaces if parts else "", *(mark.opening for mark in letter.marks[kept:]), letter.source]
        opened, spaces = letter.marks, ""
    return "".join([*parts, *(mark.closing for mark in reversed(opened))])


def as_paragraph(markdown: str) -> str:
    """Words that a cut has brought to the start of a line must not turn it into a list or a heading."""
    return _STARTS_A_BLOCK.sub(lambda found: found[0] + "\\", markdown)


def escaped(words: str) -> str:
    return re.sub(r"[\\*_`\[\]<&~=%^{@]", lambda found: "\\" + found[0], words)


def shared(one: Sequence[object], other: Sequence[object]) -> int:
    """How many of their first members are the same."""
    differing = (number for number, (mine, theirs) in enumerate(zip(one, other, strict=False)) if mine is not theirs)
    return next(differing, min(len(one), len(other)))


def _parsed(text: str) -> Iterator[StyledLetter]:
    marks: tuple[StyleMark, ...] = ()
    for token in parse_inline(text):
        match token.type:
            case "strong_open" | "em_open" | "s_open":
                marks += (StyleMark(token.markup, token.markup),)
            case "link_open":
                autolink = token.markup == "autolink"
                marks += (StyleMark("<", ">") if autolink else StyleMark("[", f"]{_address(token, 'href')}"),)
            case "strong_close" | "em_close" | "s_close" | "link_close":
                marks = marks[:-1]
            case "marked":
                highlighted = (*marks, StyleMark("==", "=="))
                yield from (StyledLetter(each, each, highlighted) for each in token.content)
            case "text":
                yield from (StyledLetter(each, each, marks) for each in token.content)
            case _:
                yield StyledLetter(*_whole(token), marks)


def _whole(token: Token) -> tuple[str, str]:
    match token.type:
        case "softbreak":
            return "\n", "\n"
        case "hardbreak":
            return "  \n", "\n"
        case "code_inline":
            gap = " " * ("`" in token.content)
            return f"{token.markup}{gap}{token.content}{gap}{token.markup}", token.content
        case "image" | "embed":
            return token.markup or f"![{token.content}]{_address(token, 'src')}", ""
    return token.markup, token.content


def _address(token: Token, name: str) -> str:
    target = re.sub(r"[()]", lambda found: "\\" + found[0], str(token.attrs[name]))
    title = str(token.attrs.get("title", "")).replace('"', '\\"')
    return f'({target} "{title}")' if title else f"({target})"


def _typed(letters: Letters) -> str:
    """A character for each letter, for finding the marks that are not Markdown's own."""
    return "".join(letter.source if len(letter.source) == 1 else "\0" for letter in letters)


def _paired(letters: list[StyledLetter], pattern: re.Pattern[str], kind: Literal["note", "roll"]) -> list[StyledLetter]:
    paired: list[StyledLetter] = []
    done = 0
    for found in pattern.finditer(_typed(letters)):
        last = found.lastindex or 0
        inner, mark = letters[slice(*found.span(last - 1))], StyleMark(found[last - 2], found[last], kind)
        paired += [*letters[done : found.start()], *(each._replace(marks=(mark, *each.marks)) for each in inner)]
        done = found.end()
    return [*paired, *letters[done:]]
