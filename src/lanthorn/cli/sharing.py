"""`--share` at the terminal: choosing a service, and saying how its tunnel stands."""

import os
import sys
from contextlib import suppress

import typer

from lanthorn.refusal import Refusal
from lanthorn.server.sharing.services import SERVICES, Cloudflare, Via, install_line
from lanthorn.server.sharing.tunnel import Tunnel, TunnelStatus, installed


def search_path() -> str:
    """Where the tunnel programs are looked for."""
    return os.environ.get("LANTHORN_TUNNEL_PATH", os.environ.get("PATH", ""))


def choose(wanted: str | None) -> Via:
    """Cloudflare if it is installed. Another is only offered, since most computers come with ssh."""
    found = installed(search_path())
    if wanted is not None:
        service = next((each for each in SERVICES.values() if each.via == wanted.strip().lower()), None)
        if service is None:
            raise Refusal(f"--via takes one of {', '.join(SERVICES)}.")
        if service not in found:
            raise Refusal(_how_to_install() if service is Cloudflare else f"{service.program} is not installed.")
        return service.via
    if Cloudflare in found:
        return Cloudflare.via
    if found and sys.stdin and sys.stdin.isatty():
        print("cloudflared is not installed.")
        for service in found:
            if typer.confirm(f"\n{service.notice}\nShare through {service.name}?"):
                return service.via
    offers = "".join(f"\n\nOr add --via {each.via}. {each.notice}" for each in found)
    raise Refusal(_how_to_install() + offers)


def _how_to_install() -> str:
    return f"Sharing needs cloudflared, which is not installed. To get it:\n\n    {install_line()}"


class Reporter:
    """Prints each change of a tunnel."""

    def __init__(self, tunnel: Tunnel) -> None:
        self._tunnel = tunnel
        self._said = ""

    def __call__(self, status: TunnelStatus) -> None:
        if (words := self._words(status)) != self._said:
            self._said = words
            with suppress(OSError):  # The terminal has been closed.
                print(words, flush=True)

    def _words(self, status: TunnelStatus) -> str:
        if status.via is None:
            return "Sharing has stopped."
        service = SERVICES[status.via]
        if self._tunnel.approval:
            return f"{service.name} waits for you to allow it: {self._tunnel.approval}"
        if status.state == "starting":
            return f"\nOpening a tunnel. {service.notice}"
        if status.state == "down":
            return f"The shared link is down. Trying again…\n{self._tunnel.last_words}".strip()
        news = "The address has changed, so send the invite again" if status.moved else "Invites have it"
        return f"The shared link is up: players can reach {status.address}. {news}."
