"""Deciding what the parts of a document are for: reading aloud, handing out, opening a scene or ending the story.

These are offers. The Keeper sees every card before giving it, and can mend one in two clicks.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby, takewhile

from lanthorn.conversion import cues
from lanthorn.conversion.document import (
    Box,
    Callout,
    DocumentTable,
    Doubt,
    Heading,
    Illustration,
    PageStart,
    Paragraph,
    Part,
)
from lanthorn.conversion.joining import length
from lanthorn.language import _
from lanthorn.scenario.live.search import find_phrases
from lanthorn.scenario.vocabulary import card_labelled, kind_listed

_SHORTEST_READING = 60
_LONGEST_TITLE = 80
_ORNAMENTS = " :：【】■◆●▼"
_LONGEST_LEAD = 200
"""Letters that may stand between a label and the box or the italics that it names."""
_LONGEST_HANDOUT = 100
"""In parts."""

Label = tuple[str, str]
"""A card's kind and title."""


def marked(parts: Sequence[Part]) -> list[Part]:
    return list(_with_scenes(list(_with_readings(list(_with_cards(_labels_first(parts)))))))


def _labels_first(parts: Sequence[Part]) -> list[Part]:
    """A label may stand under its box or its picture. It does where nothing of the kind follows the last of them."""
    ordered = list(parts)
    place = len(ordered) - 1
    while place > 0:
        before, part, *after = ordered[place - 1 : place + 2]
        unclaimed = isinstance(before, Box | Illustration) and not (isinstance(before, Box) and _labelled_box(before))
        if unclaimed and isinstance(part, Paragraph) and _label(part) and not any(map(_is_set_apart, after)):
            ordered[place - 1 : place + 1] = part, before
            place -= 1
        place -= 1
    return ordered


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
        elif label := _label(part):
            section = list(takewhile(partial(_stands_under, part), parts[place + 1 : place + _LONGEST_HANDOUT]))
            done = place + 1 + len(section)
            yield from _card(part, label, section)
        else:
            yield part


def _label(part: Part) -> Label | None:
    if not isinstance(part, Heading | Paragraph) or "\n" in part.text or part.text.rstrip().endswith((".", "。")):
        return None
    found = ("handout", "") if cues.HANDOUT.fullmatch(part.text) else card_labelled(part.text)
    return (found[0], part.text.strip(_ORNAMENTS)) if found and found[0] in ("handout", "clue") else None


def _stands_under(label: Part, part: Part) -> bool:
    if isinstance(part, Heading) and not (isinstance(label, Heading) and part.level > label.level):
        return False
    return not (_label(part) or (isinstance(part, Box) and _labelled_box(part)))


def _card(opening: Part, label: Label, section: list[Part]) -> Iterator[Part]:
    """Players get what is set apart soon after the label, or else the text as far as the first word of the game."""
    start = len(list(takewhile(lambda part: not _is_set_apart(part), section)))
    if set_apart := start < len(section) and _length(section[:start]) < _LONGEST_LEAD:
        taken = list(
            takewhile(lambda part: _is_set_apart(part) or isinstance(part, Heading | PageStart), section[start:])
        )
    else:
        start = len(list(takewhile(_is_for_the_keeper, section)))
        taken = list(takewhile(lambda part: not _is_for_the_keeper(part), section[start:]))
    while taken and isinstance(taken[-1], Heading | PageStart):
        taken.pop()
    rest = section[start + len(taken) :]
    if isinstance(opening, Heading) or not taken:
        yield opening
    yield from section[:start]
    if taken:
        yield Callout(*label, _upright([each for part in taken for each in _contents(part)]))
    if not set_apart and (start or _length(rest) or (len(taken) > 1 and not isinstance(opening, Heading))):
        yield Doubt(
            _("Nothing marks where “{title}” ends. See that it holds only what the players should get.", title=label[1])
        )
    yield from (part for part in taken if isinstance(part, PageStart | Doubt))
    yield from _with_cards(rest)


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
            yield Callout("scene", part.text.strip(_ORNAMENTS))
        elif cues.ENDING.match(part.text) and not cues.REWARDS.search(part.text) and id(part) not in listing:
            yield Callout("ending", part.text.strip(_ORNAMENTS))


def _lists_endings(heading: Heading, following: list[Heading]) -> bool:
    under = takewhile(lambda each: each.level > heading.level, following)
    return any(cues.ENDING.match(each.text) or kind_listed(heading.text) for each in under)


def _is_set_apart(part: Part) -> bool:
    return isinstance(part, Box | Illustration | DocumentTable) or _is_italic(part)


def _is_italic(part: Part) -> bool:
    if not isinstance(part, Paragraph):
        return False
    letters = [(len(re.findall(r"\w", run.text)), run.italic) for run in part.runs]
    return sum(count for count, italic in letters if italic) > 0.8 * sum(count for count, _ in letters)


def _is_for_the_keeper(part: Part) -> bool:
    return isinstance(part, Paragraph) and bool(cues.FOR_THE_KEEPER.search(part.text) or find_phrases(part.text))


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
