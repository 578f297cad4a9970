"""The data folder: its lock, its two keys and its database."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import filelock
import platformdirs

from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.store.database import Database

DATABASE = "lanthorn.db"


@dataclass(frozen=True)
class DataFolder:
    database: Database
    host_key: str
    invite_key: str
    """Invites are derived from this, so that the Keeper can show one again though none is stored."""
    scratch: Path
    """For backups on their way in or out. It is emptied at every start."""


def default_folder() -> Path:
    return platformdirs.user_data_path("lanthorn", appauthor=False)


@contextmanager
def hold_folder(path: Path) -> Iterator[DataFolder]:
    """Open a data folder, making it if need be, and keep other servers out of it."""
    with ExitStack() as held:
        try:
            path.mkdir(mode=0o700, parents=True, exist_ok=True)
            held.enter_context(_lock(path))
            database = held.enter_context(closing(Database(path / DATABASE)))
            host_key = os.environ.get("LANTHORN_HOST_KEY", "").strip() or _key(path / "host.key")
            folder = DataFolder(database, host_key, _key(path / "invite.key"), path / "scratch")
            shutil.rmtree(folder.scratch, ignore_errors=True)
            folder.scratch.mkdir(exist_ok=True)
        except filelock.Timeout:
            words = _(
                "Another Lanthorn is using {path}. Stop it, or choose another folder with --data.", path=str(path)
            )
            raise Refusal(words) from None
        except OSError as error:
            raise _unusable(path, error) from None
        yield folder


def visit_folder(path: Path) -> Database:
    """Open the database of a data folder, whether or not a server holds it."""
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        with _lock(path):
            return Database(path / DATABASE)
    except filelock.Timeout:
        return Database(path / DATABASE, upgrade=False)
    except OSError as error:
        raise _unusable(path, error) from None


def _lock(path: Path) -> filelock.BaseFileLock:
    return filelock.FileLock(path / "server.lock", blocking=False)


def _unusable(path: Path, error: OSError) -> Refusal:
    return Refusal(_("The data folder {path} cannot be used: {cause}.", path=str(path), cause=str(error.strerror)))


def _key(path: Path) -> str:
    if path.exists() and (key := path.read_text(encoding="utf-8-sig").strip()):
        return key
    key = secrets.token_urlsafe(24)
    with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
        file.write(key + "\n")
        file.flush()
        os.fsync(file.fileno())
    return key
