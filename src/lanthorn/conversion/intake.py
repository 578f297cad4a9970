"""From the files that somebody brings to a module's source, converting those that are not Markdown."""

import asyncio
import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from lanthorn.conversion.document import Progress
from lanthorn.conversion.jobs import converted
from lanthorn.refusal import Refusal
from lanthorn.scenario.files import DOCUMENTS, MARKDOWN, PICTURES, Files, composed, is_a, named, texts_of
from lanthorn.scenario.source import Bundle, Original, Source, gathered

MAX_DOCUMENTS = 50

_MARKDOWN = re.compile(
    r"\A\s*---[ \t]*\n[\w-]+:|^#{1,6}[ \t]+[^#\s]|^>[ \t]*\[!\w|\[\[[^\[\]\n]{1,200}\]\]|!\[[^\[\]\n]{0,200}\]\("
    r"|(?:^|\s)%%\s|<!--",
    re.M,
)
_LINK_SIGNS = re.compile(r"[\[\]|#^%<>`*]")


@dataclass(frozen=True)
class Intake:
    files: Files
    documents: dict[str, Path]
    """Those of the files that are to be converted."""

    async def bundle(self, progress: Progress) -> Bundle:
        if not self.documents:
            return await asyncio.to_thread(gathered, self.files)
        pictures = self.files.of_kind(PICTURES)
        bundle = await self._converted(progress)
        loose = self.files._replace(paths={_LINK_SIGNS.sub("_", path): file for path, file in pictures.items()})
        return _with_pictures(bundle, await asyncio.to_thread(gathered, loose))

    def originals(self) -> dict[str, Path]:
        """The documents, by the path of the note that each becomes."""
        return {self._note(number, path): file for number, (path, file) in enumerate(self.documents.items())}

    def _note(self, number: int, path: str) -> str:
        """Of several documents each has a folder, for its pictures."""
        return (f"{number + 1}/" if len(self.documents) > 1 else "") + f"{PurePosixPath(path).stem}.md"

    async def _converted(self, progress: Progress) -> Bundle:
        """One document that cannot be read does not stop the others."""
        name = self.files.name
        source = Source(name, {"index.md": f"# {name}\n"} if len(self.documents) > 1 else {})
        pictures, refusals = [], {}
        for number, (path, file) in enumerate(self.documents.items()):

            def advance(done: float, before: int = number) -> None:
                progress((before + done) / len(self.documents))

            try:
                part = await _bundle_of(path, file, self._note(number, path), advance)
            except Refusal as refusal:
                refusals[path] = refusal
            else:
                source = source.with_files_of(part.source)
                pictures += part.pictures
        if len(refusals) == len(self.documents):
            raise named(*next(iter(refusals.items())))
        others = self.files.paths.keys() - self.documents.keys() - self.files.of_kind(PICTURES).keys()
        twins = dict.fromkeys(sorted(others), "A PDF of the same name was read instead.")
        return Bundle(source, pictures, twins | {path: str(refusal) for path, refusal in refusals.items()})


def sort_out(files: Files) -> Intake:
    """Where there is any Markdown, whatever its suffix, that is the module and nothing is converted."""
    texts = {path: file for path, file in files.paths.items() if not is_a(PICTURES, path)}
    if any(_is_markdown(path, file) for path, file in texts.items()):
        return Intake(files._replace(paths={p: file for p, file in files.paths.items() if not is_a(DOCUMENTS, p)}), {})
    pdfs = {_stem(path) for path in files.of_kind((".pdf",))}
    documents = {path: texts[path] for path in _in_order(texts) if is_a((".pdf",), path) or _stem(path) not in pdfs}
    if len(documents) > MAX_DOCUMENTS:
        if not files.of_kind(DOCUMENTS):  # So many small texts are notes.
            return Intake(files, {})
        raise Refusal(f"A module may be made of {MAX_DOCUMENTS} documents at most.", "too-large")
    return Intake(files, documents)


def _is_markdown(path: str, file: Path) -> bool:
    if is_a(MARKDOWN + DOCUMENTS, path):
        return is_a(MARKDOWN, path)
    try:
        return bool(_MARKDOWN.search(texts_of({path: file})[path]))
    except Refusal:  # The converter knows a document by its content, and has words for the rest.
        return False


def _stem(path: str) -> str:
    return str(PurePosixPath(path).with_suffix(""))


def _in_order(paths: Iterable[str]) -> list[str]:
    return sorted(paths, key=lambda path: re.sub(r"\d+", lambda digits: digits[0].zfill(12), _stem(path).casefold()))


async def _bundle_of(path: str, file: Path, note: str, progress: Progress) -> Bundle:
    name = PurePosixPath(path)
    written, pictures = await converted(file, name.name, progress)
    original = Original(await asyncio.to_thread(_digest, file), name.name, written.pages)
    digests = {str(PurePosixPath(note).parent / each): picture.digest for each, picture in pictures.items()}
    source = Source(name.stem, {note: composed(written.text)}, digests, {note: original})
    return Bundle(source, list(pictures.values()), {})


def _digest(file: Path) -> str:
    with file.open("rb") as opened:
        return hashlib.file_digest(opened, "sha256").hexdigest()


def _with_pictures(bundle: Bundle, loose: Bundle) -> Bundle:
    """Pictures that came beside the documents are listed at the end, from where they can be shown."""
    source = bundle.source.with_files_of(loose.source)
    if shown := [f"![[{path}|{PurePosixPath(path).stem}]]" for path in _in_order(loose.source.pictures)]:
        last = list(source.notes)[-1]
        text = "\n\n".join([source.notes[last].rstrip(), "## Pictures", *shown])
        source = source.but(notes=source.notes | {last: f"{text}\n"})
    return Bundle(source, bundle.pictures + loose.pictures, bundle.skipped | loose.skipped)
