"""Joining, moving, removing, and where tokens never go."""

from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed

from lanthorn.play.seats.commands import MAX_SEATS, LockTable, RemoveSeat, RenewInvite
from lanthorn.server.sockets.frames import SHUT_OUT
from tests.serving import Client, done, refusal


def secret_in(link):
    return urlsplit(done(link)["url"]).fragment.partition("=")[2]


def assert_shut_out(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.next("update")
    assert closed.value.rcvd.code == SHUT_OUT


def test_a_removed_seat_is_cut_off_at_once(server):
    keeper = server.found()
    ann = keeper.seat("Ann")
    socket = ann.socket()
    socket.next("whole")
    keeper.do(RemoveSeat(ann.seat_id))
    assert_shut_out(socket)
    assert refusal(ann.get("log")) == (401, "unauthorised")


def test_a_seat_moves_to_a_new_device_with_its_investigator(server):
    keeper = server.found()
    old = keeper.seat("Ann", plays="Ada Marsh")
    socket = old.socket()
    socket.next("whole")
    new = Client(server, keeper.table, secret_in(keeper.post(f"seats/{old.seat_id}/move", under="internal")))
    assert_shut_out(socket)
    assert [each["name"] for each in new.characters] == ["Ada Marsh"]


@pytest.mark.parametrize("fate", ["moved", "removed"])
def test_whoever_is_shut_out_is_told_why_and_the_invite_can_go_with_them(server, fate):
    keeper = server.found()
    ann = keeper.seat("Ann")
    if fate == "moved":
        done(keeper.post(f"seats/{ann.seat_id}/move?renew", under="internal"))
    else:
        keeper.do(RemoveSeat(ann.seat_id, renew_invite=True))
    server.restart()
    assert refusal(ann.get("seat", under="internal")) == (401, fate)
    assert refusal(ann.post("join", json={"invite": keeper.invite, "name": "Eve"})) == (401, "unauthorised")


def test_the_shared_screen_stays_on_until_it_is_switched_off(server):
    keeper = server.found()
    television, again = (secret_in(keeper.post("screen", under="internal")) for _ in range(2))
    socket = Client(server, keeper.table, television).socket()
    socket.next("whole")
    assert television == again == secret_in(keeper.post("screen", under="internal"))
    keeper.say("Still on.")
    assert socket.next("update")["log"][0]["line"]["text"] == "Still on."

    renewed = secret_in(keeper.post("screen?renew", under="internal"))
    assert_shut_out(socket)
    assert renewed == secret_in(keeper.post("screen", under="internal"))
    assert refusal(Client(server, keeper.table, television).get("seat", under="internal")) == (401, "switched-off")
    assert Client(server, keeper.table, renewed).seat_id == "screen"


def test_restoring_renews_the_invite_and_names_the_seats_that_return(server):
    keeper = server.found()
    ann, invites = keeper.seat("Ann"), [keeper.invite]
    backup = server.as_host("GET", f"/internal/tables/{keeper.table}/backup").content
    keeper.do(RemoveSeat(ann.seat_id, renew_invite=True))
    invites.append(secret_in(keeper.get("invite", under="internal")))
    done(server.as_host("POST", f"/internal/tables/{keeper.table}/delete"))
    assert refusal(ann.get("seat", under="internal")) == (404, "no-table")

    assert done(server.as_host("POST", "/internal/restore", content=backup))["seats"] == ["Keeper", "Ann"]
    for _ in range(2):
        assert secret_in(keeper.get("invite", under="internal")) not in invites
        keeper.do(RenewInvite())


def test_the_keeper_keeps_the_laptop_when_adding_a_tablet(server):
    keeper = server.found()
    tablet = Client(server, keeper.table, secret_in(keeper.post("seats/keeper/move", under="internal")))
    at_home = Client(
        server, keeper.table, done(server.as_host("POST", f"/internal/tables/{keeper.table}/keeper"))["token"]
    )
    assert keeper.seat_id == tablet.seat_id == at_home.seat_id == "keeper"


def test_the_host_can_sign_the_keeper_out_of_other_devices(server):
    lost = server.found()
    token = done(server.as_host("POST", f"/internal/tables/{lost.table}/keeper?alone"))["token"]
    assert refusal(lost.get("log")) == (401, "unauthorised")
    assert Client(server, lost.table, token).seat_id == "keeper"


def test_a_locked_table_takes_nobody_new(server):
    keeper = server.found()
    ann = keeper.seat("Ann")
    keeper.do(LockTable(True))
    assert refusal(keeper.post("join", json={"invite": keeper.invite, "name": "Bob"})) == (403, "forbidden")
    assert ann.say("Still here.")
    keeper.do(LockTable(False))
    assert keeper.seat("Bob").say("At last.")


def test_renewing_the_invite_spoils_the_old_one_and_keeps_the_seats(server):
    keeper = server.found()
    ann, old = keeper.seat("Ann"), keeper.invite
    assert secret_in(keeper.get("invite", under="internal")) == old
    keeper.do(RenewInvite())
    assert refusal(keeper.post("join", json={"invite": old, "name": "Bob"})) == (401, "unauthorised")
    keeper.invite = secret_in(keeper.get("invite", under="internal"))
    assert keeper.seat("Bob").say("Hello.") and ann.say("Hello.")


def test_a_name_is_taken_once_and_a_table_fills_up(server):
    keeper = server.found()
    for number in range(MAX_SEATS - 1):
        keeper.seat(f"Player {number}")
    assert refusal(keeper.post("join", json={"invite": keeper.invite, "name": "player 1"})) == (409, "conflict")
    assert refusal(keeper.post("join", json={"invite": keeper.invite, "name": "Late"})) == (413, "too-large")


def test_the_keeper_sees_who_is_connected(server):
    keeper = server.found()
    ann, watching = keeper.seat("Ann"), keeper.socket()
    assert watching.next("presence")["seats"] == ["keeper"]
    phone = ann.socket()
    assert watching.next("presence")["seats"] == ["keeper", ann.seat_id]
    phone.connection.close()
    assert watching.next("presence")["seats"] == ["keeper"]


def test_tokens_are_neither_stored_nor_printed(process):
    keeper = process.found()
    ann = keeper.seat("Ann")
    ann.socket().do({"type": "say", "text": "Hello."})
    assert refusal(ann.post("commands", content=b"{")) == (400, "bad-input")
    process.stop()
    kept = b"".join(file.read_bytes() for file in process.path.iterdir() if file.is_file())
    assert b"Hello." in kept
    for secret in (keeper.token, keeper.invite, ann.token):
        assert secret.encode() not in kept
        assert secret not in process.output
