"""Opening and closing the tunnel, which is the host's to do."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from lanthorn.server.http import as_host, body, json
from lanthorn.server.sharing.services import Via, install_line
from lanthorn.server.sharing.tunnel import Tunnel
from lanthorn.value import Value


class OfferedService(Value):
    via: Via
    name: str
    notice: str


class SharingOptions(Value):
    services: list[OfferedService]
    """Those whose programs are installed, best first."""
    install: str | None
    """How to get cloudflared, if it is not among them."""
    last_words: str
    approval: str | None


class SharingRequest(Value):
    via: Via | None
    """None stops sharing."""


async def read_options(request: Request) -> Response:
    return _options(as_host(request).tunnel)


async def share(request: Request) -> Response:
    tunnel = as_host(request).tunnel
    await tunnel.use((await body(request, SharingRequest)).via)
    return _options(tunnel)


def _options(tunnel: Tunnel) -> Response:
    services = [OfferedService(each.via, each.name, each.notice) for each in tunnel.installed()]
    install = None if any(each.via == "cloudflare" for each in services) else install_line()
    return json(SharingOptions(services, install, tunnel.last_words, tunnel.approval))


ROUTES = [Route("/internal/sharing", read_options), Route("/internal/sharing", share, methods=["POST"])]
