"""A chronicle as Markdown. Whatever people typed is escaped so that it stays text."""

import re
from collections.abc import Iterable, Iterator

from lanthorn.language import Language, _
from lanthorn.play.chronicle.contents import Chronicle, ChronicleItem, recap_parts, session_title
from lanthorn.play.chronicle.pictures import ChroniclePicture
from lanthorn.scenario import model
from lanthorn.text import without_controls

_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#$^]|(?<=%)%|(?<==)=|^[-+=]")
"""With Obsidian's comments and highlights, and whatever could open a list or underline a heading."""
_NUMBERED = re.compile(r"^(\d+)([.)])")
_MARKS = {"bold": "**", "italic": "*", "struck": "~~"}
_BREAK = "  \n"

Pictures = dict[str, str]
"""The labels of those that have been referred to so far, by name."""


def as_markdown(chronicle: Chronicle, language: Language) -> Iterator[str | ChroniclePicture]:
    """A little at a time. The text refers to its pictures, and they come last, so that it can be read as it is."""
    pictures: Pictures = {}
    yield f"# {_inline(chronicle.title)}\n"
    yield from (f"\n{part}\n" for part in _parts(chronicle, language, pictures) if part)
    yield from (ChroniclePicture(name, f"\n[{label}]: ", "\n") for name, label in pictures.items())


def _parts(chronicle: Chronicle, language: Language, pictures: Pictures) -> Iterator[str]:
    say = language.say
    yield f"*{_inline(say(chronicle.copy))}*"
    yield "\n".join(f"- **{_inline(name)}** {_inline(say(who))}".rstrip() for name, who in chronicle.cast)
    for chapter in chronicle.chapters:
        yield f"## {say(session_title(chapter.session))}, {language.date(chapter.day)}"
        yield from (_paper(say(heading), [_text(say(text))]) for heading, text in recap_parts(chapter))
        for moment in chapter.moments:
            yield from _moment(moment, language, pictures)


def _moment(moment: ChronicleItem, language: Language, pictures: Pictures) -> Iterator[str]:
    line, say = moment.line, language.say
    privacy = f"*({_inline(say(moment.privacy))})* " if moment.privacy else ""
    if line.style == "heading":
        yield f"### {privacy}{_inline(say(line.text))}"
    elif line.style == "paper":
        yield _paper(say(line.speaker), [privacy + _text(say(line.text))])
    else:
        speaker = f"**{_inline(say(line.speaker))}:** " if line.speaker else ""
        yield privacy + speaker + _text(say(str(line.but(speaker=""))))
    yield _picture(moment.picture, say(line.text if line.style == "heading" else _("A picture")), pictures)
    if moment.handout:
        yield _paper(moment.handout.title, _blocks(moment.handout.blocks, language, pictures))


def _picture(name: str | None, description: str, pictures: Pictures) -> str:
    if not name:
        return ""
    label = pictures.setdefault(name, f"picture-{len(pictures) + 1}")
    return f"![{_inline(description)}][{label}]"


def _paper(title: str, parts: Iterable[str]) -> str:
    return _quoted([f"**{_inline(title)}**" if title else "", *parts])


def _blocks(blocks: model.Blocks, language: Language, pictures: Pictures) -> Iterator[str]:
    for block in blocks:
        match block:
            case model.ParagraphBlock(spans):
                yield _spans(spans)
            case model.CodeBlock(text):
                yield _indented("\n".join(_lines(text)), "    ", "    ")
            case model.Divider():
                yield "---"
            case model.Figure(picture):
                yield _picture(picture, language.say(_("A picture")), pictures)
            case model.QuoteBlock():
                yield _quoted(_blocks(block.blocks, language, pictures))
            case model.ListBlock(items, start):
                for number, item in enumerate(items, start or 1):
                    bullet = "- " if start is None else f"{number}. "
                    yield _indented(_apart(_blocks(item, language, pictures)), bullet, " " * len(bullet))
            case model.TableBlock(rows):
                cells = [[" ".join(_spans(cell).split()) for cell in row] for row in rows]
                yield "\n".join(f"| {' | '.join(row)} |" for row in (cells[0], ["---"] * len(cells[0]), *cells[1:]))


def _spans(spans: model.Spans) -> str:
    written = ""
    for span in spans:
        marks = "".join(_MARKS.get(style, "") for style in dict.fromkeys(span.styles))
        written += "\n".join(_marked(line, marks) for line in _lines(span.text))
    return _BREAK.join(filter(None, map(str.strip, written.split("\n"))))


def _marked(line: str, marks: str) -> str:
    words = line.strip()
    return line.replace(words, marks + _escaped(words) + marks[::-1], 1) if words else line


def _text(text: str) -> str:
    paragraphs = re.split(r"\n\s*\n", "\n".join(_lines(text)))
    return _apart(_spans((model.TextSpan(paragraph),)) for paragraph in paragraphs)


def _inline(text: str) -> str:
    return _escaped(" ".join(" ".join(_lines(text)).split()))


def _escaped(line: str) -> str:
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", line))


def _lines(text: str) -> list[str]:
    return without_controls(text).split("\n")


def _apart(parts: Iterable[str]) -> str:
    return "\n\n".join(filter(None, parts))


def _quoted(parts: Iterable[str]) -> str:
    return _indented(_apart(parts), "> ", "> ")


def _indented(text: str, first: str, rest: str) -> str:
    return first + text.replace("\n", "\n" + rest)
