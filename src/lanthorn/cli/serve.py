"""`lanthorn serve`, which is also what `lanthorn` alone does."""

from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated
from urllib.parse import quote, urlsplit

import typer

from lanthorn.refusal import Refusal

DEFAULT_PORT = 1926

Port = Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on; 0 picks a free one.")]
Data = Annotated[Path | None, typer.Option(help="The folder that holds the tables.", show_default="your data folder")]
Lan = Annotated[bool, typer.Option("--lan", help="Let other devices on the home network join.")]
PublicUrl = Annotated[str | None, typer.Option(help="The address that players use, behind a proxy or a tunnel.")]
Share = Annotated[bool, typer.Option("--share", help="Let friends join from anywhere, through a tunnel.")]
Via = Annotated[str | None, typer.Option(help="Share through this: cloudflare, ssh or tailscale.")]
Rate = Annotated[int | None, typer.Option(min=1, help="Actions a second that one seat may make.", show_default="50")]


def serve(
    port: Port = DEFAULT_PORT,
    data: Data = None,
    lan: Lan = False,
    public_url: PublicUrl = None,
    share: Share = False,
    via: Via = None,
    rate: Rate = None,
) -> None:
    """Serve the tables, and print the host's link."""
    from lanthorn.cli.sharing import Reporter, choose, search_path
    from lanthorn.server.limits import Limits
    from lanthorn.server.network.home_network import home_addresses
    from lanthorn.server.network.listening import (
        allow_many_sockets,
        give_memory_back,
        keep_pauses_short,
        listen,
        make_server,
    )
    from lanthorn.server.network.stopping import stop_on_signals
    from lanthorn.server.registry import RoomRegistry
    from lanthorn.server.sharing.tunnel import Tunnel
    from lanthorn.store.folder import default_folder, hold_folder
    from lanthorn.store.reserve import RESERVE_BYTES

    address = _checked(public_url) if public_url else None
    if address and (share or via):
        raise Refusal("A tunnel brings its own address. Give either --share or --public-url.")
    service = choose(via) if share or via else None
    path = data or default_folder()
    with hold_folder(path, RESERVE_BYTES) as folder, listen(port, lan=lan) as listener:
        port = listener.getsockname()[1]
        folder.announce(port)
        others = [f"http://{ip}:{port}" for ip in home_addresses()] if lan and not address else []
        if others:
            address = others.pop(0)
        tunnel = Tunnel(port, search_path(), service)
        registry = RoomRegistry(folder, address, limits=Limits(rate) if rate else None, tunnel=tunnel)
        allow_many_sockets()
        server = make_server(registry)
        stop_on_signals(server)
        keep_pauses_short()
        give_memory_back()
        link = f"{address or f'http://127.0.0.1:{port}'}/#host={quote(folder.host_key)}"
        print(f"Lanthorn is lit. Open this link, and keep it to yourself:\n\n    {link}\n")
        if address:
            print(f"Players can reach {address}.")
        elif not service:
            print("Only this computer can join. Add --lan for phones at home, or --share for friends anywhere.")
        if others:
            print(f"If they cannot, Invite offers this computer's other addresses: {', '.join(others)}.")
        print(f"Tables are kept in {path}. Press Ctrl+C to stop.", flush=True)
        with closing(registry.environment.writer), tunnel.watched_by(Reporter(tunnel)):
            server.run([listener])


def _checked(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and not parts.path.strip("/"):
            return f"{parts.scheme}://{parts.netloc}"
    raise Refusal("--public-url takes an address with no path, such as https://table.example.org.")
