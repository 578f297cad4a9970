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

from lanthorn.conversion.incoming_files import IncomingFiles, sort_out
from lanthorn.game.serialisation import read_body
from lanthorn.language import _
from lanthorn.play.module.loading import LoadModule, module_in, playing
from lanthorn.refusal import Refusal
from lanthorn.scenario.files import MEDIA, NOTES, ModuleFiles, is_a, named, picked
from lanthorn.scenario.shipped import ShippedEdition, shipped_editions, shipped_module
from lanthorn.scenario.sizes import MAX_MODULE_BYTES, MB, check_sizes
from lanthorn.scenario.source import ModuleBundle, Source
from lanthorn.server.document_workers import document_workers_of
from lanthorn.server.http import Refused, as_keeper, chunks, fault, json, language, registry_of
from lanthorn.server.routes.tracks import keep_track
from lanthorn.server.transfers.long_answers import answer_in_time
from lanthorn.server.transfers.progress_stream import ProgressStream, Tell
from lanthorn.server.transfers.uploads import UploadReceiver
from lanthorn.store.originals import saving
from lanthorn.store.writer import cannot_save
from lanthorn.store.writes import saving_pictures
from lanthorn.table.inputs import Id, ShortText
from lanthorn.value import Value


class Manifest(Value):
    """The first line of an upload. The files follow it, end to end."""

    files: list[tuple[ShortText, int]]
    """Paths and sizes."""
    edits: Id | None = None
    """The revision that this is an edited copy of, or of a part of."""
    adds: bool = False
    """Whether the files come from the page's editor. They join the open module under their own paths, as they are."""


class ConversionProgress(Value):
    done: float | None
    """From 0 to 1; null while other tables' documents go first."""


class ModuleLoaded(Value):
    revision: str
    converted: bool = False
    skipped: dict[str, str] = {}
    """Why each file that was left out was, by its path."""


class UploadAnswer(Value):
    """Only describes the answer to the page. It is sent a line at a time, and has but one if nothing is converted."""

    progress: list[ConversionProgress]
    last: ModuleLoaded


async def upload(request: Request) -> Response:
    as_keeper(request)
    with ExitStack() as held:
        try:
            scratch = Path(mkdtemp(dir=registry_of(request).folder.scratch))
            held.callback(_clear_away, scratch)
            manifest, paths = await _receive(request, scratch)
            incoming = await asyncio.to_thread(_intake, manifest, paths, scratch)
        except OSError as error:
            raise cannot_save(str(error.strerror)) from None
        if incoming.documents:
            return ProgressStream(partial(_convert, request, manifest, incoming), held.pop_all())
        return await answer_in_time(_load_as_written(request, manifest, incoming, held.pop_all()))


async def _load_as_written(
    request: Request, manifest: Manifest, incoming: IncomingFiles, held: ExitStack
) -> ModuleLoaded:
    """There is nothing to convert, but a thousand pictures take minutes to read."""
    with held:
        bundle = await incoming.bundle()
        if await request.is_disconnected():
            raise Refusal(_("The upload was cancelled."), "stalled")
        return await _load_upload(request, manifest, incoming, bundle)


def _clear_away(folder: Path) -> None:
    asyncio.get_running_loop().run_in_executor(None, lambda: shutil.rmtree(folder, ignore_errors=True))


async def _receive(request: Request, scratch: Path) -> tuple[Manifest, dict[str, Path]]:
    receiver = UploadReceiver(chunks(request, MAX_MODULE_BYTES + MB))
    manifest = read_body(Manifest, await receiver.line())
    sizes = [size for _, size in manifest.files]
    check_sizes(sizes)
    files = await receiver.files(sizes, scratch)
    return manifest, {path: file for (path, _), file in zip(manifest.files, files, strict=True)}


def _intake(manifest: Manifest, paths: dict[str, Path], scratch: Path) -> IncomingFiles:
    if not (manifest.adds and manifest.edits):
        return sort_out(picked(paths, scratch))
    if not all(is_a(NOTES + MEDIA, path) for path in paths):
        raise Refusal(_("Only Markdown files, pictures and audio can be added to a module."), "bad-module")
    return IncomingFiles(ModuleFiles("", paths), {})


async def _convert(request: Request, manifest: Manifest, incoming: IncomingFiles, tell: Tell) -> None:
    converting = document_workers_of(request).converting
    try:
        tell(ConversionProgress(None if converting.locked() else 0))
        async with converting:
            bundle = await incoming.bundle(lambda done: tell(ConversionProgress(done)), language.get())
        tell(ConversionProgress(1))
        tell(await _load_upload(request, manifest, incoming, bundle))
    except Refusal as refusal:
        tell(Refused(str(refusal), refusal.code))
    except Exception:
        tell(Refused(str(fault()), fault().code))
        raise


async def _load_upload(
    request: Request, manifest: Manifest, incoming: IncomingFiles, bundle: ModuleBundle
) -> ModuleLoaded:
    if bundle.skipped and not bundle.source.notes:  # They were sent for their own sake.
        path, reason = next(iter(bundle.skipped.items()))
        raise named(path, Refusal(reason, "bad-picture"))
    room, _ = as_keeper(request)
    source = bundle.source
    if manifest.edits:
        earlier = playing(room.table).source
        source = earlier.with_files_of(source) if manifest.adds else earlier.edited(source, loose=incoming.files.loose)
    await asyncio.to_thread(source.checked)
    await _keep_originals(request, room.id, bundle.source, incoming.originals())
    audio = incoming.audio()
    for path, sound in bundle.source.sounds.items():
        await keep_track(request, room, sound, audio[path])
    revision = await load(request, bundle._replace(source=source), manifest.edits, from_file=not manifest.adds)
    return ModuleLoaded(revision, bool(incoming.documents), bundle.skipped)


async def _keep_originals(request: Request, table_id: str, source: Source, files: dict[str, Path]) -> None:
    environment = registry_of(request).environment
    for note, original in source.originals.items():
        for write in saving(environment.database, table_id, original.digest, files[note]):
            await environment.writer.save(write)


class ShippedEditions(Value):
    editions: list[ShippedEdition]
    """The first is the one to offer this Keeper."""


async def list_shipped(request: Request) -> Response:
    as_keeper(request)
    return json(ShippedEditions(await asyncio.to_thread(shipped_editions, language.get().code)))


async def load_shipped(request: Request) -> Response:
    as_keeper(request)
    bundle = await asyncio.to_thread(shipped_module, request.query_params.get("edition", "en"))
    return json(ModuleLoaded(await load(request, bundle)))


async def load(request: Request, bundle: ModuleBundle, edits: str | None = None, *, from_file: bool = False) -> str:
    """Give the table a module, and answer with its revision."""
    await asyncio.to_thread(module_in, bundle.source)  # Read now, so that the command finds it done.
    room, seat = as_keeper(request)
    pictures = {picture.digest: picture.data for picture in bundle.pictures}
    for write in saving_pictures(room.id, pictures):
        await registry_of(request).environment.writer.save(write)
    await asyncio.shield(room.act(seat, LoadModule(bundle.source, edits, from_file)))  # It is too late to cancel.
    return playing(room.table).revision


ROUTES = [
    Route("/internal/tables/{table}/module", upload, methods=["POST"]),
    Route("/internal/tables/{table}/module/editions", list_shipped),
    Route("/internal/tables/{table}/module/shipped", load_shipped, methods=["POST"]),
]
