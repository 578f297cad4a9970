"""The page itself, as it was bundled when the package was built."""

import gzip
import hashlib
from functools import cache
from importlib.resources import files

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from lanthorn.table.state import missing

_TYPES = {
    "index.html": "text/html",
    "main.js": "text/javascript",
    "main.css": "text/css",
    "icon.svg": "image/svg+xml",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


@cache
def _load(name: str) -> tuple[bytes, bytes, str]:
    data = (files("lanthorn.server") / "page" / name).read_bytes()
    return data, gzip.compress(data), f'W/"{hashlib.sha256(data).hexdigest()[:16]}"'


async def serve_file(request: Request) -> Response:
    name = request.path_params.get("name", "index.html")
    if name not in _TYPES:
        raise missing()
    plain, compressed, etag = _load(name)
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
        return Response(compressed, headers=headers | {"Content-Encoding": "gzip"}, media_type=_TYPES[name])
    return Response(plain, headers=headers, media_type=_TYPES[name])


ROUTES = [Route("/", serve_file), Route("/t/{table}", serve_file), Route("/page/{name}", serve_file)]
