"""Every viewer against every secret of the journal and the map: in frames, pictures and chronicles."""

import io
import re
from base64 import b64decode

import pytest
from PIL import Image

from lanthorn.play.journal.giving import MakeHandout, TakeBackHandout
from lanthorn.play.scenes.commands import CoverMap, MakeScene
from lanthorn.play.scenes.tokens import DragToken, Ping, PlaceTokens
from lanthorn.play.talk import Speak, Whisper
from tests.serving import done, refusal

WEST = ((0, 0), (5000, 0), (5000, 10_000), (0, 10_000))


def upload(keeper, west, east=None, mode="RGB", side=64):
    image, file = Image.new(mode, (side, side), west), io.BytesIO()
    image.paste(east or west, (side * 5 // 8, 0, side, side))
    image.save(file, "PNG")
    return done(keeper.post("pictures", under="internal", content=file.getvalue()))["picture"]


def fetch(person, picture):
    return person.get(f"pictures/{picture}", under="internal")


def reddest(data):
    return Image.open(io.BytesIO(data)).getchannel("R").getextrema()[1]


def only(person, section):
    (view,) = person.view[section].values()
    return view


def chronicle(person, kind="html", **contents):
    return person.post("chronicle", under="internal", json={"format": kind, "contents": contents}).text


@pytest.fixture
def keeper(server):
    return server.found()


def test_each_secret_reaches_those_who_may_know_it_and_nobody_else(keeper):
    people = {"Keeper": keeper, "Ann": keeper.seat("Ann"), "Bob": keeper.seat("Bob")}
    ann, bob = people["Ann"], people["Bob"]
    sockets = {name: person.socket() for name, person in people.items()}
    photograph, will, vault, crypt = (upload(keeper, colour) for colour in ("red", "green", "blue", "white"))
    keeper.do(MakeScene("Crypt", crypt, is_map=True, covered=True))
    scene = only(keeper, "scenes")["id"]
    keeper.do(MakeScene("The vault", vault, "Gold everywhere", show=False))
    keeper.do(MakeHandout("Photograph", text="On the back: 1911", picture=photograph, to=(ann.seat_id,)))
    keeper.do(MakeHandout("Testament", text="All to the cat", picture=will, to=None))
    keeper.do(PlaceTokens(scene, label="Lurker"))
    lurker = only(keeper, "tokens")["id"]
    ann.do(Whisper("I distrust the Keeper", (bob.seat_id,)))
    sockets["Keeper"].send(DragToken(lurker, 1, 1))
    sockets["Keeper"].send(Ping(scene, 1, 1))
    sockets["Keeper"].do(Speak("That is all."))
    for name in "Ann", "Bob":
        assert sockets[name].next("gestured")["gesture"]["type"] == "ping"

    secrets = {
        ("Keeper",): [will, vault, crypt, lurker, "The vault", "Gold everywhere", "Testament", "the cat", "Lurker"],
        ("Keeper", "Ann"): [photograph, "Photograph", "On the back"],
        ("Ann", "Bob"): ["I distrust"],
    }
    for name, person in people.items():
        sockets[name].do(Speak("Good night."))
        sent = "".join(
            [*sockets[name].received, person.get("view").text, chronicle(person), chronicle(person, "markdown")]
        )
        for knowers, words in secrets.items():
            assert {word: word in sent for word in words} == dict.fromkeys(words, name in knowers), name
        fetched = [each for each in (photograph, will, vault, crypt) if fetch(person, each).status_code == 200]
        assert fetched == {"Keeper": [photograph, will, vault, crypt], "Ann": [photograph], "Bob": []}[name]
    assert fetch(bob, photograph).content == fetch(bob, "0" * 64).content
    assert not re.search("Photograph|distrust", chronicle(ann, secrets=False) + chronicle(keeper, secrets=False))


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_what_is_covered_is_not_in_the_picture_that_a_player_gets(keeper, mode):
    ann = keeper.seat("Ann")
    keeper.do(MakeScene("Crypt", upload(keeper, "blue", "#ff000080", mode), is_map=True, covered=True))
    scene, dark = only(ann, "scenes")["id"], only(ann, "scenes")["picture"]
    keeper.do(CoverMap(scene, False, WEST))
    assert refusal(fetch(ann, dark)) == (404, "not-found")

    fetched = fetch(ann, only(ann, "scenes")["picture"])
    half, kind = fetched.content, fetched.headers["content-type"]
    assert Image.open(io.BytesIO(half)).get_format_mimetype() == kind and f"data:{kind};" in chronicle(ann)
    image = Image.open(io.BytesIO(half)).convert("RGBA")
    assert image.getpixel((10, 32))[2] > 200
    assert reddest(half) < 60
    assert image.getchannel("A").getextrema() == (255, 255)
    for copy in chronicle(ann), chronicle(keeper, secrets=False):
        assert [b64decode(data) for data in re.findall('base64,(.*?)"', copy)] == [half]

    keeper.do(CoverMap(scene, False))
    assert reddest(fetch(ann, only(ann, "scenes")["picture"]).content) > 200


@pytest.mark.parametrize("side", [64, 1500], ids=["on a thread", "by a worker"])
def test_a_part_covered_on_an_open_map_is_painted_out_and_the_original_withheld(keeper, side):
    ann, picture = keeper.seat("Ann"), upload(keeper, "blue", "red", side=side)
    keeper.do(MakeScene("Crypt", picture, is_map=True))
    keeper.do(CoverMap(only(ann, "scenes")["id"], True, tuple((x + 5000, y) for x, y in WEST)))
    assert reddest(fetch(ann, only(ann, "scenes")["picture"]).content) < 60
    assert refusal(fetch(ann, picture)) == (404, "not-found")


def test_a_picture_that_is_taken_back_can_no_longer_be_fetched(keeper):
    ann, picture = keeper.seat("Ann"), upload(keeper, "red")
    keeper.do(MakeHandout("Photograph", picture=picture))
    assert fetch(ann, picture).status_code == 200
    keeper.do(TakeBackHandout(only(keeper, "findings")["id"]))
    assert refusal(fetch(ann, picture)) == (404, "not-found")
    assert "base64" not in chronicle(ann)


def test_a_fake_picture_is_refused(keeper):
    assert refusal(keeper.post("pictures", under="internal", content=b"<svg/>")) == (400, "bad-picture")
