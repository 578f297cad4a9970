"""Deciding what the parts of a document are for: reading aloud, handing out, opening a scene or ending the story.

These are offers. The Keeper sees every card before giving it, and can mend one in two clicks.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, takewhile

from lanthorn.conversion import cues
from lanthorn.conversion.document import (
    Box,
    Callout,
    Doubt,
    Heading,
    Illustration,
    PageStart,
    Paragraph,
    Part,
    Table,
)
from lanthorn.conversion.joining import length
from lanthorn.scenario.vocabulary import card_labelled, kind_listed

_SHORTEST_READING = 60
_LONGEST_TITLE = 80
_MOST_UNMARKED = 12
"""Paragraphs that a handout is taken to run for, where nothing shows where it ends."""

Label = tuple[str, str]
"""A card's kind and title."""


def marked(parts: Sequence[Part]) -> list[Part]:
    return list(_with_scenes(list(_with_readings(list(_with_cards(parts))))))


def _with_cards(parts: Sequence[Part]) -> Iterator[Part]:
    """Whatever the author labelled as a handout or a clue, and the maps."""
    heading, done = "", 0
    for place, part in enumerate(parts):
        if place < done:
            continue
        heading = part.text if isinstance(part, Heading) else heading
        if isinstance(part, Illustration):
            yield _picture(part, heading)
        elif isinstance(part, Box):
            yield _labelled_box(part) or part
        elif isinstance(part, Heading | Paragraph) and (label := _label(part)):
            body, sure = _labelled(parts[place + 1 : place + 100], under_heading=isinstance(part, Heading))
            done = place + 1 + len(body)
            yield from _card(part, label, body, sure)
        else:
            yield part


def _label(part: Part) -> Label | None:
    if not isinstance(part, Heading | Paragraph) or "\n" in part.text:
        return None
    found = card_labelled(part.text)
    if found is None or found[0] not in ("handout", "clue") or part.text.rstrip().endswith((".", "。")):
        return None
    return found[0], part.text.strip(" :：【】")


def _labelled(following: Sequence[Part], *, under_heading: bool) -> tuple[Sequence[Part], bool]:
    """What a label speaks of, and whether the page shows where that ends."""
    section = list(takewhile(lambda part: not isinstance(part, Heading) and not _label(part), following))
    apart = [place for place, part in enumerate(section) if _is_set_apart(part)]
    words = [part for part in section[: apart[0]] if isinstance(part, Paragraph)] if apart else []
    if apart and sum(length(part.text) for part in words) < 200:
        rest = takewhile(lambda part: _is_set_apart(part) or isinstance(part, PageStart), section[apart[0] :])
        return section[: apart[0] + len(list(rest))], True
    plain = list(takewhile(lambda part: not _is_for_the_keeper(part), section))
    return (
        (section, False) if under_heading and not plain else (plain[: None if under_heading else _MOST_UNMARKED], False)
    )


def _card(label_part: Part, label: Label, body: Sequence[Part], sure: bool) -> Iterator[Part]:
    kind, title = label
    given = [part for part in body if _is_set_apart(part) or not (sure or isinstance(part, PageStart | Doubt))]
    if isinstance(label_part, Heading) or not given:
        yield label_part
    yield from (part for part in body if part not in given and not isinstance(part, PageStart))
    if given:
        yield Callout(kind, title, _upright([each for part in given for each in _contents(part)]))
    if given and not sure and len(given) > 1:
        yield Doubt(f"Nothing marks the end of “{title}”. See that it holds only what the players should get.")
    yield from (part for part in body if isinstance(part, PageStart))


def _labelled_box(box: Box) -> Callout | None:
    """A label stands in a corner, at the top or at the foot."""
    for place in (0, len(box.parts) - 1):
        if len(box.parts) > 1 and (label := _label(box.parts[place])):
            return Callout(*label, _upright([*box.parts[:place], *box.parts[place + 1 :]]))
    return None


def _picture(picture: Illustration, heading: str) -> Part:
    if label := _label(Heading(picture.caption, 1)):
        return Callout(*label, (picture,))
    title = next((each for each in (picture.caption, heading) if cues.MAP.search(each)), "")
    return Callout("map", title[:_LONGEST_TITLE], (picture,)) if title else picture


def _with_readings(parts: Sequence[Part]) -> Iterator[Part]:
    """Boxed and italic passages are to be read aloud, unless they speak of the game. Then a box is a sidebar."""
    for italic, run in groupby(parts, key=lambda part: _is_italic(part) and not _is_for_the_keeper(part)):
        group = list(run)
        if italic and _length(group) >= _SHORTEST_READING:
            yield Callout("read-aloud", "", _upright(group))
        else:
            yield from (_box(part) if isinstance(part, Box) else part for part in group)


def _box(box: Box) -> Part:
    first, *rest = box.parts or (Paragraph(()),)
    title = first.text if rest and isinstance(first, Heading | Paragraph) and _is_title(first) else ""
    parts = tuple(rest) if title else box.parts
    if cues.READ_ALOUD.match(title):
        return Callout("read-aloud", "", _upright(parts))
    prose = all(isinstance(part, Paragraph) and not _is_for_the_keeper(part) for part in parts)
    if prose and not title and _length(parts) >= _SHORTEST_READING / 2:
        return Callout("read-aloud", "", _upright(parts))
    return Callout("note" if title else "", title, parts)


def _is_title(part: Heading | Paragraph) -> bool:
    if isinstance(part, Heading):
        return True
    bold = all(run.bold for run in part.runs if run.text.strip())
    return (
        bold and length(part.text) <= _LONGEST_TITLE and "\n" not in part.text and not part.text.endswith((".", "。"))
    )


def _with_scenes(parts: Sequence[Part]) -> Iterator[Part]:
    """A card under each heading that opens a scene or an ending. One that only lists endings gets none."""
    headings = [part for part in parts if isinstance(part, Heading)]
    listing = {
        id(each) for place, each in enumerate(headings) if _lists_endings(each, headings[place + 1 : place + 50])
    }
    for part in parts:
        yield part
        if not isinstance(part, Heading):
            continue
        if cues.OPENING.match(part.text) or cues.SCENE.match(part.text):
            yield Callout("scene", part.text.strip("【】"))
        elif cues.ENDING.match(part.text) and id(part) not in listing:
            yield Callout("ending", part.text.strip("【】"))


def _lists_endings(heading: Heading, following: list[Heading]) -> bool:
    under = takewhile(lambda each: each.level > heading.level, following)
    return any(cues.ENDING.match(each.text) or kind_listed(heading.text) for each in under)


def _is_set_apart(part: Part) -> bool:
    return isinstance(part, Box | Illustration | Table) or _is_italic(part)


def _is_italic(part: Part) -> bool:
    if not isinstance(part, Paragraph):
        return False
    letters = [(len(re.findall(r"\w", run.text)), run.italic) for run in part.runs]
    return sum(count for count, italic in letters if italic) > 0.8 * sum(count for count, _ in letters)


def _is_for_the_keeper(part: Part) -> bool:
    return isinstance(part, Paragraph) and bool(cues.FOR_THE_KEEPER.search(part.text))


def _contents(part: Part) -> Sequence[Part]:
    return part.parts if isinstance(part, Box) else (part,)


def _upright(parts: Sequence[Part]) -> tuple[Part, ...]:
    """A card is set apart already, and is easier to read without its italics."""
    return tuple(
        replace(part, runs=tuple(run._replace(italic=False) for run in part.runs))
        if isinstance(part, Paragraph) and _is_italic(part)
        else part
        for part in parts
    )


def _length(parts: Sequence[Part]) -> int:
    return sum(length(part.text) for part in parts if isinstance(part, Paragraph))
