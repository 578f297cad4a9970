"""The floor: Lanthorn's stack with no game. It commits each message to SQLite, and sends it on to the table."""

import sys
from collections import defaultdict
from pathlib import Path

import msgspec
import uvicorn
from starlette.applications import Starlette
from starlette.routing import WebSocketRoute

from lanthorn.server.network.listening import allow_many_sockets, listen
from lanthorn.server.sockets.connection import Connection, DirectProtocol, pack
from lanthorn.store.database import Database
from lanthorn.store.writer import DatabaseWriter
from lanthorn.store.writes import Statements

database = Database(Path(sys.argv[1], "relay.db"))
database.transact([Statements(("CREATE TABLE messages (tbl TEXT, body TEXT)", ()))])
writer = DatabaseWriter(database)
tables = defaultdict(list)


async def relay(socket):
    await socket.accept()
    table = socket.path_params["table"]
    tables[table].append(Connection(socket, "", ""))
    async for text in socket.iter_text():
        await writer.save(Statements(("INSERT INTO messages VALUES (?, ?)", (table, text))))
        frame = pack(msgspec.Raw(text))
        for each in tables[table]:
            each.send(frame)


allow_many_sockets()
listener = listen(0, lan=False)
print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
app = Starlette(routes=[WebSocketRoute("/{table}", relay)])
config = uvicorn.Config(app, ws=DirectProtocol, ws_per_message_deflate=False, log_level="warning")
uvicorn.Server(config).run([listener])
