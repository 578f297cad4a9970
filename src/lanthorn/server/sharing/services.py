"""The services that can carry a tunnel: how each one's program is started, and how to read what it says."""

import asyncio
import platform
import re
import socket
import sys
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from typing import ClassVar, Literal, NamedTuple

import msgspec

from lanthorn.language import _

Via = Literal["cloudflare", "ssh", "tailscale"]


class Sighting(NamedTuple):
    """What has been learnt of a tunnel. None is for what has not."""

    address: str | None = None
    up: bool | None = None
    approval: str | None = None
    """A link that the host must open before the service will go on."""

    def followed_by(self, news: "Sighting") -> "Sighting":
        up = self.up if news.up is None else news.up
        return Sighting(news.address or self.address, up, news.approval or self.approval)


class Service:
    """An instance is one run of the program."""

    via: ClassVar[Via]
    program: ClassVar[str]
    name: ClassVar[str]
    notice: ClassVar[str]
    """Whose service carries the traffic, and on what terms. It is shown before anything starts."""
    patience: ClassVar[float | None] = 60
    """Seconds without a working link after which the program is started afresh."""

    def __init__(self, port: int, failures: int) -> None:
        """`failures` counts the runs before this one that never worked."""
        self.port = port
        self.failures = failures

    def arguments(self) -> list[str]:
        raise NotImplementedError

    def read(self, line: str) -> Sighting:
        raise NotImplementedError

    async def poll(self) -> Sighting:
        return Sighting()


class Cloudflare(Service):
    via = "cloudflare"
    program = "cloudflared"
    name = "Cloudflare"  # plain: a name
    notice = _(
        "Cloudflare carries the traffic, and can read it. Its free quick tunnels come under Cloudflare’s terms, are "
        "meant for testing and promise no uptime. The address is new each time."
    )

    _ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com\b")  # Its errors name the API.
    _REGISTERED = "Registered tunnel connection"  # plain: its words

    def __init__(self, port: int, failures: int) -> None:
        super().__init__(port, failures)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._metrics = free.getsockname()[1]

    def arguments(self) -> list[str]:
        over_tcp = ["--protocol", "http2"] if self.failures % 2 else []  # Some networks let no UDP out.
        metrics, url = f"127.0.0.1:{self._metrics}", f"http://127.0.0.1:{self.port}"
        return ["tunnel", "--no-autoupdate", *over_tcp, "--metrics", metrics, "--url", url]

    def read(self, line: str) -> Sighting:
        address = self._ADDRESS.search(line)  # It is printed before it works.
        return Sighting(address[0] if address else None, self._REGISTERED in line or None)

    async def poll(self) -> Sighting:
        try:
            ready, _body = await asyncio.to_thread(self._get, "/ready")
            _status, named = await asyncio.to_thread(self._get, "/quicktunnel")
            hostname = msgspec.json.decode(named, type=dict[str, str]).get("hostname", "")
        except (OSError, HTTPException, msgspec.DecodeError):
            return Sighting()
        return Sighting(f"https://{hostname}" if re.fullmatch(r"[\w.:-]+", hostname) else None, ready == 200)

    def _get(self, path: str) -> tuple[int, bytes]:
        with closing(HTTPConnection("127.0.0.1", self._metrics, timeout=2)) as connection:
            connection.request("GET", path)
            response = connection.getresponse()
            return response.status, response.read(4096)


class LocalhostRun(Service):
    via = "ssh"
    program = "ssh"
    name = "localhost.run"
    notice = _(
        "localhost.run carries the traffic over ssh, and can read it. It needs no account, but it is slow, and the "
        "address changes every few hours."
    )

    _ADDRESS = re.compile(r"tunneled with tls termination, (https://[\w.:-]+)")  # The banner has other links.
    _OPTIONS = (
        "ServerAliveInterval=15",
        "ExitOnForwardFailure=yes",
        "StrictHostKeyChecking=accept-new",
        # Whatever the host's own settings say, a stranger gets no agent, and no shared connection outlives us.
        "ForwardAgent=no",
        "ForwardX11=no",
        "ControlPath=none",
    )

    def arguments(self) -> list[str]:
        options = [word for option in self._OPTIONS for word in ("-o", option)]
        return ["-T", *options, "-R", f"80:127.0.0.1:{self.port}", "nokey@localhost.run"]

    def read(self, line: str) -> Sighting:
        return Sighting(found[1], up=True) if (found := self._ADDRESS.search(line)) else Sighting()


class Tailscale(Service):
    via = "tailscale"
    program = "tailscale"
    name = "Tailscale Funnel"  # plain: a name
    notice = _(
        "Tailscale carries the traffic, under your own account, and cannot read it. The address stays the same, and "
        "shows this computer’s name. The first time, it can take ten minutes to start working."
    )
    patience = None  # It waits for the host to allow Funnel.

    _ADDRESS = re.compile(r"^(https://[\w.-]+\.ts\.net)\b")
    _APPROVAL = re.compile(r"https://login\.tailscale\.com/\S+")

    def arguments(self) -> list[str]:
        return ["funnel", str(self.port)]  # Not in the background, so that it ends with the program.

    def read(self, line: str) -> Sighting:
        if found := self._ADDRESS.search(line):
            return Sighting(found[1], up=True)
        return Sighting(approval=found[0]) if (found := self._APPROVAL.search(line)) else Sighting()


SERVICES: dict[Via, type[Service]] = {each.via: each for each in (Cloudflare, LocalhostRun, Tailscale)}
"""Best first."""


def install_line() -> str:
    """What the host can type to get cloudflared. Lanthorn itself downloads nothing."""
    if sys.platform == "win32":
        return "winget install --id Cloudflare.cloudflared"  # plain: a command
    if sys.platform == "darwin":
        return "brew install cloudflared"  # plain: a command
    chip = {"aarch64": "arm64", "armv7l": "arm", "armv6l": "arm", "i686": "386"}.get(platform.machine(), "amd64")
    source = f"https://github.com/cloudflare/cloudflared/releases/latest/download/cloudflared-linux-{chip}"
    target = "/usr/local/bin/cloudflared"
    return f"sudo curl -fLo {target} {source} && sudo chmod +x {target}"  # plain: a command
