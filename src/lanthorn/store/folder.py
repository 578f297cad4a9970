"""The data folder: its lock, its keys and its database."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import filelock
import msgspec
import platformdirs

from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.store.database import Database
from lanthorn.store.reserve import Reserve
from lanthorn.value import Value

DATABASE = "lanthorn.db"

_HOLDER = "server.json"
_ROOM_TO_OPEN = 2**18


class Holder(Value):
    """How a command reaches the server that holds a folder."""

    port: int
    key: str


class FolderHeld(Refusal):
    def __init__(self, path: Path) -> None:
        words = _("Another Lanthorn is using {path}. Stop it, or choose another folder with --data.", path=str(path))
        super().__init__(words)


@dataclass(frozen=True)
class DataFolder:
    database: Database
    host_key: str
    invite_key: str
    """Invites are derived from this, so that the Keeper can show one again though none is stored."""
    scratch: Path
    """For backups on their way in or out. It is emptied at every start."""
    reserve: Reserve
    command_key: str = field(default_factory=secrets.token_urlsafe)
    """Stands in for the host key, which may be in the server's environment alone. It lasts for one run."""

    def announce(self, port: int) -> None:
        with suppress(OSError):  # A full disk must not stop the host from making room.
            holder = Holder(port, self.command_key)
            _write_privately(self.database.path.with_name(_HOLDER), msgspec.json.encode(holder))


def default_folder() -> Path:
    return platformdirs.user_data_path("lanthorn", appauthor=False)


@contextmanager
def hold_folder(path: Path, reserve_bytes: int = 0) -> Iterator[DataFolder]:
    """Open a data folder to serve from it."""
    with hold_database(path) as database:
        try:
            host_key = os.environ.get("LANTHORN_HOST_KEY", "").strip() or _key(path / "host.key")
            reserve = Reserve(path / "reserve", reserve_bytes)
            folder = DataFolder(database, host_key, _key(path / "invite.key"), path / "scratch", reserve)
            shutil.rmtree(folder.scratch, ignore_errors=True)
            folder.scratch.mkdir(exist_ok=True)
        except OSError as error:
            raise _unusable(path, error) from None
        reserve.refill()
        yield folder


@contextmanager
def hold_database(path: Path) -> Iterator[Database]:
    """Open a data folder's database, making both if need be, and keep all other writers out. Raises `FolderHeld`."""
    with ExitStack() as held:
        try:
            path.mkdir(mode=0o700, parents=True, exist_ok=True)
            held.enter_context(filelock.FileLock(path / "server.lock", blocking=False))
            (path / _HOLDER).unlink(missing_ok=True)
            held.callback((path / _HOLDER).unlink, missing_ok=True)
            Reserve(path / "reserve", 0).draw(_ROOM_TO_OPEN)
            database = held.enter_context(closing(Database(path / DATABASE)))
        except filelock.Timeout:
            raise FolderHeld(path) from None
        except OSError as error:
            raise _unusable(path, error) from None
        yield database


def read_database(path: Path) -> Database:
    """Open the database of a data folder to read it, whether or not a server holds it."""
    with suppress(FolderHeld), hold_database(path):
        pass  # Which brings an older one up to date.
    return Database(path / DATABASE, read_only=True)


def holder_of(path: Path) -> Holder | None:
    """Ask only of a folder that is held: a server that was killed leaves its note behind."""
    try:
        return msgspec.json.decode((path / _HOLDER).read_bytes(), type=Holder)
    except (OSError, msgspec.DecodeError):
        return None


def _unusable(path: Path, error: OSError) -> Refusal:
    return Refusal(_("The data folder {path} cannot be used: {cause}.", path=str(path), cause=str(error.strerror)))


def _key(path: Path) -> str:
    if path.exists() and (key := path.read_text(encoding="utf-8-sig").strip()):
        return key
    key = secrets.token_urlsafe(24)
    _write_privately(path, f"{key}\n".encode())
    return key


def _write_privately(path: Path, data: bytes) -> None:
    with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
