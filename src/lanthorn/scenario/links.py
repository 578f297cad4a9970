"""Finding what a link or an embed points at, as forgivingly as Obsidian does."""

from collections.abc import Collection, Iterator
from pathlib import PurePosixPath
from typing import TypeVar

from rapidfuzz import fuzz, process

from lanthorn.audio import Sound
from lanthorn.language import _
from lanthorn.refusal import excerpt
from lanthorn.scenario.markdown import BlockToken, split_id
from lanthorn.scenario.outline import SectionDraft
from lanthorn.scenario.source import NOTES
from lanthorn.scenario.vocabulary import slug

T = TypeVar("T")

_MAX_SUGGESTIONS = 200
"""Each compares a name with every other, and a vault may dangle by the thousand."""


class LinkIndex:
    def __init__(self, drafts: list[SectionDraft], pictures: dict[str, str], sounds: dict[str, Sound]) -> None:
        self._notes: dict[str, SectionDraft] = {}
        self._headings: dict[tuple[str, str], list[SectionDraft]] = {}
        """By the note's path, which is empty for any note, and the heading or `^id`."""
        self._pictures = {tail: digest for path, digest in pictures.items() for tail in _tails(path)}
        self._sounds = {tail: sound for path, sound in sounds.items() for tail in _tails(path)}
        self._file_names = [PurePosixPath(path).name for path in (*pictures, *sounds)]
        self._titles = {draft.title for draft in drafts}
        self._suggestions: dict[str, str] = {}
        roots = [draft for draft in drafts if draft.parent is None]
        for root in roots:
            for tail in _tails(_without_suffix(root.note.path)):
                self._notes.setdefault(tail, root)
        for root in roots:
            for name in (root.title, *root.note.properties.get("aliases", ())):
                self._notes.setdefault(slug(name), root)
        for draft in drafts:
            ids = [split_id(draft.heading)[1], *_block_ids(draft.body)]
            names = {slug(draft.title), slug(draft.title.partition(",")[0]), *(slug(each) for each in ids if each)}
            for key in ((path, name) for path in (draft.note.path, "") for name in names):
                self._headings.setdefault(key, []).append(draft)

    def section(self, target: str, here: SectionDraft) -> SectionDraft | None:
        """`Note`, `Note#Heading` or `#Heading`. A name that is no note's may be a heading's."""
        name, *headings = target.split("#")
        note = self._notes.get(_tails(_without_suffix(name))[0]) if name else here.lineage[0]
        if not headings:
            return note or self._heading(here.note.path, [name]) or self._heading("", [name])
        return self._heading(note.note.path, headings) if note else None

    def picture(self, target: str, here: SectionDraft) -> str | None:
        return _nearest(self._pictures, target, here)

    def sound(self, target: str, here: SectionDraft) -> Sound | None:
        return _nearest(self._sounds, target, here)

    def section_fix(self, target: str) -> str:
        return self._suggest(target.rpartition("#")[2], self._titles) or _("Write it, or take the brackets away.")

    def file_fix(self, target: str) -> str:
        return self._suggest(target, self._file_names) or _("Put it in the module's folder, and load the two as a zip.")

    def _heading(self, path: str, headings: list[str]) -> SectionDraft | None:
        above = {slug(heading) for heading in headings[:-1]}
        found = self._headings.get((path, slug(headings[-1])), ())
        return next((draft for draft in found if above <= {slug(each.title) for each in draft.lineage}), None)

    def _suggest(self, name: str, names: Collection[str]) -> str:
        if name not in self._suggestions and len(self._suggestions) < _MAX_SUGGESTIONS:
            self._suggestions[name] = did_you_mean(name, names)
        return self._suggestions.get(name, "")


def did_you_mean(name: str, names: Collection[str], likeness: int = 75) -> str:
    best = process.extractOne(name[:200], sorted(names), scorer=fuzz.ratio, processor=str.lower, score_cutoff=likeness)
    return _("Did you mean {name}?", name=excerpt(best[0], 80)) if best else ""


def _nearest(files: dict[str, T], target: str, here: SectionDraft) -> T | None:
    nearby = _tails(str(PurePosixPath(here.note.path).parent / target))[0]
    return next((files[tail] for tail in (nearby, *_tails(target)) if tail in files), None)


def _tails(path: str) -> list[str]:
    """The ways to name a file, longest first: `a/b/c`, `b/c` and `c`."""
    parts = [slug(part) for part in path.replace("\\", "/").split("/") if part.strip(".")] or [""]
    return ["/".join(parts[start:]) for start in range(len(parts))]


def _without_suffix(path: str) -> str:
    return path.rpartition(".")[0] if path.lower().endswith(NOTES) else path


def _block_ids(blocks: list[BlockToken]) -> Iterator[str | None]:
    for block in blocks:
        if block.kind == "paragraph":
            yield from (split_id(line)[1] for line in block.text.split("\n") if "^" in line)
        else:
            yield from _block_ids(block.children)
