"""The ASGI application."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from http import HTTPStatus

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute

from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.server.document_workers import DocumentWorkers
from lanthorn.server.http import LanguageMiddleware, Refused, address_of, fault, json, refused, registry_of
from lanthorn.server.limits import THREADS, ConcurrencyLimit
from lanthorn.server.network.proxies import BehindProxy
from lanthorn.server.registry import RoomRegistry
from lanthorn.server.routes import (
    chronicle,
    door,
    host,
    importing,
    library,
    links,
    mending,
    modules,
    openapi,
    originals,
    page,
    pictures,
    queries,
    rehearsal,
    sharing,
    socket,
    tracks,
    upload_parts,
)
from lanthorn.server.transfers.long_answers import FilesBeingMade
from lanthorn.server.transfers.upload_parts import UploadParts
from lanthorn.server.visible_pictures import Paintings

ROUTES: list[BaseRoute] = [
    *openapi.ROUTES,
    *socket.ROUTES,
    *host.ROUTES,
    *library.ROUTES,
    *sharing.ROUTES,
    *upload_parts.ROUTES,
    *links.ROUTES,
    *door.ROUTES,
    *queries.ROUTES,
    *pictures.ROUTES,
    *tracks.ROUTES,
    *modules.ROUTES,
    *mending.ROUTES,
    *originals.ROUTES,
    *chronicle.ROUTES,
    *importing.ROUTES,
    *rehearsal.ROUTES,
    *page.ROUTES,
]


def make_app(registry: RoomRegistry) -> Starlette:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(THREADS))
        keeping = asyncio.create_task(registry.keep())
        async with registry.tunnel.lifespan():
            yield
        keeping.cancel()

    app = Starlette(
        routes=ROUTES,
        middleware=[Middleware(BehindProxy), Middleware(LanguageMiddleware), Middleware(ConcurrencyLimit)],
        exception_handlers={Refusal: _on_refusal, HTTPException: _on_wrong_route, Exception: _on_fault},
        lifespan=lifespan,
    )
    app.router.redirect_slashes = False
    app.state.registry = registry
    app.state.document_workers = DocumentWorkers(registry.folder)
    app.state.upload_parts = UploadParts(registry.folder.scratch)
    app.state.backups = FilesBeingMade()
    app.state.paintings = Paintings(registry.environment.database)
    return app


async def _on_refusal(request: Request, refusal: Exception) -> Response:
    assert isinstance(refusal, Refusal)
    return refused(await registry_of(request).slow_down(address_of(request), refusal))


async def _on_fault(request: Request, error: Exception) -> Response:
    return refused(fault())


async def _on_wrong_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    phrase = HTTPStatus(error.status_code).phrase
    words = {404: _("Not Found."), 405: _("Method Not Allowed.")}.get(error.status_code, f"{phrase}.")
    response = json(Refused(words, phrase.lower().replace(" ", "-")), error.status_code)
    response.headers.update(error.headers or {})
    return response
