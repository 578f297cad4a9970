"""Writing a module to a folder, as Markdown and pictures."""

from contextlib import suppress
from pathlib import Path

from lanthorn.refusal import Refusal
from lanthorn.scenario.files import NOTES, is_a, module_files
from lanthorn.scenario.source import ModuleBundle


def check_room(folder: Path) -> None:
    """Notes that were there already would become part of the module."""
    if folder.exists() and not folder.is_dir():
        raise Refusal(f"{folder} is a file. Choose a folder to write in.")
    if note := next((path for path in module_files(folder) if is_a(NOTES, path)), None):
        raise Refusal(f"{folder / note} is already there. Choose a new or an empty folder.")


def write_module(bundle: ModuleBundle, folder: Path) -> None:
    """All of it, or none."""
    pictures = {picture.digest: picture.data for picture in bundle.pictures}
    files = {path: pictures[digest] for path, digest in bundle.source.pictures.items()}
    files |= {path: text.encode() for path, text in bundle.source.notes.items()}
    written: list[Path] = []
    try:
        for path, data in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            with (folder / path).open("xb") as file:
                written.append(folder / path)
                file.write(data)
    except OSError as error:
        for each in written:
            with suppress(OSError):
                each.unlink()
        if isinstance(error, FileExistsError):
            raise Refusal(f"{error.filename} is already there. Choose a new or an empty folder.") from None
        raise Refusal(f"Cannot write {error.filename or folder}: {error.strerror}.") from None
