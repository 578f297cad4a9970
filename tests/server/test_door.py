"""Getting a seat back: by knocking, or by the cookie."""

import pytest

from lanthorn.play.seats.commands import LockTable, RemoveSeat, RenewInvite
from lanthorn.play.seats.door import HOLD_SECONDS, KNOCKING_SECONDS, MAX_KNOCKS, AnswerKnock
from tests.serving import Client, done, refusal


@pytest.fixture
def keeper(server):
    return server.found()


@pytest.fixture
def ann(keeper):
    return keeper.seat("Ann", plays="Ada Marsh")


def knock(keeper, seat, earlier=None):
    device = Client(keeper.site, keeper.table, earlier and earlier.token)
    return device.post("knock", under="internal", json={"invite": keeper.invite, "seat": seat})


def knocking(keeper, seat, earlier=None):
    return Client(keeper.site, keeper.table, done(knock(keeper, seat, earlier))["token"])


def knocks(keeper):
    return keeper.view.get("door", {}).get("table", {}).get("knocks", [])


def standing(device):
    return refusal(device.get("seat", under="internal"))[1]


def test_a_returning_player_has_their_seat_when_the_keeper_admits_them_and_not_before(server, keeper, ann):
    keeper.say("/w Ann The key is under the mat.")
    keeper.do(LockTable(True))
    welcome = done(ann.post("welcome", under="internal", json={"invite": keeper.invite}))
    assert welcome == {"name": "The Lantern Club", "players": [{"id": ann.seat_id, "name": "Ann"}], "open": False}
    phone = knocking(keeper, ann.seat_id)
    server.restart()
    (waiting,) = knocks(keeper)
    assert str(waiting["number"]) in phone.get("seat", under="internal").json()["error"]
    assert refusal(phone.get("log")) == (401, "unauthorised")
    assert "door" not in ann.view

    keeper.do(AnswerKnock(waiting["id"], admit=True))
    assert phone.log == ann.log and phone.log[-1].endswith("under the mat.")
    assert refusal(keeper.attempt(AnswerKnock(waiting["id"], admit=True))) == (404, "not-found")


def test_nobody_can_knock_for_the_keepers_seat_or_the_screens(keeper):
    done(keeper.post("screen", under="internal"))
    assert [knock(keeper, seat).status_code for seat in ("keeper", "screen", "nobody")] == [403, 403, 404]


def test_a_knock_cannot_be_swapped_for_another_under_the_keepers_finger(server, keeper, ann):
    first = knocking(keeper, ann.seat_id)
    (seen,) = knocks(keeper)
    assert refusal(knock(keeper, ann.seat_id)) == (409, "conflict")
    server.now += HOLD_SECONDS
    second = knocking(keeper, ann.seat_id)
    assert refusal(keeper.attempt(AnswerKnock(seen["id"], admit=True))) == (404, "not-found")
    assert (standing(first), standing(second)) == ("turned-away", "knocking")


def test_a_wrong_name_can_be_put_right_but_knocking_cannot_flood_the_keeper(server, keeper, ann):
    seats, device = [ann.seat_id, keeper.seat("Bob").seat_id], None
    for turn in range(MAX_KNOCKS):
        device = knocking(keeper, seats[turn % 2], device)
    assert len(knocks(keeper)) == 1
    assert refusal(knock(keeper, seats[0])) == (429, "too-fast")
    server.now += KNOCKING_SECONDS
    assert standing(knocking(keeper, seats[0])) == "knocking"


def test_a_knock_goes_when_it_is_refused_or_its_invite_or_its_seat_does(keeper, ann):
    for command in (None, RemoveSeat(ann.seat_id), RenewInvite()):
        seat = keeper.seat("Bob") if command == RenewInvite() else ann
        device = knocking(keeper, seat.seat_id)
        keeper.do(command or AnswerKnock(knocks(keeper)[0]["id"], admit=False))
        assert (standing(device), knocks(keeper)) == ("turned-away", [])


def test_the_cookie_gives_the_token_back_to_our_own_page_and_does_nothing_else(server, ann):
    path = f"/internal/tables/{ann.table}/cookie"
    cookie, *attributes = ann.post("cookie", under="internal").headers["set-cookie"].split("; ")
    assert set(attributes) == {"HttpOnly", "SameSite=strict", f"Path={path}", "Max-Age=34560000"}
    ours = server.request("GET", path, headers={"Cookie": cookie, "X-Requested-With": "fetch"})
    assert done(ours) == {"token": ann.token}

    assert refusal(server.request("GET", path, headers={"Cookie": cookie})) == (403, "forbidden")
    for answer in (ours, server.request("OPTIONS", path, headers={"Origin": "https://elsewhere.example"})):
        assert not [name for name in answer.headers if name.startswith("access-control")]
    for method, route in (("POST", path), ("GET", f"/api/tables/{ann.table}/log")):
        assert refusal(server.request(method, route, headers={"Cookie": cookie})) == (401, "unauthorised")


def test_behind_tls_the_cookie_never_travels_in_the_clear(new_server):
    keeper = new_server(address="https://table.example.org").found()
    for host, secure in (("table.example.org", True), ("127.0.0.1:1926", False)):
        answer = keeper.post("cookie", under="internal", headers={"Host": host})
        assert ("Secure" in answer.headers["set-cookie"]) == secure
