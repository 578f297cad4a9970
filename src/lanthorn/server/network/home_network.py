"""This computer's addresses, as a phone in the same house would reach it."""

# plain file: the names of network adapters

import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network
from urllib.parse import urlsplit

import ifaddr

_VIRTUAL_ADAPTER = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|br-|bridge|veth|virbr|lx[cd]|cni)|vpn|vbox|virtualbox|vmnet|vmware|hyper-v|docker"
    r"|podman|tailscale|wireguard|wintun|zerotier|hamachi|nordlynx|mullvad|warp",
    re.I,
)
_VIRTUAL_NETWORKS = (IPv4Network("192.168.56.0/24"), IPv4Network("100.64.0.0/10"))
"""VirtualBox's, and the one that most mesh VPNs use."""
_ANYWHERE = ("192.0.2.1", 9)
"""Set aside for documentation, so that only the default route leads to it."""


def home_addresses() -> list[str]:
    """The likeliest first."""
    found = [(each.nice_name, str(ip.ip)) for each in ifaddr.get_adapters() for ip in each.ips if ip.is_IPv4]
    return by_likelihood(found, _on_default_route())


def alternatives_to(url: str) -> list[str]:
    """The same link by each of this computer's other addresses, if it goes by one of them."""
    host, addresses = urlsplit(url).hostname or "", home_addresses()
    return [url.replace(host, each, 1) for each in addresses if each != host] if host in addresses else []


def by_likelihood(adapters: Iterable[tuple[str, str]], on_default_route: str | None) -> list[str]:
    """The default route leads to the home router, unless a VPN has it. Failing that, routers favour 192.168."""
    doubts = {}
    for name, text in adapters:
        address = IPv4Address(text)
        if not (address.is_loopback or address.is_link_local):
            virtual = bool(_VIRTUAL_ADAPTER.search(name)) or any(address in each for each in _VIRTUAL_NETWORKS)
            doubts[text] = (
                virtual,
                text != on_default_route,
                not text.startswith("192.168."),
                not text.startswith("10."),
            )
    return sorted(doubts, key=doubts.__getitem__)


def _on_default_route() -> str | None:
    try:
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.connect(_ANYWHERE)  # This only looks up the route. Nothing is sent.
            return str(probe.getsockname()[0])
    except OSError:
        return None
