"""Live text: the phrases of ordinary prose that ask for dice."""

import re
from collections.abc import Iterator
from itertools import groupby

from lanthorn.rules.hack.layout import PERCEPTION
from lanthorn.scenario.behaviours import LiveCheck
from lanthorn.scenario.live.explicit import without_markup
from lanthorn.scenario.live.search import find_phrases
from lanthorn.scenario.model import Spans, TextSpan

_FINDING = re.compile(
    r"(?:[\s,]*(?:will |to )?(?:find|reveal|notice|spot|hear|show|uncover|catch|pick|turn)(?:e?s)?"
    r"(?: up| out)?(?: that)? "
    r"|(?:すると|すれば|したら|した場合)[、，]?"
    r"|[\s)）]*[:：—]\s*)([^.!?。！？\n]{1,300}[.!?。！？]?)"
)
_SENTENCE_END = re.compile(r"[.!?。！？\n]|\Z")


def with_live_phrases(spans: list[TextSpan]) -> Spans:
    """The spans, cut so that each live phrase is one span, whatever styles it crossed."""
    spans = [span.but(text=without_markup(span.text)) if span.does else span for span in spans]
    # Links and code are never live, so they are blotted out of the text that is searched.
    text = "".join("\0" * len(span.text) if span.does or "code" in span.styles else span.text for span in spans)
    phrases = find_phrases(text)
    if not phrases:
        return tuple(spans)
    owners = [span for span in spans for _ in span.text]
    written = "".join(span.text for span in spans)
    cut: list[TextSpan] = []
    done = 0
    for start, end, does, label in phrases:
        secret = any("secret" in owner.styles for owner in owners[start:end])
        words = label if isinstance(label, str) else written[label or slice(start, end)]
        cut += [
            *_slices(written, owners, done, start),
            TextSpan(words, ("secret",) if secret else (), does),
        ]
        done = end
    return tuple(_with_findings([*cut, *_slices(written, owners, done, len(written))]))


def _with_findings(spans: list[TextSpan]) -> Iterator[TextSpan]:
    """A finding may be told to players, so it is taken from the words that they could be shown."""
    shown = "".join("\n" * len(span.text) if "secret" in span.styles else span.text for span in spans)
    end = 0
    for span in spans:
        start, end = end, end + len(span.text)
        if isinstance(span.does, LiveCheck) and span.does.trait in PERCEPTION:
            yield span.but(does=span.does.but(finds=_finding(shown, start, end)))
        else:
            yield span


def _finding(text: str, start: int, end: int) -> str:
    """What the roll is said to find, or failing that the sentence that asks for it."""
    if found := _FINDING.match(text, end):
        return found[1][0].upper() + found[1][1:]
    opening = max(
        (stop.end() for stop in _SENTENCE_END.finditer(text, max(0, start - 300), start) if stop[0]),
        default=max(0, start - 300),
    )
    closing = _SENTENCE_END.search(text, end, end + 300)
    return text[opening : closing.end() if closing else end].strip()


def _slices(text: str, owners: list[TextSpan], start: int, end: int) -> Iterator[TextSpan]:
    for owner, letters in groupby(owners[start:end]):
        length = len(list(letters))
        yield owner.but(text=text[start : start + length])
        start += length
