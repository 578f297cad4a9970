"""What a module is read from: its notes as text, and its pictures checked."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from lanthorn.audio import AUDIO, Sound, read_audio
from lanthorn.language import _, joined
from lanthorn.pictures import MAX_PICTURE_BYTES, Picture, read_picture
from lanthorn.refusal import Refusal, excerpt
from lanthorn.scenario.files import NOTES as NOTES
from lanthorn.scenario.files import PICTURES as PICTURES
from lanthorn.scenario.files import ModuleFiles, is_a, named, picked, texts_of, used_in
from lanthorn.scenario.sizes import check_pictures, check_text
from lanthorn.value import Value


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
    sounds: dict[str, Sound] = {}
    """By path."""

    def with_files_of(self, other: "Source") -> "Source":
        """This module, with the other's files joining or replacing its own."""
        return self.but(
            notes=self.notes | other.notes,
            pictures=self.pictures | other.pictures,
            originals=self.originals | other.originals,
            sounds=self.sounds | other.sounds,
        )

    def edited(self, copy: "Source", *, loose: bool) -> "Source":
        """This module after an edited copy is loaded. It keeps its pictures and sounds, and each note its original.

        Only a folder or a zip of several notes is taken for the whole module, and so can drop a note.
        """
        copy = copy.but(pictures=self.pictures | copy.pictures, sounds=self.sounds | copy.sounds)
        if len(self.notes) == 1 and len(copy.notes) == 1:  # The same note, whatever it is now called.
            originals = dict(zip(copy.notes, self.originals.values(), strict=False))
            return copy.but(originals=originals | copy.originals)
        if loose or len(copy.notes) <= 1:
            notes = {self._place_of(path): text for path, text in copy.notes.items()}
            originals = {self._place_of(path): original for path, original in copy.originals.items()}
            return self.with_files_of(copy.but(notes=notes, originals=originals))
        originals = {path: original for path, original in self.originals.items() if path in copy.notes}
        return copy.but(originals=originals | copy.originals)

    def _place_of(self, path: str) -> str:
        """A browser does not say which folder a file was picked from."""
        alike = [each for each in self.notes if PurePosixPath(each).stem.lower() == PurePosixPath(path).stem.lower()]
        if path in self.notes or not alike:
            return path
        if len(alike) > 1:
            choices = joined(", ", (excerpt(each, 80) for each in alike[:5]))
            fault = _("{path} could replace any of {notes}.", path=excerpt(path, 80), notes=choices)
            raise Refusal(joined(" ", (fault, _("Load the whole folder."))), "bad-module")
        return alike[0]

    def checked(self) -> "Source":
        check_text(sum(len(text.encode()) for text in self.notes.values()))
        check_pictures(len(self.pictures))
        if not any(text.strip() for text in self.notes.values()):
            kinds = _("A module is a PDF, a Word file, Markdown or plain text.")
            fault = _("There is no text to read in {name}.", name=excerpt(self.name, 80))
            raise Refusal(joined(" ", (fault, kinds)), "bad-module")
        return self


class ModuleBundle(NamedTuple):
    source: Source
    pictures: list[Picture]
    skipped: dict[str, str]
    """Why each file that was left out was, by its path."""


def gathered(files: ModuleFiles) -> ModuleBundle:
    """Every other file is taken for a note. Bad audio is left out, and so is a bad picture unless a note uses it."""
    images, audio = files.of_kind(PICTURES), files.of_kind(AUDIO)
    check_pictures(len(images))
    texts = texts_of(files.without(images | audio).paths)
    notes = {path if is_a(NOTES, path) else f"{files.name}.md": text for path, text in texts.items()}
    with ThreadPoolExecutor(2) as pool:
        opened = dict(zip(images, pool.map(_picture, images.values()), strict=True))
    bad = {path: each for path, each in opened.items() if isinstance(each, Refusal)}
    for path in used_in(notes.values(), bad):
        raise named(f"{path}:1", bad[path])
    pictures = {path: each for path, each in opened.items() if isinstance(each, Picture)}
    sounds = {}
    for path, file in audio.items():
        try:
            sounds[path] = read_audio(file, path)
        except Refusal as refusal:
            bad[path] = refusal
    source = Source(files.name, notes, {path: picture.digest for path, picture in pictures.items()}, sounds=sounds)
    return ModuleBundle(source, list(pictures.values()), {path: str(refusal) for path, refusal in bad.items()})


def _picture(file: Path) -> Picture | Refusal:
    try:
        with file.open("rb") as opened:
            return read_picture(opened.read(MAX_PICTURE_BYTES + 1))
    except Refusal as refusal:
        return refusal


def from_upload(filename: str, data: bytes) -> ModuleBundle:
    """Markdown as it stands: a zip, or one note. Tests, fuzzers and benchmarks read a module this way."""
    with TemporaryDirectory() as scratch:
        (file := Path(scratch, "upload")).write_bytes(data)
        bundle = gathered(picked({filename: file}, Path(scratch)))
    bundle.source.checked()
    return bundle
