import json

import pytest

from lanthorn.play.module.feature import ReadModule, ReadNotes
from lanthorn.play.module.running import PlayCard
from tests.scenario.reading import png, zipped
from tests.serving import done, refusal

NOTE = b"# Fog\n\n> [!scene] The bay\n> ![[bay.png]]"


def packed(files, **options):
    manifest = json.dumps({"files": [[path, len(data)] for path, data in files.items()], **options}).encode()
    return b"".join([manifest, b"\n", *files.values()])


def upload(seat, files, **options):
    return seat.post("module", under="internal", content=packed(files, **options))


def revision(keeper):
    return keeper.view["module"]["table"]["revision"]


def picture(keeper):
    return keeper.ask(ReadModule())["cards"]["scene/the-bay"]["picture"]


@pytest.mark.parametrize("files", [{"fog/a.md": NOTE, "fog/art/bay.png": png()}, {"a.md": NOTE, "bay.png": png()}])
@pytest.mark.parametrize("as_zip", [False, True])
def test_a_modules_picture_reaches_a_player_only_with_its_scene(server, files, as_zip):
    keeper = server.found()
    ann = keeper.seat("Ann")
    done(upload(keeper, {"fog.zip": zipped(files)} if as_zip else files))
    address = f"pictures/{picture(keeper)}"
    assert ann.get(address, under="internal").status_code == 404
    keeper.do(PlayCard("scene/the-bay"))
    assert ann.get(address, under="internal").status_code == 200


def test_a_picture_can_be_added_later_and_outlasts_an_edited_copy(server):
    keeper = server.found()
    done(upload(keeper, {"fog.md": NOTE}))
    done(upload(keeper, {"bay.png": png()}, edits=revision(keeper), adds=True))
    done(upload(keeper, {"fog 2.md": NOTE + b"\n\nMore."}, edits=revision(keeper)))
    assert list(keeper.ask(ReadNotes())["notes"]) == ["fog 2.md"]
    assert picture(keeper)


@pytest.mark.parametrize(
    "files", [{"a.zip": zipped({"../a.md": "x"})}, {"a.md": NOTE, "bay.png": b"no picture"}, {"a.md": b" "}, {}]
)
def test_a_refused_upload_leaves_the_table_as_it_was(server, files):
    keeper = server.found()
    done(upload(keeper, {"fog.md": NOTE}))
    before = keeper.view, keeper.log
    assert refusal(upload(keeper, files))[0] == 400
    assert (keeper.view, keeper.log) == before


def test_only_the_keeper_loads_a_module(server):
    ann = server.found().seat("Ann")
    assert refusal(upload(ann, {"fog.md": NOTE})) == (403, "forbidden")
    assert refusal(ann.post("module/shipped", under="internal")) == (403, "forbidden")


def test_an_edited_copy_of_one_note_replaces_that_note(server):
    keeper = server.found()
    notes = {f"places/{name}.md": name for name in ("bay", "pier", "wreck")} | {"index.md": "# Fog"}
    done(upload(keeper, {f"fog/{path}": text.encode() for path, text in notes.items()}))
    done(upload(keeper, {"pier.md": b"Rotten."}, edits=revision(keeper)))
    assert keeper.ask(ReadNotes())["notes"] == notes | {"places/pier.md": "Rotten."}


def test_a_damaged_picture_is_left_out_of_a_folder_and_refused_by_itself(server):
    keeper = server.found()
    assert list(done(upload(keeper, {"fog/a.md": NOTE, "fog/old.png": b"?"}))["skipped"]) == ["old.png"]
    assert refusal(upload(keeper, {"old.png": b"?"}, edits=revision(keeper), adds=True)) == (400, "bad-picture")


@pytest.mark.parametrize(("size", "status"), [(-1, 400), (3, 400), (5, 400), (501 * 2**20, 413)])
def test_an_upload_must_be_as_long_as_it_says_and_within_the_limit(server, size, status):
    body = json.dumps({"files": [["a.md", size]]}).encode() + b"\nText"
    assert refusal(server.found().post("module", under="internal", content=body))[0] == status
