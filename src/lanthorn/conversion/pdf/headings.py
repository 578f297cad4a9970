"""Which passages are headings, and of what rank: by the bookmarks, and by size, weight and typeface."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise, takewhile

from lanthorn.conversion.document import DocumentTable, Heading, PageStart, Paragraph, Part, Run
from lanthorn.conversion.joining import ends_sentence, is_unspaced, length, list_marker, merged
from lanthorn.conversion.pdf.bookmarks import Bookmark, matched
from lanthorn.conversion.pdf.contents import is_contents_title
from lanthorn.conversion.pdf.paragraphs import FinishedPart, PdfParagraph

_LONGEST = 100
_UNLIKE_A_HEADING = re.compile(
    r"[.。,，;；、…][\"'”’)）」』]*\Z|^[a-z](?![.)] )|^[—–“\"‘「(（]|[。；]|@|://|\d+%|\d[dD]\d"
)
_FIGURES = re.compile(r"[:：]\s*[\d+-]|\d+\D+\d+\D+\d|^[A-Z]{2,3}\W*\d+$")
_BRACKETED = re.compile(r"【[^【】]+】|[■◆●▼]\s*\S.*|第.{1,3}[章幕节節].*")

_CHAPTER = re.compile(r"(?:chapter|part|appendix|chapitre|kapitel|capítulo) \w+", re.I)

Rank = tuple[float, bool, bool, bool]
Entry = PdfParagraph | FinishedPart


def parts_of_book(entries: list[Entry], bookmarks: list[Bookmark]) -> tuple[str, list[Part]]:
    """The book's title, if its first pages give one, and its parts."""
    passages = [each for each in entries if isinstance(each, PdfParagraph)]
    marked = matched(bookmarks, passages)
    styled = _styled(entries)
    if passages and len(styled) + len(marked) < passages[-1].page / 3:
        styled += _set_off_by_space(passages)
    title = _title(passages, styled)
    cover = _cover(passages, styled, title) if title else []
    levels = _levels([each for each in styled if each not in cover], marked)
    found = set(marked.values())
    unmatched = [each for each in bookmarks if each not in found] if 2 * len(marked) > len(bookmarks) else []
    parts: list[Part] = []
    page = 0
    for entry, part in _parts([each for each in entries if each is not title], levels):
        if entry.page != page:
            parts.append(PageStart(page := entry.page))
            # A chapter's title that is a picture is named by its bookmark alone.
            parts += [Heading(each.title, each.level) for each in unmatched if each.page == page and each.level == 1]
            unmatched = [each for each in unmatched if each.page != page]
        if isinstance(part, Heading) and isinstance(above := parts[-1], Heading) and _is_number_of(above, part):
            parts[-1] = Heading(f"{above.text}: {part.text}", part.level)
        else:
            parts.append(part)
    return title.text if title else "", parts


def _is_number_of(above: Heading, heading: Heading) -> bool:
    """ "Chapter 1" often stands in small letters over the chapter's name."""
    return above.level >= heading.level and bool(_CHAPTER.fullmatch(above.text))


def parts_of_box(entries: list[Entry]) -> tuple[Part, ...]:
    return tuple(part for _, part in _parts(entries, dict.fromkeys(_styled(entries), 1)))


def _parts(entries: list[Entry], levels: dict[PdfParagraph, int]) -> Iterator[tuple[Entry, Part]]:
    """Short lines with no space between them, as of a verse or a stat block, are one paragraph that keeps its lines."""
    held: list[PdfParagraph] = []
    for entry in entries:
        plain = isinstance(entry, PdfParagraph) and entry not in levels
        if held and not (isinstance(entry, PdfParagraph) and plain and _stacked(held[-1], entry)):
            yield held[0], _stack(held)
            held = []
        if isinstance(entry, FinishedPart):
            yield entry, entry.part
        elif plain:
            held.append(entry)
        elif not is_contents_title(entry.text):
            yield entry, Heading(entry.text, levels[entry])
    if held:
        yield held[0], _stack(held)


def _stacked(above: PdfParagraph, below: PdfParagraph) -> bool:
    short = len(above.lines) == len(below.lines) == 1 and not ends_sentence(above.text)
    listed = list_marker(above.text) or list_marker(below.text)
    return short and not listed and below.space_above < 0.25 and above.style[:3] == below.style[:3]


def _stack(passages: list[PdfParagraph]) -> Paragraph:
    if len(passages) == 1:
        return passages[0].paragraph()
    return Paragraph(merged([run for each in passages for run in (Run("\n"), *each.runs)][1:]))


def _styled(entries: list[Entry]) -> list[PdfParagraph]:
    """Three or more in a row that look alike are a list, or a verse."""
    found: list[PdfParagraph] = []
    for rank, run in groupby(
        entries, key=lambda each: isinstance(each, PdfParagraph) and _stands_out(each) and _rank(each)
    ):
        alike = [each for each in run if isinstance(each, PdfParagraph)]
        found += alike if rank and len(alike) < 3 else []
    captions = {each for each, following in pairwise(entries) if _is_caption(each, following)}
    closings = {each for before, each in pairwise(entries) if _closes(before, each)}
    return [each for each in found if each not in captions and each not in closings]


def _closes(before: Entry, entry: Entry) -> bool:
    """The last line of a letter is short, and is in the letter's own style."""
    if not (isinstance(before, PdfParagraph) and isinstance(entry, PdfParagraph)):
        return False
    return (
        before.style == entry.style != entry.typography.body
        and before.text.endswith((".", "。"))
        and not entry.style.bold
    )


def _is_caption(entry: Entry, following: Entry) -> bool:
    """As a heading, a table's title would take in all the text that follows the table."""
    small = isinstance(entry, PdfParagraph) and entry.style.size < 1.07 * entry.typography.body.size
    return small and isinstance(following, FinishedPart) and isinstance(following.part, DocumentTable)


def _stands_out(passage: PdfParagraph) -> bool:
    if len(passage.lines) > 4:
        return False
    text, style, body = passage.text, passage.style, passage.typography.body
    if not _reads_as_heading(text, large=style.size > 1.25 * body.size):
        return False
    styles = [each for line in passage.lines for piece, each in line.line.pieces if re.search(r"\w", piece)]
    if min(each.size for each in styles) > 1.07 * body.size:
        return not style.italic or styles[0].bold or style.size > 1.15 * body.size
    if len(passage.lines) == 1 and passage.space_above > 0.25 and not _FIGURES.search(text):
        if styles[0].bold and styles[0].size > 1.07 * body.size:  # A name, with a few smaller words after it.
            return True
        if passage.lines[0].line.underlined and not style.italic:
            return True
    if (
        style.size < (0.7 if text.isupper() else 0.85) * body.size
        or len(passage.lines) > 2
        or _FIGURES.search(text)
        or text[-1] in ":：!！"
    ):
        return False
    if all(each.bold for each in styles):
        labelled = length(re.split("[:：]", text)[-1]) > 36 and re.search("[:：]", text)
        return not labelled and (not style.italic or passage.space_above > 0.25)
    if style.italic or re.search("[:：]", text) or passage.space_above < 0.25:
        return False
    capitals = text.isupper() and len(text) > 4 and not is_unspaced(text)
    apart = all(each.family not in passage.typography.families or each.colour != body.colour for each in styles)
    return capitals or (apart and length(text) < 50) or bool(_BRACKETED.fullmatch(text))


def _reads_as_heading(text: str, *, large: bool = False) -> bool:
    bullet = (marker := list_marker(text)) and marker[0] == "-" and not _BRACKETED.fullmatch(text)
    if length(text) > _LONGEST or not re.search(r"[^\W\d_]", text) or bullet:
        return False
    return (large and not text.endswith(("。", ",", "，"))) or not _UNLIKE_A_HEADING.search(text)


def _set_off_by_space(passages: list[PdfParagraph]) -> list[PdfParagraph]:
    """For a book that is all in one style: short lines with space above and a paragraph below."""
    return [
        passage
        for passage, following in pairwise(passages)
        if len(passage.lines) == 1 and passage.space_above > 0.6 and len(following.lines) > 1
        if length(passage.text) < 50 and _reads_as_heading(passage.text) and not _FIGURES.search(passage.text)
        if not ends_sentence(passage.text)
    ]


def _title(passages: list[PdfParagraph], headings: list[PdfParagraph]) -> PdfParagraph | None:
    """The largest words of the first page that has any, unless every chapter has the like."""
    first = [each for each in headings if each.page == passages[0].page]
    title = max(first, key=lambda each: each.style.size, default=None)
    if title is None or any(each.style.size == title.style.size for each in headings if each.page != title.page):
        return None
    return title if title.style.size > 1.2 * title.typography.body.size else None


def _cover(passages: list[PdfParagraph], headings: list[PdfParagraph], title: PdfParagraph) -> list[PdfParagraph]:
    """The title, and the subtitle or the author's name: in a style that no heading has, or with nothing under them."""
    ranks = Counter(map(_rank, headings))
    page = [each for each in passages if each.page == title.page and each is not title]
    opening = list(takewhile(lambda each: len(each.lines) < 3 or each in headings, page))
    stacked = [each for each in opening if each in headings]
    empty = [each for each in stacked[:-1] if _rank(each) <= _rank(stacked[-1]) or ranks[_rank(each)] == 1]
    return [title, *empty, *(each for each in stacked[-1:] if ranks[_rank(each)] == 1 and opening == page)]


def _rank(passage: PdfParagraph) -> Rank:
    style, typography = passage.style, passage.typography
    apart = style.family not in typography.families or style.colour != typography.body.colour
    return round(style.size * 2) / 2, style.bold, apart and not style.bold, not style.italic


def _levels(styled: list[PdfParagraph], marked: dict[PdfParagraph, Bookmark]) -> dict[PdfParagraph, int]:
    """A heading with no bookmark stands with the bookmarked ones that it looks like, or below all that are larger."""
    seen: dict[Rank, set[int]] = defaultdict(set)
    for passage, bookmark in marked.items():
        seen[_rank(passage)].add(bookmark.level)
    by_rank: dict[Rank, int] = {}
    level = 0
    for rank in sorted({*seen, *map(_rank, styled)}, reverse=True):
        if rank in seen:
            by_rank[rank] = max(seen[rank])
            level = max(level, by_rank[rank])
        else:
            unrivalled = not any(each > rank for each in seen) and bool(seen)
            level += not unrivalled
            by_rank[rank] = max(1, level)
    return {each: by_rank[_rank(each)] for each in styled} | {each: mark.level for each, mark in marked.items()}
