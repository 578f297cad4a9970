"""The page itself, as it was bundled when the package was built."""

import asyncio
import gzip
import hashlib
import re
from functools import cache
from importlib.resources import files
from pathlib import PurePath

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from lanthorn.language import Language, language_codes
from lanthorn.server.http import json, language
from lanthorn.table.state import missing
from lanthorn.value import Value

_PAGE = files("lanthorn.server") / "page"
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
_CHUNK = re.compile(r".+-[A-Z0-9]{8}\.js")
"""The bundler names a chunk by its content, so a browser may keep one for good."""
_POLICY = (  # plain: a header
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; connect-src 'self'; "
    "media-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class PageCatalogue(Value):
    language: str
    """The nearest that there is to the one asked for."""
    messages: dict[str, str | dict[str, str]]


@cache
def _names() -> frozenset[str]:
    return frozenset(file.name for file in _PAGE.iterdir())


@cache
def release() -> str:
    """A digest of the page's files, by which a page that was loaded before an upgrade is known."""
    return hashlib.sha256(b"".join((_PAGE / name).read_bytes() for name in sorted(_names()))).hexdigest()[:16]


@cache
def _load(name: str) -> tuple[bytes, bytes, str]:
    data = (_PAGE / name).read_bytes()
    if name == "index.html":
        data = data.replace(b"</head>", b'<meta name="release" content="%s"></head>' % release().encode())
    return _prepared(data)


@cache
def _catalogue(language: Language) -> tuple[bytes, bytes, str]:
    return _prepared(language.encode(PageCatalogue(language.code, language.page_catalogue())))


def _prepared(data: bytes) -> tuple[bytes, bytes, str]:
    return data, gzip.compress(data), f'W/"{hashlib.sha256(data).hexdigest()[:16]}"'


async def serve_file(request: Request) -> Response:
    name = request.path_params.get("name", "index.html")
    if name not in _names():
        raise missing()
    response = _served(request, _TYPES[PurePath(name).suffix], *_load(name))
    if _CHUNK.fullmatch(name):
        response.headers["Cache-Control"] = "max-age=31536000, immutable"  # plain: a header
    return response


async def serve_catalogue(request: Request) -> Response:
    return _served(request, "application/json", *await asyncio.to_thread(_catalogue, language.get()))


async def list_languages(request: Request) -> Response:
    return json(language_codes())


def _served(request: Request, kind: str, plain: bytes, compressed: bytes, etag: str) -> Response:
    headers = {
        "ETag": etag,
        "Cache-Control": "no-cache",
        "Vary": "Accept-Encoding",
        "Content-Security-Policy": _POLICY,
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
    }
    if request.headers.get("if-none-match") == etag:
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(compressed, headers=headers | {"Content-Encoding": "gzip"}, media_type=kind)
    return Response(plain, headers=headers, media_type=kind)


ROUTES = [
    Route("/", serve_file),
    Route("/t/{table}", serve_file),
    Route("/page/{name}", serve_file),
    Route("/internal/catalogue", serve_catalogue),
    Route("/internal/languages", list_languages),
]
