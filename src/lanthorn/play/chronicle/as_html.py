"""A chronicle as one HTML page, which runs nothing and fetches nothing."""

from collections import deque
from collections.abc import Iterator
from html import escape
from importlib.resources import files

from lanthorn.language import Language, _
from lanthorn.narration import RollCard
from lanthorn.play.chronicle.contents import Chapter, Chronicle, ChronicleItem, recap_parts, session_title
from lanthorn.play.chronicle.pictures import ChroniclePicture
from lanthorn.scenario import model
from lanthorn.text import without_controls

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"  # plain: a header
_STYLES = {"bold": "strong", "italic": "em", "code": "code", "struck": "s", "marked": "mark"}
_PEOPLES_WORDS = ("narration", "speech", "action", "talk", "whisper")
"""The other lines are our sentences, whose direction must not be taken from a name that opens one."""
_CARDS = {True: "card passed", False: "card failed", None: "card"}  # plain: CSS
_PICTURE_PLACE = "\0"
"""No escaped text has one."""


class _Markup(str):
    """What `_tag` has made. Any other string is text, and is escaped."""


def _escaped(text: str) -> str:
    return escape(without_controls(text))


def _tag(name: str, /, *children: str, kind: str = "", **attributes: str) -> _Markup:
    attributes |= {"class": kind} if kind else {}
    opening = "".join(f' {key}="{_escaped(value)}"' for key, value in attributes.items())
    inside = "".join(child if isinstance(child, _Markup) else _escaped(child) for child in children)
    return _Markup(f"<{name}{opening}>" if name in ("hr", "meta") else f"<{name}{opening}>{inside}</{name}>")


def as_html(chronicle: Chronicle, language: Language) -> Iterator[str | ChroniclePicture]:
    """A little at a time."""
    head = _tag(
        "head",
        _tag("meta", charset="utf-8"),
        _tag("meta", name="viewport", content="width=device-width, initial-scale=1"),  # plain: markup
        _tag("meta", content=_POLICY, **{"http-equiv": "Content-Security-Policy"}),
        _tag("title", chronicle.title),
        _tag("style", _Markup((files(__package__) / "chronicle.css").read_text(encoding="utf-8"))),
    )
    yield f'<!doctype html>\n<html lang="{language.code}">{head}<body>'  # plain: markup
    yield from _HtmlWriter(language).body(chronicle)
    yield "</body></html>\n"  # plain: markup


def _spans(spans: model.Spans) -> Iterator[str]:
    for span in spans:
        text = span.text
        for style in span.styles:
            text = _tag(_STYLES[style], text)
        yield text


class _HtmlWriter:
    def __init__(self, language: Language) -> None:
        self._pictures: deque[ChroniclePicture] = deque()
        self._say = language.say
        self._date = language.date

    def body(self, chronicle: Chronicle) -> Iterator[str | ChroniclePicture]:
        yield f"{self._title_page(chronicle)}<main>"  # plain: markup
        chapter = None
        for chapter in chronicle.chapters:
            yield from self._chapter(chapter)
        if chapter is None:
            yield _tag("p", self._say(_("Nothing has happened yet.")))
        yield "</main>"  # plain: markup

    def _title_page(self, chronicle: Chronicle) -> _Markup:
        cast = (_tag("li", _tag("b", name, dir="auto"), " ", _tag("i", self._say(who))) for name, who in chronicle.cast)
        links = [_tag("a", self._say(session_title(each)), href=f"#session-{each}") for each in chronicle.sessions]
        return _tag(
            "header",
            _tag("p", self._say(_("The chronicle of", context="above the name of the table")), kind="small"),
            _tag("h1", chronicle.title, dir="auto"),
            _tag("ul", *cast),
            _tag("p", self._say(chronicle.copy), kind="small"),
            _tag("nav", *links) if len(links) > 1 else "",
        )

    def _chapter(self, chapter: Chapter) -> Iterator[str | ChroniclePicture]:
        title, day = self._say(session_title(chapter.session)), _tag("span", self._date(chapter.day), kind="small")
        yield f'<section id="session-{chapter.session}">{_tag("h2", title, " ", day)}'  # plain: markup
        for heading, text in recap_parts(chapter):
            lines = (_tag("p", line, dir="auto") for line in self._say(text).split("\n") if line)
            yield _tag("aside", _tag("p", self._say(heading), kind="small"), *lines)
        for moment in chapter.moments:
            first, *others = "".join(self._moment(moment)).split(_PICTURE_PLACE)
            yield first
            for markup in others:
                yield from (self._pictures.popleft(), markup)
        yield "</section>"  # plain: markup

    def _moment(self, moment: ChronicleItem) -> Iterator[str]:
        line, handout = moment.line, moment.handout
        speaker, text = self._say(line.speaker), self._say(line.text)
        privacy = (
            _tag("span", self._say(moment.privacy), kind="privacy small", dir="auto") if moment.privacy else ""
        )  # plain: CSS
        if line.style == "heading":
            yield _tag("h3", privacy, _tag("bdi", text))
        elif line.style == "paper":
            yield _tag(
                "article", privacy, _tag("h3", speaker, dir="auto") if speaker else "", _tag("p", text, dir="auto")
            )
        else:
            name = _tag("b", _tag("bdi", speaker), " ") if speaker else ""
            direction = {"dir": "auto"} if line.style in _PEOPLES_WORDS else {}
            yield _tag("p", privacy, name, text, *map(self._card, line.cards), kind=line.style, **direction)
        yield self._picture(moment.picture, text)
        if handout:
            yield _tag(
                "article", _tag("h3", handout.title, dir="auto"), *self._blocks(handout.blocks), kind=handout.kind
            )

    def _card(self, card: RollCard) -> _Markup:
        return _tag("span", self._say(str(card)), kind=_CARDS[card.passed])

    def _picture(self, name: str | None, description: str) -> str:
        if not name:
            return ""
        self._pictures.append(
            ChroniclePicture(name, f'<img alt="{_escaped(description)}" src="', '">')
        )  # plain: markup
        return _Markup(_PICTURE_PLACE)

    def _blocks(self, blocks: model.Blocks) -> Iterator[str]:
        for block in blocks:
            match block:
                case model.ParagraphBlock(spans):
                    yield _tag("p", *_spans(spans), dir="auto")
                case model.CodeBlock(text):
                    yield _tag("pre", text)
                case model.Divider():
                    yield _tag("hr")
                case model.Figure(picture):
                    yield self._picture(picture, self._say(_("A picture")))
                case model.QuoteBlock():
                    yield _tag("blockquote", *self._blocks(block.blocks))
                case model.ListBlock(items, start):
                    listed = (_tag("li", *self._blocks(item)) for item in items)
                    yield _tag("ul", *listed) if start is None else _tag("ol", *listed, start=str(start))
                case model.TableBlock(rows):
                    yield _tag("table", *(_tag("tr", *(_tag("td", *_spans(cell)) for cell in row)) for row in rows))
