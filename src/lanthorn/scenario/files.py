"""The files that somebody brings as a module: one, several, a folder or a zip. They stay on disk."""

import os
import re
import shutil
import unicodedata
import zipfile
import zlib
from collections.abc import Container, Iterable, Iterator
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NamedTuple, TypeVar
from urllib.parse import unquote

from lanthorn.audio import AUDIO
from lanthorn.encoding import decode
from lanthorn.language import _, joined
from lanthorn.refusal import Refusal, excerpt
from lanthorn.scenario.sizes import check_sizes, check_text
from lanthorn.scenario.zips import names_of

MARKDOWN = (".md", ".markdown")
NOTES = (*MARKDOWN, ".txt")
DOCUMENTS = (".pdf", ".docx")
PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif")
MEDIA = PICTURES + AUDIO
_OTHER_BOOKS = (".epub", ".mobi", ".azw3", ".pages", ".pptx")
_OTHER_ARCHIVES = (".7z", ".rar", ".tar", ".gz")
_IGNORED_FOLDERS = ("__macosx", "templates", "_templates")
_PAPERWORK = re.compile(r"(?:read[ _-]?me|licen[cs]e|copying|copyright|credits|changelog)\.(?:md|markdown|txt)", re.I)
_UNTITLED = "Untitled module"  # plain: the name of a file
_DECOMPOSED = re.compile(r".[\u0300-\u036f\u1161-\u11c2\u3099\u309a]{1,4}")
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError)

T = TypeVar("T")


class ModuleFiles(NamedTuple):
    name: str
    """Of the folder, the zip or the first note."""
    paths: dict[str, Path]
    """Where each file is, by its path in the module."""
    loose: bool = False
    """Whether they were picked one by one, and so may be only a part of the module."""

    def of_kind(self, suffixes: tuple[str, ...]) -> dict[str, Path]:
        return {path: file for path, file in self.paths.items() if is_a(suffixes, path)}

    def without(self, paths: Container[str]) -> "ModuleFiles":
        return self._replace(paths={path: file for path, file in self.paths.items() if path not in paths})


def picked(paths: dict[str, Path], scratch: Path) -> ModuleFiles:
    """What was chosen in a browser. A zip is unpacked in `scratch`."""
    if len(paths) == 1 and "/" not in (name := next(iter(paths))):
        return _alone(PureWindowsPath(name).name, paths[name], scratch)
    loose = not any("/" in path for path in paths)
    chosen = _chosen(paths.items(), by_hand=loose)
    texts = (path for path in chosen if not is_a(MEDIA, path))
    first = min(texts, key=lambda path: (is_paperwork(path), path), default=_UNTITLED)
    return _unwrapped(PurePosixPath(first).stem, chosen)._replace(loose=loose)


def found_at(path: Path, scratch: Path) -> ModuleFiles:
    """A folder, a zip, a document, or one note with the pictures and audio beside it that it names."""
    if path.is_dir():
        files = ModuleFiles(tidy(path.resolve().name), module_files(path))
        _checked(files.without(files.of_kind(AUDIO)))  # A vault may hold any amount of music, and none is copied.
        return files
    files = _alone(path.name, path, scratch)
    if not is_a(NOTES, path.name):
        return files
    beside = (each for pattern in ("*", "*/*") for each in path.parent.glob(pattern) if is_a(MEDIA, each.name))
    media = {tidy(each.relative_to(path.parent).as_posix()): each for each in beside if each.is_file()}
    used = used_in(texts_of(files.paths).values(), media)
    return _checked(files._replace(paths=files.paths | {each: media[each] for each in used}))


def texts_of(notes: dict[str, Path]) -> dict[str, str]:
    check_text(sum(file.stat().st_size for file in notes.values()))
    texts = {}
    for path, file in notes.items():
        try:
            texts[path] = composed(decode(file.read_bytes()))
        except Refusal as refusal:
            raise named(f"{path}:1", refusal) from None
    return texts


def used_in(texts: Iterable[str], pictures: Iterable[str]) -> list[str]:
    """Those of the pictures that the texts name."""
    text = composed(unquote("\n".join(texts))).casefold()
    names = {path: PurePosixPath(path).name.casefold() for path in pictures}
    return [path for path, name in names.items() if name in text and re.search(rf"(?<![\w-]){re.escape(name)}", text)]


def _alone(name: str, file: Path, scratch: Path) -> ModuleFiles:
    """A file by itself is taken whatever it is called, unless that is a kind which cannot be read."""
    stem = tidy(PurePosixPath(name).stem) or _UNTITLED
    if is_a(_OTHER_BOOKS, name):
        raise named(
            tidy(name), Refusal(_("This kind of file cannot be read. Save it as a PDF or .docx."), "bad-module")
        )
    if is_a(_OTHER_ARCHIVES, name):
        raise named(tidy(name), Refusal(_("Only a zip can be opened. Unpack it, and load the folder."), "bad-module"))
    files = _checked(ModuleFiles(stem, {tidy(name) or stem: file}, loose=True))
    with file.open("rb") as opened:
        packed = opened.read(4) == b"PK\x03\x04" and not is_a((*DOCUMENTS, ".odt"), name)
    return _unzipped(stem, file, scratch) if packed or is_a((".zip",), name) else files


def module_files(folder: Path) -> dict[str, Path]:
    return _chosen(_walk(folder))


def _walk(root: Path) -> Iterator[tuple[str, Path]]:
    for folder, folders, names in os.walk(root):
        folders[:] = [name for name in folders if not _ignored(name)]
        files = (Path(folder, name) for name in names)
        yield from ((file.relative_to(root).as_posix(), file) for file in files if file.is_file())


def _unzipped(name: str, file: Path, scratch: Path) -> ModuleFiles:
    try:
        with zipfile.ZipFile(file) as archive:
            members = _chosen(_members(archive))
            check_sizes([member.file_size for member in members.values()])
            paths = {path: scratch / f"unzipped-{number}" for number, path in enumerate(members)}
            for path, member in members.items():
                _extract(archive, member, paths[path])
    except _ZIP_FAULTS:
        raise Refusal(_("That zip is damaged. Zip the folder again."), "bad-module") from None
    return _unwrapped(name, paths)


def _members(archive: zipfile.ZipFile) -> Iterator[tuple[str, zipfile.ZipInfo]]:
    for name, member in zip(names_of(archive.infolist()), archive.infolist(), strict=True):
        path = PureWindowsPath(name)
        if path.anchor or ".." in path.parts:
            raise Refusal(_("{path} in that zip points outside its folder.", path=excerpt(name)), "bad-module")
        if not name.endswith(("/", "\\")):
            yield path.as_posix(), member


def _extract(archive: zipfile.ZipFile, member: zipfile.ZipInfo, to: Path) -> None:
    # Only deflate can be stopped part way, should a member hold more than it declares.
    if member.flag_bits & 1 or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Refusal(_("That zip has a password or an unusual compression. Make a plain zip."), "bad-module")
    if member.header_offset < 0:
        raise zipfile.BadZipFile
    with archive.open(member) as packed, to.open("wb") as file:
        shutil.copyfileobj(packed, file)


def _chosen(files: Iterable[tuple[str, T]], by_hand: bool = False) -> dict[str, T]:
    """Those that are part of a module. Beside Markdown notes, a PDF that nobody picked is only an attachment."""
    seen = {tidy(path): file for path, file in files if not any(map(_ignored, PurePosixPath(path).parts))}
    has_notes = any(is_a(MARKDOWN, path) and not is_paperwork(path) for path in seen)
    kinds = NOTES + MEDIA + (() if has_notes and not by_hand else DOCUMENTS)
    return {path: file for path, file in seen.items() if is_a(kinds, path)}


def _unwrapped(name: str, paths: dict[str, Path]) -> ModuleFiles:
    """Where one folder holds everything, it gives the name and drops out of the paths."""
    folders = {path.partition("/")[0] if "/" in path else "" for path in paths}
    if len(folders) != 1 or not (folder := folders.pop()):
        return ModuleFiles(name, paths)
    return ModuleFiles(folder, {path.partition("/")[2]: file for path, file in paths.items()})


def _checked(files: ModuleFiles) -> ModuleFiles:
    check_sizes([file.stat().st_size for file in files.paths.values()])
    return files


def _ignored(name: str) -> bool:
    """Word keeps a `~$` file beside each document that is open."""
    return name.startswith((".", "~$")) or name.lower() in _IGNORED_FOLDERS


def natural_order(path: str) -> list[str]:
    """A sort key that ignores case, and puts 2 before 10."""
    return [part.zfill(12) if part.isdigit() else part for part in re.split(r"(\d+)", path.casefold())]


def is_a(suffixes: tuple[str, ...], path: str) -> bool:
    return path.lower().endswith(suffixes)


def is_paperwork(path: str) -> bool:
    """Whether it is named like a licence or a README, which come with many a download."""
    return bool(_PAPERWORK.fullmatch(PurePosixPath(path).name))


def tidy(path: str) -> str:
    """A name that is safe to print, with accents composed: macOS takes them apart."""
    return "".join(letter if letter.isprintable() else " " for letter in unicodedata.normalize("NFC", path))


def composed(text: str) -> str:
    """With each accent joined to its letter. Normalising all of it would also respell some Japanese names."""
    return _DECOMPOSED.sub(lambda letter: unicodedata.normalize("NFC", letter[0]), text)


def named(path: str, refusal: Refusal) -> Refusal:
    return Refusal(joined(": ", (path, str(refusal))), refusal.code)
