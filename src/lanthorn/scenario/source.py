"""A module's files, gathered from a path, an upload or pasted text, within the limits."""

import io
import os
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NamedTuple, TypeVar
from urllib.parse import unquote

from lanthorn.encoding import decode
from lanthorn.pictures import Picture, read_picture
from lanthorn.refusal import Refusal, excerpt
from lanthorn.value import Value

MB = 2**20
MAX_MODULE_BYTES = 100 * MB
"""For an upload, and again for its notes and pictures once unpacked."""
MAX_TEXT_BYTES = 5 * MB
MAX_FILES = 2_000
MAX_PICTURES = 200

NOTES = (".md", ".markdown", ".txt")
PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif")
_IGNORED_FOLDERS = ("__macosx", "templates", "_templates")
_UNTITLED = "Untitled module"
_UTF8_NAME = 0x800

T = TypeVar("T")


class Original(Value):
    """The file that a note was converted from, which is kept for the Keeper."""

    digest: str
    """The SHA-256 of the file, by which it is stored."""
    name: str
    pages: int | None = None
    """How many can be shown. Only a PDF has any."""


class Source(Value):
    """What a module is read from. It is small enough to save and to edit, as pictures are kept apart."""

    name: str
    """Of the file or folder: the title, if the text gives none."""
    notes: dict[str, str]
    """Text by path."""
    pictures: dict[str, str] = {}
    """Digest by path."""
    originals: dict[str, Original] = {}
    """By the path of the note."""

    def with_pictures_of(self, earlier: "Source") -> "Source":
        return self.but(pictures=earlier.pictures | self.pictures)


class Bundle(NamedTuple):
    source: Source
    pictures: list[Picture]


class _File(NamedTuple):
    path: str
    size: int
    read: Callable[[], bytes]


def from_files(files: dict[str, bytes], onto: Source | None = None) -> Bundle:
    """What was picked or written in a browser, by path. With `onto`, they join or replace that module's files."""
    held = [_held(path, data) for path, data in files.items() if _wanted(path)]
    if onto is None and len(files) == 1:
        return from_upload(*next(iter(files.items())))
    if onto is None:
        first = min((file.path for file in held if _is(NOTES, file.path)), default=_UNTITLED)
        return _gather(*_unwrapped(PurePosixPath(first).stem, held))
    if len(held) < len(files):
        raise Refusal("Only Markdown files and pictures can be added to a module.", "bad-module")
    kept = [_held(path, text.encode()) for path, text in onto.notes.items() if path not in files]
    source, pictures = _gather(onto.name, [*kept, *held])
    return Bundle(source.with_pictures_of(onto), pictures)


def from_upload(filename: str, data: bytes) -> Bundle:
    """A zip, or one note."""
    if len(data) > MAX_MODULE_BYTES:
        raise _too_large()
    name = PureWindowsPath(filename).stem or _UNTITLED
    if _is((".zip",), filename) or (data.startswith(b"PK\x03\x04") and not _is((".docx", ".odt"), filename)):
        return _unzip(name, data)
    return _gather(name, [_held(PureWindowsPath(filename).name if _is(NOTES, filename) else f"{name}.md", data)])


def from_path(path: Path) -> Bundle:
    """A folder, a zip, or one note with the pictures beside it that it names."""
    try:
        if path.is_dir():
            return _gather(path.resolve().name, list(_walk(path)))
        with path.open("rb") as file:
            bundle = from_upload(path.name, file.read(MAX_MODULE_BYTES + 1))
        if not _is(NOTES, path.name):
            return bundle
        text = unquote("".join(bundle.source.notes.values())).casefold()
        beside = (each for pattern in ("*", "*/*") for each in path.parent.glob(pattern) if _is(PICTURES, each.name))
        named = [_on_disk(path.parent, each) for each in beside if each.name.casefold() in text and each.is_file()]
        return _gather(path.stem, [_on_disk(path.parent, path), *named])
    except OSError as error:
        raise Refusal(
            f"Cannot read {excerpt(str(error.filename or path), 200)}: {error.strerror}.", "no-file"
        ) from None


def _walk(root: Path) -> Iterator[_File]:
    for folder, folders, names in os.walk(root):
        folders[:] = [name for name in folders if not _ignored(name)]
        for path in (Path(folder, name) for name in names):
            if _wanted(path.name) and path.is_file():
                yield _on_disk(root, path)


def _unzip(name: str, data: bytes) -> Bundle:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = ((path, member) for path, member in _members(archive) if _wanted(path))
            files = [_File(path, member.file_size, partial(_extract, archive, member)) for path, member in members]
            return _gather(*_unwrapped(name, files))
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError):
        raise Refusal("That zip is damaged. Zip the folder again.", "bad-module") from None


def _unwrapped(name: str, files: list[_File]) -> tuple[str, list[_File]]:
    """Where one folder holds everything, it gives the name and drops out of the paths."""
    folders = {file.path.partition("/")[0] if "/" in file.path else "" for file in files}
    if len(folders) != 1 or not (folder := folders.pop()):
        return name, files
    return folder, [file._replace(path=file.path.partition("/")[2]) for file in files]


def _members(archive: zipfile.ZipFile) -> Iterator[tuple[str, zipfile.ZipInfo]]:
    members = archive.infolist()
    if sum(member.file_size for member in members) > MAX_MODULE_BYTES:
        raise _too_large()
    # Windows writes names in its own code page, which is easier to tell from all of them at once.
    legacy = [member.filename for member in members if not member.flag_bits & _UTF8_NAME]
    decoded = decode("\n".join(legacy).encode("cp437")).split("\n") if not "".join(legacy).isascii() else legacy
    names = dict(zip(legacy, decoded, strict=False))
    for member in members:
        path = PureWindowsPath(names.get(member.filename, member.filename))
        if path.anchor or ".." in path.parts:
            raise Refusal(f"{excerpt(member.filename)} in that zip points outside its folder.", "bad-module")
        if not member.is_dir():
            yield path.as_posix(), member


def _extract(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    # Only deflate can be stopped part way, should a member hold more than it declares.
    if member.flag_bits & 1 or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Refusal("That zip has a password or an unusual compression. Make a plain zip.", "bad-module")
    with archive.open(member) as file:
        return file.read(member.file_size)


def _gather(name: str, files: list[_File]) -> Bundle:
    notes = [file for file in files if _is(NOTES, file.path)]
    images = [file for file in files if _is(PICTURES, file.path)]
    if len(files) > MAX_FILES or len(images) > MAX_PICTURES:
        raise Refusal(f"A module may have {MAX_FILES:,} files at most, {MAX_PICTURES} of them pictures.", "too-large")
    if sum(file.size for file in files) > MAX_MODULE_BYTES:
        raise _too_large()
    if sum(file.size for file in notes) > MAX_TEXT_BYTES:
        raise Refusal(f"A module may have {MAX_TEXT_BYTES // MB} MB of text at most.", "too-large")
    texts = {_tidy(file.path): _opened(file.path, file.read(), decode) for file in notes}
    if not any(text.strip() for text in texts.values()):
        raise Refusal("There is no text to read. A module is Markdown, in .md or .txt files.", "bad-module")
    with ThreadPoolExecutor(2) as pool:
        pictures = list(pool.map(lambda file: _opened(file.path, file.read(), read_picture), images))
    digests = {_tidy(file.path): picture.digest for file, picture in zip(images, pictures, strict=True)}
    return Bundle(Source(_tidy(name), texts, digests), pictures)


def _opened(path: str, data: bytes, read: Callable[[bytes], T]) -> T:
    try:
        return read(data)
    except Refusal as refusal:
        raise Refusal(f"{_tidy(path)}:1: {refusal}", refusal.code) from None


def _held(path: str, data: bytes) -> _File:
    return _File(path, len(data), lambda: data)


def _on_disk(root: Path, path: Path) -> _File:
    return _File(path.relative_to(root).as_posix(), path.stat().st_size, path.read_bytes)


def _wanted(path: str) -> bool:
    return _is(NOTES + PICTURES, path) and not any(map(_ignored, PurePosixPath(path).parts))


def _ignored(name: str) -> bool:
    return name.startswith(".") or name.lower() in _IGNORED_FOLDERS


def _is(suffixes: tuple[str, ...], path: str) -> bool:
    return path.lower().endswith(suffixes)


def _tidy(path: str) -> str:
    """A name that is safe to print, with accents composed: macOS takes them apart."""
    return "".join(letter if letter.isprintable() else " " for letter in unicodedata.normalize("NFC", path))


def _too_large() -> Refusal:
    return Refusal(f"A module may be {MAX_MODULE_BYTES // MB} MB at most, packed or unpacked.", "too-large")
