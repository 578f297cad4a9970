"""Audio files: taking them, keeping them, and streaming them to those who are to hear."""

import json
from hashlib import sha256

import pytest

from lanthorn import audio
from lanthorn.play.pause import AskPause, Resume
from lanthorn.play.sound.commands import PlaySound, SetSoundOutput, StopSound
from lanthorn.play.splitting.commands import SplitParty
from lanthorn.server.transfers.byte_ranges import OPEN_RANGE_BYTES, asked_range
from lanthorn.store.tracks import TRACKS
from tests.serving import Client, done, refusal
from tests.sounds import tone, wav


def add(keeper, name, data, **options):
    return keeper.post("tracks", under="internal", params={"file": name}, content=data, **options)


def playing(keeper, data):
    done(add(keeper, "theme.wav", data))
    keeper.do(PlaySound(track := sha256(data).hexdigest(), "music"))
    return track


def ticket(seat, track):
    return seat.get(f"tracks/{track}/ticket", under="internal")


def fetch(seat, track, given=None, **headers):
    """With no token, as an `audio` element asks."""
    given = done(ticket(seat, track))["ticket"] if given is None else given
    path = f"/internal/tables/{seat.table}/tracks/{track}"
    return seat.site.request("GET", path, headers=headers, params={"ticket": given})


def library(keeper):
    return {each["label"]: each for each in keeper.view["sound_library"]["table"]["sounds"] if each["media_type"]}


def test_each_format_is_known_by_what_it_holds_and_a_bad_file_is_refused(server):
    keeper = server.found()
    kinds = {"mp3": "mpeg", "ogg": "ogg", "opus": "ogg", "m4a": "mp4", "wav": "wav", "flac": "flac"}
    for suffix in kinds:
        done(add(keeper, f"{suffix}.mp3", tone(suffix)))
    found = {name: (each["media_type"], round(each["seconds"])) for name, each in library(keeper).items()}
    assert found == {suffix: (f"audio/{kind}", 1) for suffix, kind in kinds.items()}
    for bad in (b"", b"<html>Sign in</html>", b"ID3" + bytes(200), *(tone(suffix)[:14] for suffix in kinds)):
        assert refusal(add(keeper, "bad.mp3", bad)) == (400, "bad-audio")
    ahead = {"name": "n", "size": audio.MAX_AUDIO_BYTES + 1, "start": 0}
    assert refusal(keeper.post("tracks-parts", under="internal", params=ahead, content=b"x")) == (413, "too-large")
    assert len(library(keeper)) == 6 and not list(server.path.glob("*/*/track"))


def test_what_a_tagger_leaves_before_the_audio_does_not_hide_its_format(tmp_path):
    mp3, tag = tone("mp3"), b"ID3\3\0\0\0\0\1\2" + bytes(130)
    for data, kind in ((tag + tone("flac"), "flac"), (bytes(512) + mp3[mp3.index(b"\xff") :], "mpeg")):
        (file := tmp_path / "track").write_bytes(data)
        sound = audio.read_audio(file, "track")
        assert (sound.media_type, round(sound.seconds)) == (f"audio/{kind}", 1)


def test_a_track_comes_in_parts_and_is_streamed_in_ranges_across_its_chunks(server):
    keeper, data, seam = server.found(), wav(70), TRACKS.chunk_bytes
    ahead = {"name": "n", "size": len(data), "start": 0}
    done(keeper.post("tracks-parts", under="internal", params=ahead, content=data[:1000]))
    done(add(keeper, "long.wav", data[1000:], headers={"Lanthorn-Upload": "n"}))
    keeper.do(PlaySound(track := sha256(data).hexdigest(), "music"))
    ann = keeper.seat("Ann")
    assert fetch(ann, track).content == data
    for asked, first, last in (
        ("0-1", 0, 1),
        (f"{seam - 5}-{seam + 5}", seam - 5, seam + 5),
        ("-9", len(data) - 9, len(data) - 1),
    ):
        answer = fetch(ann, track, Range=f"bytes={asked}")
        assert (answer.status_code, answer.content) == (206, data[first : last + 1])
        assert answer.headers["content-range"] == f"bytes {first}-{last}/{len(data)}"
        assert answer.headers["content-type"] == "audio/wav"
    assert fetch(ann, track, Range=f"bytes={len(data)}-").status_code == 416


def test_a_range_with_no_end_is_cut_short_and_a_malformed_one_is_ignored():
    assert asked_range("bytes=5-", 10**9) == range(5, 5 + OPEN_RANGE_BYTES)
    assert asked_range("bytes=5-99", 10) == asked_range("bytes=-5", 10) == range(5, 10)
    assert {asked_range(each, 10) for each in ("", "bytes=-", "bytes=5-2", "bytes=0-1,3-4", "lines=1-2")} == {None}


def test_a_track_reaches_a_seat_only_while_it_is_to_hear_it(server):
    keeper = server.found()
    ann, bob = keeper.seat("Ann", plays="Ada Marsh"), keeper.seat("Bob", plays="Sal Brandt")
    screen = Client(server, keeper.table, done(keeper.post("screen", under="internal"))["url"].rpartition("=")[2])
    track = playing(keeper, wav())
    tickets = {seat: done(ticket(seat, track))["ticket"] for seat in (ann, bob, screen)}
    assert ann.token not in tickets[ann]

    def hearers():
        allowed = [seat for seat, given in tickets.items() if fetch(seat, track, given).status_code == 200]
        assert allowed == [seat for seat in tickets if ticket(seat, track).status_code == 200]
        return allowed

    assert hearers() == [ann, bob, screen]
    for wrong in ("", ann.token, f"{bob.seat_id}.{tickets[ann].partition('.')[2]}", "é"):
        assert fetch(ann, track, wrong).content == fetch(ann, "no-such-track", wrong).content
    ann.do(AskPause())
    assert hearers() == []
    keeper.do(Resume())
    keeper.do(SetSoundOutput(screen_only=True))
    assert hearers() == [screen]
    keeper.do(SetSoundOutput(screen_only=False))
    keeper.do(StopSound())
    assert hearers() == []
    keeper.do(SplitParty((ann.characters[0]["id"],), "Cellar"))
    keeper.do(PlaySound(track, "music"))
    assert hearers() == [ann]
    done(keeper.post(f"seats/{ann.seat_id}/move", under="internal"))
    assert fetch(ann, track, tickets[ann]).status_code == 404


def test_a_loop_keeps_its_place_when_it_is_asked_for_again_and_after_a_restart(server):
    keeper = server.found()
    track = playing(keeper, wav())
    before = keeper.view["sound"]
    assert 0 < before["table"]["heard"][0]["since"] - done(keeper.get("time", under="internal"))["now"] <= 1
    server.now += 100
    keeper.do(PlaySound(track, "music"))
    server.restart()
    assert keeper.seat("Late").view["sound"] == before


def test_audio_is_erased_with_its_table_and_comes_back_from_a_backup(server):
    keeper, data = server.found(), wav(hertz=437)
    track = playing(keeper, data)
    backup = server.as_host("GET", f"/internal/tables/{keeper.table}/backup").content
    done(server.as_host("POST", f"/internal/tables/{keeper.table}/delete"))
    server.restart()
    assert not [file for file in server.path.glob("lanthorn.db*") if data[100:200] in file.read_bytes()]
    done(server.as_host("POST", "/internal/restore", content=backup))
    assert fetch(keeper, track).content == data


@pytest.mark.parametrize("note", ["ball.md", "ball.txt"])
def test_a_module_brings_its_audio_and_a_bad_file_is_named_and_left_out(server, note):
    keeper = server.found()
    text = b"# Ball\n\n![[waltz.flac]]\n" if note.endswith("md") else b"The ball goes on all night.\n"
    files = {note: text, "waltz.flac": tone("flac"), "broken.mp3": b"Not audio."}
    manifest = json.dumps({"files": [[path, len(data)] for path, data in files.items()]}).encode()
    answer = keeper.post("module", under="internal", content=b"".join([manifest, b"\n", *files.values()]))
    assert list(json.loads(answer.text.splitlines()[-1])["skipped"]) == ["broken.mp3"]
    keeper.do(PlaySound(track := library(keeper)["waltz"]["id"], "music"))
    assert fetch(keeper, track).content == tone("flac")
