"""Copying files between tables. Ask for each write on a thread, and make it before asking for the next."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.store.database import Database
from lanthorn.store.large_files import LargeFiles
from lanthorn.store.writes import SavePictures, Write


def copying_pictures(database: Database, source: str, target: str, digests: Iterable[str]) -> Iterator[Write]:
    """If there is no room for them all, the first write is refused."""
    query = "SELECT digest, length(data) FROM pictures WHERE tbl = ?"
    theirs, ours = (dict(database.reader().execute(query, (table,)).fetchall()) for table in (source, target))
    sizes = {digest: theirs[digest] for digest in digests if digest in theirs and digest not in ours}
    yield SavePictures(target, {}, to_come=sizes)
    for digest in sizes:
        if (data := database.picture(source, digest)) is None:
            raise _gone()
        yield SavePictures(target, {digest: data})


def copying_files(
    files: LargeFiles, database: Database, source: str, target: str, digests: Iterable[str], scratch: Path
) -> Iterator[Write]:
    """One that the source itself lacks is passed over, as a missing picture is."""
    for digest in digests:
        size = files.size(database, source, digest)
        if size is None or files.size(database, target, digest) is not None:
            continue
        with TemporaryDirectory(dir=scratch) as folder:
            with (copy := Path(folder, "copy")).open("wb") as file:
                while file.tell() < size:
                    if not file.write(files.read(database, source, digest, file.tell())):
                        raise _gone()
            yield from files.saving(database, target, digest, copy)


def _gone() -> Refusal:
    return Refusal(_("The other table lost a file while it was being copied. Nothing has changed."), "not-found")
