"""`lanthorn backup` and `lanthorn restore`. Both work while the server is running."""

import re
from contextlib import closing, suppress
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, BinaryIO

import typer

from lanthorn.cli.serve import Data
from lanthorn.refusal import Refusal, excerpt

if TYPE_CHECKING:
    from lanthorn.store.database import Database, TableListing

Which = Annotated[str | None, typer.Argument(help="A table's name or id.", show_default="every table")]
To = Annotated[Path, typer.Option(help="A folder, or for one table a file ending in .lanthorn.")]


def backup(table: Which = None, to: To = Path(), data: Data = None) -> None:
    """Write each table, with its pictures, to one file."""
    from lanthorn.store.backup import SUFFIX, back_up
    from lanthorn.store.folder import DATABASE, default_folder, read_database

    path = data or default_folder()
    if not (path / DATABASE).exists():
        raise Refusal(f"There are no tables in {path}. If they are kept elsewhere, say where with --data.")
    with closing(read_database(path)) as database:
        chosen = database.listings() if table is None else [_named(table, database.listings())]
        if to.suffix == SUFFIX and len(chosen) != 1:
            raise Refusal("A file holds one table. Name the table, or give --to a folder.")
        for each in chosen:
            file = to if to.suffix == SUFFIX else to / f"{_slug(_name(each))}-{each.id}{SUFFIX}"
            if _is_damaged(database, each.id):  # It must not take the place of a sound backup.
                file = file.with_suffix(f".damaged{SUFFIX}")
            with suppress(OSError):  # Writing the file will say what is wrong.
                file.parent.mkdir(parents=True, exist_ok=True)
            back_up(database, each.id, file)
            print(f"Wrote {file}")
        if not chosen:
            print("There are no tables yet.")


def restore(file: Annotated[Path, typer.Argument(help="A backup.")], data: Data = None) -> None:
    """Bring a table back from a backup. If it is still there, it is left alone and a copy is made."""
    from lanthorn.cli.running_server import post
    from lanthorn.store.folder import FolderHeld, default_folder, holder_of

    path = data or default_folder()
    try:
        with file.open("rb") as opened:
            try:
                restored = _restore_alone(opened, path)
            except FolderHeld:
                if (holder := holder_of(path)) is None:
                    raise
                restored = post(holder, "/internal/restore", opened)
    except OSError as error:
        raise Refusal(f"Cannot read {file}: {error.strerror}.") from None
    print(f"Restored {excerpt(restored['name'], 80)} as {restored['table']}. It is listed on the host’s page.")
    print("These seats are back, each open to the devices that it had when the backup was made:")
    for name in restored["seats"]:
        print(f"  {excerpt(name, 80)}")
    print("If one has been removed or has lost a device since, shut it out again under Invite.")
    print("The invite is new, and no earlier one works.")


def _restore_alone(file: BinaryIO, path: Path) -> dict[str, Any]:
    """With no server running. Gives what one would have answered."""
    import shutil
    import sqlite3
    from tempfile import TemporaryDirectory

    from lanthorn.store.backup import Backup, returning_seats
    from lanthorn.store.deleting import erasing, unlisting
    from lanthorn.store.folder import hold_database

    with hold_database(path) as database, TemporaryDirectory() as scratch:
        try:
            with Path(scratch, "backup").open("wb") as copy:
                shutil.copyfileobj(file, copy)
        except OSError as error:
            raise Refusal(f"The backup could not be copied to {scratch}, to be checked: {error.strerror}.") from None
        with closing(Backup(Path(copy.name))) as source:
            table_id = source.id_in(database)
            try:
                for write in chain(erasing(database), source.restoring(table_id)):
                    database.transact([write])
            except sqlite3.Error as error:
                with suppress(sqlite3.Error):
                    for write in chain([unlisting(table_id)], erasing(database)):
                        database.transact([write])
                raise Refusal(f"The table could not be restored: {error}.") from None
            return {"table": table_id, "name": source.name_as(table_id), "seats": returning_seats(source.table)}


def _is_damaged(database: "Database", table_id: str) -> bool:
    try:
        database.table(table_id)
    except Refusal as refusal:
        return refusal.code == "unreadable"
    return False


def _named(wanted: str, listings: "list[TableListing]") -> "TableListing":
    found = [each for each in listings if wanted.strip().casefold() in (each.id, _name(each).casefold())]
    if len(found) == 1:
        return found[0]
    choices = "".join(f"\n  {each.id}  {excerpt(_name(each), 80)}" for each in found or listings)
    raise Refusal(f"{'Several tables are' if found else 'No table is'} called {excerpt(wanted)}. Give an id:{choices}")


def _name(listing: "TableListing") -> str:
    return listing.cover.info.name if listing.cover else "table"


def _slug(name: str) -> str:
    return "-".join(re.findall(r"\w+", name.lower()))[:40] or "table"
