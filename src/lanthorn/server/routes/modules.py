"""Loading a module. Its files are checked and read off the event loop, before the table hears of it."""

import asyncio
import shutil
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import mkdtemp

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from lanthorn.conversion.intake import Intake, sort_out
from lanthorn.game.catalogue import read_body
from lanthorn.play.module.loading import LoadModule, module_in, playing
from lanthorn.refusal import Refusal
from lanthorn.scenario.files import NOTES, PICTURES, Files, is_a, named, picked
from lanthorn.scenario.shipped import shipped_module
from lanthorn.scenario.sizes import MAX_MODULE_BYTES, MB, check_sizes
from lanthorn.scenario.source import Bundle, Source
from lanthorn.server.http import Refused, as_keeper, chunks, fault, house_of, json
from lanthorn.server.receiving import Receiver
from lanthorn.server.relay import Relay, Tell
from lanthorn.server.workshop import workshop_of
from lanthorn.store.originals import saving
from lanthorn.store.writer import cannot_save
from lanthorn.store.writes import SavePictures
from lanthorn.table.inputs import Id, Phrase
from lanthorn.value import Value


class Manifest(Value):
    """The first line of an upload. The files follow it, end to end."""

    files: list[tuple[Phrase, int]]
    """Paths and sizes."""
    edits: Id | None = None
    """The revision that this is an edited copy of, or of a part of."""
    adds: bool = False
    """Whether the files come from the page's editor. They join the open module under their own paths, as they are."""


class Converting(Value):
    done: float | None
    """From 0 to 1; null while other tables' documents go first."""


class ModuleLoaded(Value):
    revision: str
    converted: bool = False
    skipped: dict[str, str] = {}
    """Why each file that was left out was, by its path."""


class UploadAnswer(Value):
    """Only describes the answer to the page. It is sent a line at a time, and has but one if nothing is converted."""

    progress: list[Converting]
    last: ModuleLoaded


async def upload(request: Request) -> Response:
    as_keeper(request)
    with ExitStack() as held:
        try:
            scratch = Path(mkdtemp(dir=house_of(request).folder.scratch))
            held.callback(_clear_away, scratch)
            manifest, paths = await _receive(request, scratch)
            intake = await asyncio.to_thread(_intake, manifest, paths, scratch)
        except OSError as error:
            raise cannot_save(str(error.strerror)) from None
        if intake.documents:
            return Relay(partial(_convert, request, manifest, intake), held.pop_all())
        bundle = await intake.bundle()
    if await request.is_disconnected():
        raise Refusal("The upload was cancelled.", "stalled")
    return json(await _load_upload(request, manifest, intake, bundle))


def _clear_away(folder: Path) -> None:
    asyncio.get_running_loop().run_in_executor(None, lambda: shutil.rmtree(folder, ignore_errors=True))


async def _receive(request: Request, scratch: Path) -> tuple[Manifest, dict[str, Path]]:
    receiver = Receiver(chunks(request, MAX_MODULE_BYTES + MB))
    manifest = read_body(Manifest, await receiver.line())
    sizes = [size for _, size in manifest.files]
    check_sizes(sizes)
    files = await receiver.files(sizes, scratch)
    return manifest, {path: file for (path, _), file in zip(manifest.files, files, strict=True)}


def _intake(manifest: Manifest, paths: dict[str, Path], scratch: Path) -> Intake:
    if not (manifest.adds and manifest.edits):
        return sort_out(picked(paths, scratch))
    if not all(is_a(NOTES + PICTURES, path) for path in paths):
        raise Refusal("Only Markdown files and pictures can be added to a module.", "bad-module")
    return Intake(Files("", paths), {})


async def _convert(request: Request, manifest: Manifest, intake: Intake, tell: Tell) -> None:
    converting = workshop_of(request).converting
    try:
        tell(Converting(None if converting.locked() else 0))
        async with converting:
            bundle = await intake.bundle(lambda done: tell(Converting(done)))
        tell(Converting(1))
        tell(await _load_upload(request, manifest, intake, bundle))
    except Refusal as refusal:
        tell(Refused(str(refusal), refusal.code))
    except Exception:
        tell(Refused(str(fault()), fault().code))
        raise


async def _load_upload(request: Request, manifest: Manifest, intake: Intake, bundle: Bundle) -> ModuleLoaded:
    if bundle.skipped and not bundle.source.notes:  # They were sent for their own sake.
        path, reason = next(iter(bundle.skipped.items()))
        raise named(path, Refusal(reason, "bad-picture"))
    room, _ = as_keeper(request)
    source = bundle.source
    if manifest.edits:
        earlier = playing(room.table).source
        source = earlier.with_files_of(source) if manifest.adds else earlier.edited(source, loose=intake.files.loose)
    await asyncio.to_thread(source.checked)
    await _keep_originals(request, room.id, bundle.source, intake.originals())
    revision = await load(request, bundle._replace(source=source), manifest.edits, from_file=not manifest.adds)
    return ModuleLoaded(revision, bool(intake.documents), bundle.skipped)


async def _keep_originals(request: Request, table_id: str, source: Source, files: dict[str, Path]) -> None:
    world = house_of(request).world
    for note, original in source.originals.items():
        for write in saving(world.database, table_id, original.digest, files[note]):
            await world.writer.save(write)


async def load_shipped(request: Request) -> Response:
    as_keeper(request)
    return json(ModuleLoaded(await load(request, await asyncio.to_thread(shipped_module))))


async def load(request: Request, bundle: Bundle, edits: str | None = None, *, from_file: bool = False) -> str:
    """Give the table a module, and answer with its revision."""
    await asyncio.to_thread(module_in, bundle.source)  # Read now, so that the command finds it done.
    room, seat = as_keeper(request)
    pictures = {picture.digest: picture.data for picture in bundle.pictures}
    await house_of(request).world.writer.save(SavePictures(room.id, pictures))
    await asyncio.shield(room.act(seat, LoadModule(bundle.source, edits, from_file)))  # It is too late to cancel.
    return playing(room.table).revision


ROUTES = [
    Route("/internal/tables/{table}/module", upload, methods=["POST"]),
    Route("/internal/tables/{table}/module/shipped", load_shipped, methods=["POST"]),
]
