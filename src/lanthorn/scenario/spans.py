"""From a paragraph's Markdown to its spans: styles, links, live phrases, and what is the Keeper's alone."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import dropwhile, groupby
from urllib.parse import unquote

from markdown_it.token import Token

from lanthorn.cjk import UNSPACED
from lanthorn.language import _, joined, plural
from lanthorn.refusal import excerpt
from lanthorn.rules.skills import COMMON
from lanthorn.scenario.behaviours import Behaviour, SectionLink, WebLink
from lanthorn.scenario.creatures import CreatureIndex
from lanthorn.scenario.keeper_notes import with_notes_marked
from lanthorn.scenario.links import LinkIndex, did_you_mean
from lanthorn.scenario.live import with_live_phrases
from lanthorn.scenario.live.checks import unknown_skills
from lanthorn.scenario.markdown import HIDE, SHOW, parse_inline
from lanthorn.scenario.model import Embed, Fault, Figure, SoundCue, Spans, Style, TextSpan
from lanthorn.scenario.outline import SectionDraft
from lanthorn.scenario.sound_cues import fault_of, is_cue, read_cue
from lanthorn.scenario.source import NOTES, PICTURES

MAX_EMBEDS = 3
"""How often one section is shown in another."""

_STYLES: dict[str, Style] = {"strong": "bold", "em": "italic", "s": "struck", "code_inline": "code", "marked": "marked"}
_MARKS = re.compile(f"([{HIDE}{SHOW}])")
_WRAPPED = 50
"""A line this long was most likely broken by an editor's margin, and flows on into the next."""
_UNSPACED = re.compile(f"[{UNSPACED}]")
_LABELLED = re.compile(r"\*\*[^*]+(?::\*\*|\*\*:)|[A-Z][A-Za-z ]{1,20}:|[A-Z]{2,3} [\d—-]|.{1,30} \d+% \(")
_BROKEN_LOSS = re.compile(r"SAN:? \(?\w{1,5}/\d{0,3}[dD]\w{0,5}")
_EMBEDDED_TOO_OFTEN = plural(
    "A section shows another {count} time at most. From here on it is only a link.",
    "A section shows another {count} times at most. From here on it is only a link.",
    MAX_EMBEDS,
)


@dataclass
class ReadingPosition:
    """Where the reading of a note has got to."""

    index: LinkIndex
    creature_index: CreatureIndex
    faults: list[Fault]
    draft: SectionDraft
    line: int = 1
    hidden: int = 0
    """How many comments and Keeper-only stretches are open."""
    floor: int = 0
    """How many of them were open before the card that is being read."""
    in_notes: bool = False
    """Whether this is within a section or a callout titled as the Keeper's."""
    naming: bool = False
    """Whether the text is read for a card's id, which leaves out only the notes that open a line."""
    embedded: Counter[tuple[str, str]] = field(default_factory=Counter)
    """How often each section has embedded each other."""

    @property
    def secret(self) -> bool:
        return self.hidden > self.floor

    def warn(self, *sentences: str) -> None:
        self.faults.append(Fault(self.draft.note.path, self.line, joined(" ", sentences)))

    def unmarked(self, text: str) -> str:
        """The text without the marks that open and close what is hidden, which are taken note of."""
        self.hidden = max(0, self.hidden + text.count(HIDE) - text.count(SHOW))
        self.floor = min(self.floor, self.hidden)
        return _MARKS.sub("", text)


def read_inline(text: str, place: ReadingPosition) -> tuple[Spans, list[Figure | SoundCue | Embed]]:
    """A paragraph's spans, and the pictures, sounds and sections that it embeds."""
    reader = _SpanReader(place, text.split("\n"))
    first_line = place.line
    for token in with_notes_marked(parse_inline(text), opening_lines_only=place.naming):
        place.line = first_line + reader.row
        reader.take(token)
    place.line = first_line
    spans = place.creature_index.named_in(with_live_phrases(_trimmed(reader.spans)), place.draft)
    _warn_of_slips(spans, place)
    return spans, reader.embeds


def text_of(spans: Spans) -> str:
    return "".join(span.text for span in spans)


@dataclass
class _SpanReader:
    place: ReadingPosition
    lines: list[str]
    labelled: bool = False
    """Whether this is within a note that a label such as "GM note:" opened."""
    row: int = 0
    styles: list[Style] = field(default_factory=list)
    link: Behaviour | None = None
    spans: list[TextSpan] = field(default_factory=list)
    embeds: list[Figure | SoundCue | Embed] = field(default_factory=list)

    def take(self, token: Token) -> None:
        match token.type:
            case "softbreak" | "hardbreak":
                self._break(token.type == "hardbreak")
            case "note_open" | "note_close":
                self.labelled = token.type == "note_open"
            case "strong_open" | "em_open" | "s_open":
                self.styles.append(_STYLES[token.tag])
            case "strong_close" | "em_close" | "s_close":
                self.styles.pop()
            case "code_inline" | "marked":
                self._add(token.content, self.link, _STYLES[token.type])
            case "link_open":
                self.link = self._address(str(token.attrs["href"]))
            case "link_close":
                self.link = None
            case "wikilink":
                self._add(token.content, self._link(token.info))
            case "embed" | "image":
                self._embed(token)
            case _:
                self._add(token.content, self.link)

    def _add(self, text: str, does: Behaviour | None, *styles: Style) -> None:
        for piece in _MARKS.split(text):
            if piece in (HIDE, SHOW):
                self.place.unmarked(piece)
            elif piece:
                secret: tuple[Style, ...] = ("secret",) if self.place.secret or self.labelled else ()
                self.spans.append(TextSpan(piece, (*self.styles, *styles, *secret), does))

    def _break(self, hard: bool) -> None:
        self.row = min(self.row + 1, len(self.lines) - 1)
        before, after = self.lines[self.row - 1].strip(), self.lines[self.row].strip()
        unspaced = _UNSPACED.match(before[-1:]) and _UNSPACED.match(after)
        flows = (
            before[-1:] not in "。！？」』）" and len(before) * 2 >= _WRAPPED
            if unspaced
            else after[:1].islower() or (len(before) >= _WRAPPED and not _LABELLED.match(after))
        )
        self._add("\n" if hard or not flows else "" if unspaced else " ", self.link)

    def _address(self, href: str) -> Behaviour | None:
        target = self.place.unmarked(unquote(href))
        if href.lower().startswith(("http://", "https://")):
            return WebLink(href)
        return None if re.match(r"[\w+.-]+:|//", href) else self._link(target)

    def _link(self, target: str) -> SectionLink:
        draft = self.place.index.section(target, self.place.draft)
        if draft is None and not self.place.index.picture(target, self.place.draft):
            fault = _("The link to {target} leads nowhere.", target=excerpt(target, 80))
            self.place.warn(fault, self.place.index.section_fix(target))
        return SectionLink(draft.id if draft else None)

    def _embed(self, token: Token) -> None:
        place = self.place
        hidden = place.secret or self.labelled
        target = place.unmarked(token.info or unquote(str(token.attrs.get("src", ""))))
        caption = (
            re.sub(r"\|?\b\d+(x\d+)?$", "", place.unmarked(token.content)) if "." not in token.content[-5:-2] else ""
        )
        if re.match(r"[\w+.-]+:(?! )|//", target):
            place.warn(_("Pictures are not fetched from the web. Save it in the module's folder."))
            self._add(caption or "picture", self._address(target))
        elif is_cue(target, token.content):
            cue = read_cue(target, token.content, place.index.sound(target, place.draft), secret=bool(hidden))
            if cue.sound is None:
                place.warn(fault_of(cue, place.index.file_fix(target)))
            self.embeds.append(cue)
        elif re.search(r"\.\w{3,4}$", target) and not target.lower().endswith(NOTES):
            digest = place.index.picture(target, place.draft)
            if digest is None:
                fix = place.index.file_fix(target) if target.lower().endswith(PICTURES) else _("Use PNG or JPEG.")
                place.warn(_("There is no picture {path}.", path=excerpt(target, 80)), fix)
            self.embeds.append(Figure(digest, caption if digest else target, secret=bool(hidden)))
        elif (link := self._link(target)).section and not hidden:
            place.embedded[place.draft.id, link.section] += 1
            if place.embedded[place.draft.id, link.section] <= MAX_EMBEDS:
                self.embeds.append(Embed(link.section))
                return
            if place.embedded[place.draft.id, link.section] == MAX_EMBEDS + 1:
                place.warn(_EMBEDDED_TOO_OFTEN)
            self._add(token.content, link, "secret")
        else:
            self._add(token.content, link)


def _trimmed(spans: list[TextSpan]) -> list[TextSpan]:
    """With neighbours that are alike joined, and no space at either end."""
    alike = groupby(spans, key=lambda span: (span.styles, span.does))
    spans = [TextSpan("".join(span.text for span in run), *key) for key, run in alike]
    while spans and not spans[-1].text.strip():
        spans.pop()
    spans = list(dropwhile(lambda span: not span.text.strip(), spans))
    if spans:
        spans[0] = spans[0].but(text=spans[0].text.lstrip())
        spans[-1] = spans[-1].but(text=spans[-1].text.rstrip())
    return spans


def _warn_of_slips(spans: Spans, place: ReadingPosition) -> None:
    """Of what is written like a roll but did not come alive."""
    text = "\0".join(span.text for span in spans if not span.does)
    for name in unknown_skills(text) if " roll" in text or " check" in text else ():  # plain: sought
        if fix := did_you_mean(name, COMMON, likeness=80):
            place.warn(_("{name} is not a skill.", name=excerpt(name)), fix)
    for found in _BROKEN_LOSS.finditer(text):
        place.warn(_("{text} is not a Sanity loss. Write success, then failure: SAN 1/1D6.", text=excerpt(found[0])))
