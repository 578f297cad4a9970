"""Cutting notes into sections at their headings, and giving each an id that survives editing."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from lanthorn.language import _
from lanthorn.scenario.files import natural_order
from lanthorn.scenario.live.explicit import without_markup
from lanthorn.scenario.markdown import HIDE, SHOW, BlockToken, plain, split_id
from lanthorn.scenario.model import Fault
from lanthorn.scenario.notes import Note
from lanthorn.scenario.vocabulary import is_secret, slug

_LEAD_NAMES = ("index", "module", "main", "readme")
_LEAD_TYPES = ("module", "scenario", "adventure", "adventure-brief")
_TITLE_LINE = re.compile(r"(?:module|scenario|title|模组|シナリオ)\s*[:：]\s*(.{1,100})", re.I)


@dataclass
class SectionDraft:
    """A section whose blocks are yet to be read."""

    id: str
    title: str
    note: Note
    line: int
    parent: "SectionDraft | None" = None
    level: int = 0
    heading: str = ""
    """As it was written."""
    body: list[BlockToken] = field(default_factory=list)
    opens_note: bool = False
    """Whether it is the first section of its note to have any text."""

    @property
    def lineage(self) -> "list[SectionDraft]":
        """From the note's own section down to this one."""
        return [*(self.parent.lineage if self.parent else ()), self]

    @property
    def secret(self) -> bool:
        return any(is_secret(each.title) for each in self.lineage)


class IdAllocator:
    """Hands out ids, numbering those that are asked for twice."""

    def __init__(self) -> None:
        self._asked: Counter[str] = Counter()

    def __contains__(self, wanted: str) -> bool:
        return wanted in self._asked

    def claim(self, wanted: str) -> str:
        self._asked[wanted] += 1
        return wanted if self._asked[wanted] == 1 else f"{wanted}~{self._asked[wanted]}"


def in_reading_order(notes: Iterable[Note], name: str) -> list[Note]:
    """The note that introduces the module, then the others by folder and by name, with 2 before 10."""
    ordered = sorted(
        notes, key=lambda note: (natural_order(str(PurePosixPath(note.path).parent)), natural_order(note.path))
    )
    return sorted(ordered, key=lambda note: not is_lead(note, name))


def is_lead(note: Note, name: str) -> bool:
    named = "/" not in note.path and slug(note.stem) in (*_LEAD_NAMES, slug(name))
    return named or slug(note.get("type")) in _LEAD_TYPES


def outline(notes: list[Note], faults: list[Fault]) -> list[SectionDraft]:
    ids = IdAllocator()
    drafts: list[SectionDraft] = []
    for note in notes:
        # A lone note's name stays out of its ids, so that a copy saved as "draft 2" keeps its progress.
        root, blocks = _root(note, ids.claim(slug(note.stem) or "note") if len(notes) > 1 else "top")
        first = len(drafts)
        drafts.append(current := root)
        for block in blocks:
            title, given = _heading(block)
            if not title:
                current.body.append(block)
                continue
            level = int(block.token.tag[1])
            parent = next(each for each in reversed(current.lineage) if each.level < level)
            if given and f"^{given}" in ids:
                message = _("Another heading has the id ^{id}. Change one of them.", id=given)
                faults.append(Fault(note.path, block.line, message))
            wanted = f"^{given}" if given else f"{parent.id}/{slug(title)}"
            drafts.append(
                current := SectionDraft(ids.claim(wanted), title, note, block.line, parent, level, block.text)
            )
        next((draft for draft in drafts[first:] if draft.body and not draft.secret), root).opens_note = True
    return drafts


def _root(note: Note, root_id: str) -> tuple[SectionDraft, list[BlockToken]]:
    """The note's own section, and its blocks without the one that only gave its title."""
    stated = plain(note.get("title"))
    blocks = note.blocks
    headings = [block for block in blocks if _heading(block)[0]]
    if headings:
        first, title = headings[0], _heading(headings[0])[0]
        alone = all(other.token.tag > first.token.tag for other in headings[1:])
        leading = first is blocks[0] or first.token.tag == "h1"
        if leading and (slug(title) in (slug(stated), slug(note.stem)) or (alone and not stated)):
            root = SectionDraft(root_id, stated or title, note, first.line, heading=first.text)
            return root, [block for block in blocks if block is not first]
    if blocks and blocks[0].kind == "paragraph" and (line := _TITLE_LINE.fullmatch(blocks[0].text)):
        return SectionDraft(root_id, stated or plain(line[1]), note, 1), blocks[1:]
    return SectionDraft(root_id, stated or note.stem.replace("_", " "), note, 1), blocks


def _heading(block: BlockToken) -> tuple[str, str | None]:
    """A heading's title, without any comment in it, and the id that its author gave it."""
    if block.kind != "heading":
        return "", None
    text, given = split_id(re.sub(f"{HIDE}[^{HIDE}{SHOW}]*{SHOW}", "", block.text).strip())
    return without_markup(plain(text))[:200], given
