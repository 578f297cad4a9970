"""What stops a server from starting, and what it says."""

import os
import signal
import sqlite3
import subprocess
from contextlib import closing

import pytest

from lanthorn.refusal import Refusal
from lanthorn.server.network.listening import listen
from lanthorn.store import schema
from lanthorn.store.folder import hold_folder
from lanthorn.store.migrations import Migration
from tests.serving import ProcessServer, done, lanthorn, refusal


def test_a_port_in_use_gets_a_plain_message(server, tmp_path):
    command = lanthorn("serve", "--port", server.port, "--data", tmp_path / "other")
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert result.returncode == 2
    assert result.stderr == f"Port {server.port} is in use. Stop what is using it, or choose another with --port.\n"


def test_only_this_computer_can_connect_by_default():
    with listen(0, lan=False) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_a_data_folder_is_held_by_one_server(server):
    with pytest.raises(Refusal, match="Another Lanthorn is using"), hold_folder(server.path):
        pass


def test_a_data_folder_that_is_a_file_is_refused(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(Refusal, match="cannot be used"), hold_folder(tmp_path / "file"):
        pass


def test_the_host_key_is_kept_and_can_be_overridden(server, monkeypatch):
    key = server.host_key
    server.restart()
    assert done(server.request("GET", "/internal/lobby", key))
    monkeypatch.setenv("LANTHORN_HOST_KEY", "our-own-key")
    server.restart()
    assert done(server.request("GET", "/internal/lobby", "our-own-key"))
    assert refusal(server.request("GET", "/internal/lobby", key)) == (401, "unauthorised")


@pytest.mark.skipif(os.name != "posix", reason="Signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_stops_it_quietly_with_everything_in_one_file_and_the_host_can_set_the_rate(tmp_path, name):
    usual = signal.signal(getattr(signal, name), signal.SIG_DFL)  # One that is ignored here would be there too.
    server = ProcessServer(tmp_path, "--rate", 1)
    signal.signal(getattr(signal, name), usual)
    try:
        keeper = server.found()
        keeper.socket().next("whole")
        assert 429 in {keeper.get("log").status_code for _ in range(40)}
        server.process.send_signal(getattr(signal, name))
        assert server.process.wait(20) == 0
    finally:
        server.stop()
    assert server.output.endswith("Press Ctrl+C to stop.\n")
    assert [file.name for file in tmp_path.glob("lanthorn.db*")] == ["lanthorn.db"]
    with closing(sqlite3.connect(tmp_path / "lanthorn.db")) as db:
        assert db.execute("SELECT id FROM tables").fetchall() == [(keeper.table,)]


@pytest.mark.parametrize(
    ("change", "words"), [("user_version = 999", "newer Lanthorn"), ("application_id = 7", "another program")]
)
def test_data_that_is_newer_or_not_ours_is_refused_untouched(server, change, words):
    server.found().say("Hello.")
    server.stop()
    with closing(sqlite3.connect(server.path / "lanthorn.db")) as db:
        db.execute(f"PRAGMA {change}")
    before = (server.path / "lanthorn.db").read_bytes()
    with pytest.raises(Refusal, match=words):
        server.start()
    assert (server.path / "lanthorn.db").read_bytes() == before


def test_an_older_database_is_migrated_by_every_step_or_by_none(server, monkeypatch):
    keeper = server.found()
    keeper.say("The lamp is lit.")
    server.stop()
    step = Migration("UPDATE entries SET event = CAST(replace(event, 'lamp', 'lanthorn lamp') AS BLOB)")
    released = schema.MIGRATIONS
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, step, Migration("DROP TABLE nothing")))
    with pytest.raises(Refusal, match="cannot be opened"):
        server.start()
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, step))
    server.start()
    server.restart()
    assert keeper.log == ["The lanthorn lamp is lit."]
