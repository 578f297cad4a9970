"""The listening socket, and the address that phones are given."""

import asyncio
import gc
import socket
import sys

import pytest

from lanthorn.server.network.home_network import by_likelihood
from tests.serving import done

WIFI, CABLE = ("Intel(R) Wi-Fi 6 AX201", "10.0.0.23"), ("eth0", "192.168.1.5")
VIRTUALBOX, DOCKER = ("Ethernet 2", "192.168.56.1"), ("docker0", "172.17.0.1")
VPN, LOOPBACK = ("utun3", "10.8.0.2"), ("lo", "127.0.0.1")


@pytest.mark.parametrize(
    ("adapters", "on_default_route", "order"),
    [
        ([LOOPBACK, VIRTUALBOX, WIFI], WIFI, [WIFI, VIRTUALBOX]),
        ([CABLE, WIFI], WIFI, [WIFI, CABLE]),
        ([VPN, DOCKER, WIFI], VPN, [WIFI, VPN, DOCKER]),
        ([DOCKER, WIFI, CABLE, ("en5", "169.254.3.4")], ("", None), [CABLE, WIFI, DOCKER]),
        ([LOOPBACK], ("", None), []),
    ],
)
def test_the_default_route_comes_first_unless_a_vpn_has_it(adapters, on_default_route, order):
    assert by_likelihood(adapters, on_default_route[1]) == [address for _, address in order]


def test_the_young_are_searched_for_cycles_at_each_tick_however_few_they_are(server):
    searches = gc.get_stats()[1]["collections"]
    asyncio.run(server.uvicorn.on_tick(1))
    assert gc.get_stats()[1]["collections"] > searches


@pytest.fixture
def plain_loop(monkeypatch):
    monkeypatch.setitem(sys.modules, "uvloop", None)


def test_replies_are_not_held_back_on_the_plain_loop(plain_loop, new_server):
    server = new_server()
    keeper = server.found()
    keeper.socket().next()
    clients = [each.transport.get_extra_info("socket") for each in server.uvicorn.server_state.connections]
    assert [bool(each.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)) for each in clients] == [True, True]


def test_a_client_that_gives_up_before_it_is_accepted_does_not_close_the_door(plain_loop, new_server, monkeypatch):
    accept, faults = asyncio.SelectorEventLoop.sock_accept, [OSError(22, "The network name is no longer available")]

    async def as_on_windows(loop, listener):
        if faults:
            raise faults.pop()
        return await accept(loop, listener)

    monkeypatch.setattr(asyncio.SelectorEventLoop, "sock_accept", as_on_windows)
    assert done(new_server().request("GET", "/api/health")) == {"status": "ok"}
    assert faults == []
