"""Every visitor comes from 127.0.0.1, and the proxy has limits of its own on size and time."""

import json
import threading

import pytest

from lanthorn.server.limits import Limits
from lanthorn.server.routes import host
from lanthorn.server.transfers import long_answers
from tests.serving import Client, done, refusal


@pytest.mark.parametrize(
    "forwarded",
    [
        lambda number: [f"192.0.2.{number}, 198.51.100.7"],
        lambda number: [f"192.0.2.{number}, 127.0.0.1"],
        lambda number: [f"192.0.2.{number}", "198.51.100.7"],
        lambda number: [f"2001:db8:0:1::{number}"],
    ],
)
def test_a_guesser_is_known_by_the_entry_that_the_proxy_wrote(new_server, forwarded):
    server = new_server(limits=Limits(longest_wait=0))

    def guess(*lists):
        headers = [("Authorization", "Bearer a-guess"), *(("X-Forwarded-For", each) for each in lists)]
        return server.http.get("/internal/lobby", headers=headers).status_code

    assert [guess(*forwarded(number)) for number in range(1, 32)] == [401] * 30 + [429]
    assert guess("198.51.100.7, 203.0.113.9") == guess("2001:db8:0:2::1") == 401


def backup_of(keeper):
    return keeper.site.as_host("GET", f"/internal/tables/{keeper.table}/backup")


def send_ahead(server, part, start, size=10**6, name="mine"):
    query = {"name": name, "start": start, "size": size}
    return server.as_host("POST", "/internal/restore-parts", params=query, content=part)


def restore(server, end, name="mine"):
    return server.as_host("POST", "/internal/restore", content=end, headers={"Lanthorn-Upload": name})


def test_a_backup_comes_in_parts_and_leaves_nothing_behind(server):
    keeper = server.found()
    keeper.say("The lamp is lit.")
    file = backup_of(keeper).content
    done(send_ahead(server, b"abandoned", 0, name="earlier"))
    done(send_ahead(server, file[:1000], 0))
    done(send_ahead(server, file[1000:5000], 1000))
    assert refusal(send_ahead(server, file[1000:5000], 1000)) == (400, "bad-input")
    assert refusal(restore(server, file[5000:], "earlier")) == (400, "bad-input")
    assert Client(server, done(restore(server, file[5000:]))["table"], keeper.token).log == ["The lamp is lit."]
    assert refusal(restore(server, file[5000:])) == (400, "bad-input")
    assert not list((server.path / "scratch").iterdir())


def test_parts_count_towards_the_limit_and_belong_to_their_sender(server, monkeypatch):
    assert refusal(send_ahead(server, b"x", 0, size=host.MAX_BACKUP_BYTES + 1)) == (413, "too-large")
    assert refusal(send_ahead(server, b"x", "first")) == (400, "bad-input")
    done(send_ahead(server, b"x" * 600, 0))
    theft = server.found().post("module", under="internal", content=b"x", headers={"Lanthorn-Upload": "mine"})
    assert refusal(theft) == (400, "bad-input") and "cut short" in theft.text
    monkeypatch.setattr(host, "MAX_BACKUP_BYTES", 1000)
    assert refusal(restore(server, b"x" * 600)) == (413, "too-large")


def test_a_long_restore_or_deletion_starts_its_answer_before_it_is_done(server, monkeypatch):
    keeper = server.found()
    file = backup_of(keeper).content
    monkeypatch.setattr(long_answers, "PROMPT_SECONDS", 0)
    answers = [
        server.as_host("POST", f"/internal/tables/{keeper.table}/delete"),
        server.as_host("POST", "/internal/restore", content=file),
        server.as_host("POST", "/internal/restore", content=b"torn"),
    ]
    assert {each.headers["content-type"] for each in answers[:2]} == {"application/x-ndjson"}
    deleted, restored, torn = (json.loads(each.text) for each in answers)
    assert (deleted, restored["table"], torn["code"]) == ({}, keeper.table, "bad-backup")


def test_so_does_a_module_that_is_long_in_the_reading(server, monkeypatch):
    monkeypatch.setattr(long_answers, "PROMPT_SECONDS", 0)
    keeper, note = server.found(), b"# Fog\n\nIt rolls in."
    body = json.dumps({"files": [["fog.md", len(note)]]}).encode() + b"\n" + note
    answer = keeper.post("module", under="internal", content=body)
    assert answer.headers["content-type"] == "application/x-ndjson" and json.loads(answer.text)["revision"]


def test_a_long_backup_is_asked_for_until_it_is_ready_and_is_made_once(server, monkeypatch):
    keeper, begun, go_on, back_up = server.found(), [], threading.Event(), host.back_up
    monkeypatch.setattr(host, "back_up", lambda *arguments: (begun.append(1), go_on.wait(), back_up(*arguments)))
    with monkeypatch.context() as impatient:
        impatient.setattr(long_answers, "PROMPT_SECONDS", 0)
        waiting = [backup_of(keeper).status_code for _ in range(2)]
    go_on.set()
    assert waiting == [202, 202] and backup_of(keeper).content.startswith(b"SQLite") and len(begun) == 1
