"""Who is asking, when every request comes through a proxy or a tunnel."""

import os

from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

_FORWARDED_FOR = b"x-forwarded-for"


class BehindProxy:
    """Middleware that believes only the last entry of `X-Forwarded-For`, which our own proxy wrote.

    A visitor can write the others. uvicorn alone would go on to those whenever the last is a loopback address.
    """

    def __init__(self, app: ASGIApp) -> None:
        trusted = os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1")
        self._app: ASGIApp = ProxyHeadersMiddleware(app, trusted)  # type: ignore[arg-type, assignment]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if lists := [value for name, value in scope.get("headers", ()) if name == _FORWARDED_FOR]:
            others = [header for header in scope["headers"] if header[0] != _FORWARDED_FOR]
            scope["headers"] = [*others, (_FORWARDED_FOR, lists[-1].rpartition(b",")[2])]
        await self._app(scope, receive, send)
