"""From the files that somebody brings to a module's source, converting those that are not Markdown."""

import asyncio
import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from lanthorn.audio import AUDIO
from lanthorn.conversion.document import Progress
from lanthorn.conversion.jobs import converted
from lanthorn.conversion.text import has_markdown
from lanthorn.language import ENGLISH, Language, _, plural
from lanthorn.refusal import Refusal
from lanthorn.scenario.files import (
    DOCUMENTS,
    MARKDOWN,
    MEDIA,
    ModuleFiles,
    composed,
    is_a,
    is_paperwork,
    named,
    natural_order,
    texts_of,
)
from lanthorn.scenario.source import ModuleBundle, Original, Source, gathered

MAX_DOCUMENTS = 50

_LONGEST_README = 10_000
"""Bytes. A longer one may well be the scenario."""
_LINK_SIGNS = re.compile(r"[\[\]|#^%<>`*]")


@dataclass(frozen=True)
class IncomingFiles:
    files: ModuleFiles
    documents: dict[str, Path]
    """Those of the files that are to be converted."""
    skipped: dict[str, str] = field(default_factory=dict)
    """Why each file that is not among them was left out, by its path."""

    async def bundle(self, progress: Progress = lambda _done: None, language: Language = ENGLISH) -> ModuleBundle:
        """The few words of ours that go into a converted text are written in `language`."""
        reading = self._of_documents(progress, language) if self.documents else asyncio.to_thread(gathered, self.files)
        bundle = await reading
        return bundle._replace(skipped=self.skipped | bundle.skipped)

    async def _of_documents(self, progress: Progress, language: Language) -> ModuleBundle:
        media = self.files.of_kind(MEDIA)
        bundle = await self._converted(progress, language)
        loose = self.files._replace(paths={_LINK_SIGNS.sub("_", path): file for path, file in media.items()})
        return _with_pictures(bundle, await asyncio.to_thread(gathered, loose), language)

    def audio(self) -> dict[str, Path]:
        """By the path that each has in the module's source."""
        audio = self.files.of_kind(AUDIO)
        return {_LINK_SIGNS.sub("_", path): file for path, file in audio.items()} if self.documents else audio

    def originals(self) -> dict[str, Path]:
        """The documents, by the path of the note that each becomes."""
        return {self._note(number, path): file for number, (path, file) in enumerate(self.documents.items())}

    def _note(self, number: int, path: str) -> str:
        """Of several documents each has a folder, for its pictures."""
        return (f"{number + 1}/" if len(self.documents) > 1 else "") + f"{PurePosixPath(path).stem}.md"

    async def _converted(self, progress: Progress, language: Language) -> ModuleBundle:
        """One document that cannot be read does not stop the others."""
        name = self.files.name
        source = Source(name, {"index.md": f"# {name}\n"} if len(self.documents) > 1 else {})
        pictures, refusals = [], {}
        for number, (path, file) in enumerate(self.documents.items()):

            def advance(done: float, before: int = number) -> None:
                progress((before + done) / len(self.documents))

            try:
                part = await _bundle_of(path, file, self._note(number, path), advance, language)
            except Refusal as refusal:
                refusals[path] = refusal
            else:
                source = source.with_files_of(part.source)
                pictures += part.pictures
        if len(refusals) == len(self.documents):
            raise named(*next(iter(refusals.items())))
        return ModuleBundle(source, pictures, {path: str(refusal) for path, refusal in refusals.items()})


def sort_out(files: ModuleFiles) -> IncomingFiles:
    """Where there is any Markdown, whatever its suffix, that is the module and nothing is converted.

    A licence or a short README beside a document does not count.
    """
    texts = {path: file for path, file in files.paths.items() if not is_a(MEDIA, path)}
    paperwork = [path for path, file in texts.items() if _is_only_paperwork(path, file)]
    if not files.of_kind(DOCUMENTS) or len(paperwork) == len(texts):
        paperwork = []
    texts = {path: file for path, file in texts.items() if path not in paperwork}
    if any(_is_markdown(path, file) for path, file in texts.items()):
        reason = _("The Markdown beside it was read instead. Load it by itself to convert it.")
        attached = dict.fromkeys(files.of_kind(DOCUMENTS), reason)
        return IncomingFiles(files.without(attached), {}, attached)
    pdfs = {_stem(path) for path in files.of_kind((".pdf",))}
    documents = {path: texts[path] for path in _in_order(texts) if is_a((".pdf",), path) or _stem(path) not in pdfs}
    if len(documents) > MAX_DOCUMENTS:
        if not files.of_kind(DOCUMENTS):  # So many small texts are notes.
            return IncomingFiles(files, {})
        raise Refusal(
            plural(
                "A module may be made of {count} document at most.",
                "A module may be made of {count} documents at most.",
                MAX_DOCUMENTS,
            ),
            "too-large",
        )
    twins = dict.fromkeys(sorted(texts.keys() - documents.keys()), _("A PDF of the same name was read instead."))
    return IncomingFiles(
        files, documents, twins | dict.fromkeys(paperwork, _("It does not seem to be part of the scenario."))
    )


def _is_only_paperwork(path: str, file: Path) -> bool:
    is_long_readme = PurePosixPath(path).name.lower().startswith("read") and file.stat().st_size > _LONGEST_README
    return is_paperwork(path) and not is_long_readme


def _is_markdown(path: str, file: Path) -> bool:
    if is_a(MARKDOWN + DOCUMENTS, path):
        return is_a(MARKDOWN, path)
    try:
        return has_markdown(texts_of({path: file})[path])
    except Refusal:  # The converter knows a document by its content, and has words for the rest.
        return False


def _stem(path: str) -> str:
    return str(PurePosixPath(path).with_suffix(""))


def _in_order(paths: Iterable[str]) -> list[str]:
    return sorted(paths, key=lambda path: natural_order(_stem(path)))


async def _bundle_of(path: str, file: Path, note: str, progress: Progress, language: Language) -> ModuleBundle:
    name = PurePosixPath(path)
    written, pictures = await converted(file, name.name, progress, language)
    original = Original(await asyncio.to_thread(_digest, file), name.name, written.pages)
    digests = {str(PurePosixPath(note).parent / each): picture.digest for each, picture in pictures.items()}
    source = Source(name.stem, {note: composed(written.text)}, digests, {note: original})
    return ModuleBundle(source, list(pictures.values()), {})


def _digest(file: Path) -> str:
    with file.open("rb") as opened:
        return hashlib.file_digest(opened, "sha256").hexdigest()


def _with_pictures(bundle: ModuleBundle, loose: ModuleBundle, language: Language) -> ModuleBundle:
    """Pictures that came beside the documents are listed at the end, from where they can be shown."""
    source = bundle.source.with_files_of(loose.source)
    if shown := [f"![[{path}|{PurePosixPath(path).stem}]]" for path in _in_order(loose.source.pictures)]:
        last = list(source.notes)[-1]
        text = "\n\n".join([source.notes[last].rstrip(), f"## {language.say(_('Pictures'))}", *shown])
        source = source.but(notes=source.notes | {last: f"{text}\n"})
    return ModuleBundle(source, bundle.pictures + loose.pictures, bundle.skipped | loose.skipped)
