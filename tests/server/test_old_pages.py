"""A page that was left open through an upgrade."""

import json

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from lanthorn.server.sockets.frames import NOT_NOW
from tests.serving import PATIENCE


def test_a_page_of_the_first_release_is_told_to_reload(server):
    keeper = server.found()
    address = f"ws://127.0.0.1:{server.port}/internal/tables/{keeper.table}/socket"
    with connect(address, origin=server.url, proxy=None) as page:
        page.send(json.dumps({"token": keeper.token}))
        assert json.loads(page.recv(PATIENCE)) == {"type": "update", "views": {"table": {"table": None}}}
        with pytest.raises(ConnectionClosed) as closed:
            page.recv(PATIENCE)
    assert (closed.value.rcvd.code, closed.value.rcvd.reason) == (NOT_NOW, "Reload the page")
