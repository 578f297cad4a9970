"""What is sent only when it is opened, slow links, and one table's work beside another's."""

import asyncio
import base64
import io
import json
import re
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest
from PIL import Image

from lanthorn import pictures
from lanthorn.play.characters.roster import NewCharacter
from lanthorn.play.journal.giving import MakeHandout
from lanthorn.play.odds.dice_record import ReadDiceRecord
from lanthorn.play.sanity.rolls import AskSanity
from lanthorn.play.scenes.commands import MakeScene
from lanthorn.play.scenes.tokens import PlaceTokens
from lanthorn.play.seats.commands import LockTable
from lanthorn.server.limits import THREADS_A_TABLE, RateLimiter
from lanthorn.server.network.listening import listen
from lanthorn.table.client_message import OpenViews
from lanthorn.table.view_tracker import ViewTracker
from tests.serving import PATIENCE, done, png
from tests.slow_link import SlowLink

SHEET = {"sheets", "marks", "moves", "arms"}


@pytest.fixture
def keeper(server):
    return server.found()


@pytest.fixture
def built(monkeypatch):
    """The section of each view that is built from here on."""
    sections, show = [], ViewTracker._show

    def noting(tracker, view, table, record, seats):
        sections.extend([view.section] * len(seats))
        return show(tracker, view, table, record, seats)

    monkeypatch.setattr(ViewTracker, "_show", noting)
    return sections


def npc(keeper, name, **fields):
    keeper.do(NewCharacter(name, "npc", **fields))
    return keeper.characters[-1]["id"]


def upload(client, data):
    return done(client.post("pictures", under="internal", content=data))["picture"]


def test_a_sheet_is_built_and_sent_only_while_it_is_open(keeper, built):
    ghoul = npc(keeper, "Ghoul")
    laptop = keeper.socket()
    assert not SHEET & {*laptop.next("whole")["views"], *built}

    laptop.send(OpenViews((ghoul,)))
    assert {section: [*views] for section, views in laptop.next("update")["views"].items()} == {
        section: [ghoul] for section in SHEET
    }
    keeper.say(".st hp3 @Ghoul")
    assert laptop.next("update")["views"]["sheets"][ghoul]["vitals"][0]["value"] == 3

    laptop.send(OpenViews(()))
    assert laptop.next("update")["views"] == {section: {ghoul: None} for section in SHEET}
    built.clear()
    keeper.say(".st hp2 @Ghoul")
    assert laptop.next("update")["views"]["overviews"][ghoul]["vitals"][0]["value"] == 2
    assert not SHEET & {*built}


def test_one_device_does_not_close_what_another_has_open(keeper):
    ghoul, cultist = npc(keeper, "Ghoul"), npc(keeper, "Cultist")
    laptop = keeper.socket([ghoul])
    laptop.next("whole")
    tablet = keeper.socket([cultist])
    assert {*tablet.next("whole")["views"]["sheets"]} == {ghoul, cultist}
    assert [*laptop.next("update")["views"]["sheets"]] == [cultist]
    tablet.send(OpenViews(()))
    assert laptop.next("update")["views"]["sheets"] == {cultist: None}


def test_a_player_has_their_own_sheet_unasked_and_opens_no_secret(keeper):
    ann, ghoul = keeper.seat("Ann", plays="Ada Marsh"), npc(keeper, "Ghoul", shown=True)
    keeper.do(MakeScene("Crypt", upload(keeper, png()), is_map=True, show=False))
    (crypt,) = keeper.view["scenes"]
    keeper.do(PlaceTokens(crypt, (ghoul,)))
    views = ann.socket([ghoul, crypt, "nothing"]).next("whole")["views"]
    assert [*views["sheets"]] == [ann.characters[0]["id"]] and not {"tokens", "covers"} & {*views}
    assert not {"tokens", "covers"} & {*keeper.socket().next("whole")["views"]}
    assert {"tokens", "covers"} <= {*keeper.socket([crypt]).next("whole")["views"]}


def test_onlookers_share_their_views_and_locking_builds_no_characters(keeper, built):
    npc(keeper, "Villager", copies=20, shown=True)
    players = [keeper.seat(name) for name in ("Ann", "Bob", "Cat")]
    built.clear()
    for player in players:
        assert len(player.socket().next("whole")["views"]["characters"]) == 20
    assert built.count("characters") == 20
    built.clear()
    keeper.do(LockTable(True))
    assert built and "characters" not in built


def test_a_seat_on_a_slow_link_gets_a_first_frame_larger_than_the_backlog(new_server, monkeypatch):
    def with_small_buffers(*arguments, **options):
        """Or loopback would hold the whole frame."""
        listener = listen(*arguments, **options)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2**12)
        return listener

    monkeypatch.setattr("tests.serving.listen", with_small_buffers)
    monkeypatch.setattr("lanthorn.server.sockets.connection.MAX_BACKLOG", 2**14)
    server = new_server()
    keeper, noise = server.found(), Random(0)
    for number in range(12):
        keeper.do(MakeHandout(str(number), text=noise.randbytes(20_000).hex()))
    with closing(SlowLink(server.port)) as link:
        joining = keeper.socket(sock=link.near)
        for number in range(10):
            link.carry(2**13)
            keeper.say(f"Meanwhile {number}")
        link.carry_all()
        assert len(joining.next()["views"]["findings"]) == 12
        assert [joining.next("update")["log"][0]["line"]["text"][-1] for _ in range(10)] == [*"0123456789"]
        assert link.carried < 0.7 * len(joining.received[0])


def test_a_seat_that_rejoins_while_its_old_socket_closes_still_gets_news(server, keeper, monkeypatch):
    monkeypatch.setattr("lanthorn.server.limits.SLICE_SECONDS", 0)
    npc(keeper, "Villager", copies=20)
    old = keeper.socket()
    old.next("whole")
    room, show = server.registry.room(keeper.table), ViewTracker._show

    def leaving(*arguments):
        for connection in room._watchers._connections.get("keeper", ()):
            asyncio.get_running_loop().call_soon(room.disconnect, connection)
        return show(*arguments)

    with monkeypatch.context() as patched:
        patched.setattr(ViewTracker, "_show", leaving)
        new = keeper.socket()
        new.next("whole")
    keeper.do(LockTable(True))
    assert new.next("update")["views"]["table"]["table"]["setup"]["locked"]


def test_gradual_work_lets_other_work_in(monkeypatch):
    monkeypatch.setattr("lanthorn.server.limits.SLICE_SECONDS", 0)
    steps = []

    def work(name):
        for _ in range(3):
            yield steps.append(name)

    async def both():
        await asyncio.gather(*(RateLimiter(50, lambda: 0).paced("seat", work(name)) for name in "ab"))

    asyncio.run(both())
    assert steps == [*"ababab"]


def test_another_table_plays_while_the_odds_of_a_prompt_are_counted(server, keeper, monkeypatch):
    counting, finish = threading.Event(), threading.Event()
    monkeypatch.setattr("lanthorn.play.odds.sanity.totals", lambda _: (counting.set(), finish.wait(PATIENCE)))
    ann, other = keeper.seat("Ann", plays="Ada Marsh").socket(), server.found()
    ann.next("whole")
    with ThreadPoolExecutor() as pool:
        pool.submit(keeper.do, AskSanity("1/3d7"))
        assert counting.wait(PATIENCE)
        assert other.say("/r 1d6")
        finish.set()
    assert "to go mad" in json.dumps(ann.next("update")["views"]["prompt_odds"])


def test_slow_questions_at_one_table_leave_threads_for_another(server, keeper, monkeypatch):
    begun, finish, answer = threading.Semaphore(0), threading.Event(), ReadDiceRecord.answer

    def dawdling(query, table, seat, history):
        if not seat.is_keeper:
            begun.release()
            finish.wait(PATIENCE)
        return answer(query, table, seat, history)

    monkeypatch.setattr(ReadDiceRecord, "answer", dawdling)
    players, other = [keeper.seat(f"Player {number}") for number in range(8)], server.found()
    with ThreadPoolExecutor(8) as pool:
        asked = [pool.submit(player.ask, ReadDiceRecord()) for player in players]
        assert all(begun.acquire(timeout=PATIENCE) for _ in range(THREADS_A_TABLE))
        assert other.ask(ReadDiceRecord()) == {"rollers": []}
        assert other.get(f"pictures/{upload(other, png())}", under="internal").status_code == 200
        assert not begun.acquire(blocking=False) and not any(each.done() for each in asked)
        finish.set()


def test_large_pictures_are_read_one_at_a_time_and_a_small_one_goes_past_them(server, monkeypatch):
    monkeypatch.setattr(pictures, "LARGE_PIXELS", 32 * 32)
    begun, finish, write = threading.Semaphore(0), threading.Event(), pictures.write_picture

    def dawdling(image):
        if image.width > 32:
            begun.release()
            finish.wait(PATIENCE)
        return write(image)

    monkeypatch.setattr(pictures, "write_picture", dawdling)
    Image.new("L", (64, 64)).save(large := io.BytesIO(), "PNG")
    *others, last = [server.found() for _ in range(3)]
    with ThreadPoolExecutor() as pool:
        uploads = [pool.submit(upload, each, large.getvalue()) for each in others]
        assert begun.acquire(timeout=PATIENCE)
        assert upload(last, png())
        assert not begun.acquire(blocking=False)
        finish.set()
    assert all(each.result() for each in uploads)


def test_the_chronicle_comes_in_pieces_with_each_picture_whole_and_in_its_place(keeper, monkeypatch):
    monkeypatch.setattr("lanthorn.play.chronicle.pictures._PIECE", 30)
    names = [upload(keeper, png(shade)) for shade in (0, 200)]
    keeper.do(MakeScene("Hall", names[0]))
    keeper.do(MakeScene("Lost", "no such picture"))
    keeper.do(MakeHandout("Letter", picture=names[1]))
    response = keeper.post("chronicle", under="internal", json={})
    assert response.headers["transfer-encoding"] == "chunked" and response.text.endswith("</html>\n")
    found = re.findall(r'<img alt="(.*?)" src="data:image/webp;base64,(.*?)">', response.text)
    assert [(alt, base64.b64decode(data)) for alt, data in found] == [
        (alt, keeper.get(f"pictures/{name}", under="internal").content)
        for alt, name in zip(("Hall", "A picture"), names, strict=True)
    ]
