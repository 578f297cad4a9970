"""Taking off what belongs to the printed page: numbers, running heads and the table of contents."""

import re
from collections import Counter

from lanthorn.conversion.joining import ends_sentence
from lanthorn.importers.statblock.lines import is_stat_line, is_stat_subheading

NEW_PAGE = "\f"
CONTENTS = re.compile(
    r"(?:table of )?contents|sommaire|table des matières|inhalt(?:sverzeichnis)?|índice|目\s*[录錄次]", re.I
)
CONTENTS_ENTRY = re.compile(r"(?:(?:[.·_] ?){5}|…{2})\s{0,8}[0-9]{1,4}\s*\Z")

_PAGE_NUMBER = re.compile(
    r"[-–—\[( ]{0,3}(?:(?:page|p\.|seite|página|第) ?)?([0-9]{1,4})"
    r"(?: ?(?:/|of) ?[0-9]{1,4})?(?: ?[页頁])?[-–—\]) ]{0,3}",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"[0-9]{1,4}")
_EDGE = 3
"""How many lines at the top and at the bottom of a page may be a header or a footer."""
_SHORTEST_PAGE = 15
_LONGEST_HEAD = 200

Mark = tuple[str, int | None]
"""A line's words, and by how much the number that was taken out of them is ahead of the page's."""


def without_headers_and_footers(text: str) -> list[str]:
    """The lines of the text, with `NEW_PAGE` between pages."""
    pages = [page.split("\n") for page in text.split("\f")] if "\f" in text else _numbered_pages(text.split("\n"))
    edges = [{at: _marks(page[at], number) for at in _edges(page)} for number, page in enumerate(pages)]
    seen = Counter(mark for edge in edges for mark in set().union(*edge.values()))
    enough = 2 if sum(map(bool, edges)) < 4 else 3
    shreds = _shreds(pages)
    lines: list[str] = []
    ahead = next((ahead for (words, ahead), count in seen.most_common() if not words and count >= enough), None)
    for number, (page, edge) in enumerate(zip(pages, edges, strict=True)):
        running = {at for at, marks in edge.items() if any(seen[mark] >= enough for mark in marks)}
        if ahead is not None and not any(("", ahead) in marks for marks in edge.values()):
            running.update(_stray_number(page, number + ahead))
        lines += [line.rstrip() for at, line in enumerate(page) if at not in running and line.strip() not in shreds]
        lines.append(NEW_PAGE)
    return _without_contents(lines)


def _numbered_pages(lines: list[str]) -> list[list[str]]:
    """With no form feeds, a page ends at a lone number that is one more than the last."""
    chains: dict[int, list[int]] = {}
    for at, line in enumerate(lines):
        if found := _PAGE_NUMBER.fullmatch(line.strip()):
            number = int(found[1])
            before = chains.get(number - 1, [])
            chain = chains.pop(number - 1) if before and at - before[-1] >= _SHORTEST_PAGE else []
            chain.append(at)
            chains[number] = max(chain, chains.get(number, []), key=len)
    ends = max(chains.values(), key=len, default=[])
    if len(ends) < 3:
        return [lines]
    return [lines[start + 1 : end] for start, end in zip([-1, *ends], [*ends, len(lines)], strict=True)]


def _stray_number(page: list[str], number: int) -> list[int]:
    """A page's number may come out between its columns."""
    lone = ["", str(number), ""]
    return [at + 1 for at in range(len(page)) if [line.strip() for line in page[at : at + 3]] == lone][-1:]


def _edges(page: list[str]) -> list[int]:
    inked = [at for at, line in enumerate(page) if line.strip()]
    return inked[:_EDGE] + inked[-_EDGE:]


def _marks(line: str, page: int) -> set[Mark]:
    words = " ".join(line.split())
    if len(words) > _LONGEST_HEAD or is_stat_line(words) or is_stat_subheading(words):
        return set()
    if found := _PAGE_NUMBER.fullmatch(words):
        return {("", int(found[1]) - page)}
    # "Handout 1" and "Handout 2" may head one page each, and are no running head.
    numbers = [each for each in _NUMBER.finditer(words) if len(words.split()) > 2 and "#" not in words]
    marks: set[Mark] = {(words[: each.start()] + words[each.end() :], int(each[0]) - page) for each in numbers}
    return marks if ends_sentence(words) and len(words) < 20 else marks | {(words, None)}


def _shreds(pages: list[list[str]]) -> set[str]:
    """A slanting watermark comes out as the same few letters, on lines of their own, on every page."""
    counts = Counter(bit for page in pages for bit in {line.strip() for line in page} if len(bit) <= 4)
    often = (bit for bit, count in counts.items() if count >= max(4, 0.7 * len(pages)))
    return {bit for bit in often if re.fullmatch("[A-Za-z ]+", bit) and not is_stat_line(bit)}


def _without_contents(lines: list[str]) -> list[str]:
    entries = {at for at, line in enumerate(lines) if CONTENTS_ENTRY.search(line[-40:]) and not _is_rated(line)}
    titles = [at for at, line in enumerate(lines) if CONTENTS.fullmatch(line.strip())]
    if len(entries) < 3 or not (titles or min(entries) < len(lines) / 10):
        return lines
    # Further on, dots and a number are a price list.
    last = min(entries)
    for at in sorted(entries):
        last = at if at - last <= _SHORTEST_PAGE else last
    gone = {at for at in entries if at <= last} | set(titles[:1])
    return [line for at, line in enumerate(lines) if at not in gone]


def _is_rated(line: str) -> bool:
    return is_stat_line(line.replace(".", ""))
