"""Documents that are uploaded as modules, and the originals that are kept of them."""

import asyncio
import io
import json
import threading

import httpx
from PIL import Image

from lanthorn.conversion import incoming_files
from lanthorn.play.module.feature import ReadModule, ReadNotes
from lanthorn.server import document_workers
from tests.conversion.test_incoming_files import PDF
from tests.server.test_modules import packed, revision, upload
from tests.server.test_rehearsals import lines
from tests.serving import PATIENCE, done, refusal


def original(seat, path="", **params):
    return seat.get(f"module/original{path}", under="internal", params={"note": "salt.md"} | params)


def clip(keeper, section, kind="handout", region=(0, 0, 1, 0.25)):
    wanted = {"section": section, "kind": kind, "page": 2, "region": region}
    return keeper.post("module/original/clip", under="internal", json=wanted)


def test_a_pdf_is_converted_and_its_original_outlasts_edits_and_a_restart(server):
    keeper = server.found()
    *progress, loaded = lines(upload(keeper, {"salt.pdf": PDF}))
    shares = [each["done"] for each in progress]
    assert (shares[0], shares[-1], loaded["converted"]) == (0, 1, True)
    assert shares == sorted(shares)

    text = keeper.ask(ReadNotes())["notes"]["salt.md"].encode()
    done(upload(keeper, {"salt.md": text + b"\nMore."}, edits=revision(keeper), adds=True))
    done(upload(keeper, {"salt.md": text}, edits=revision(keeper)))
    server.restart()
    assert original(keeper).content == PDF
    page = Image.open(io.BytesIO(original(keeper, "/page", number=2).content))
    assert page.height >= 2_000 > page.width
    for number in ("0", "999", "two"):
        assert refusal(original(keeper, "/page", number=number)) == (404, "not-found")


def test_a_box_on_a_page_becomes_one_card_of_its_section(server):
    keeper = server.found()
    ann = keeper.seat("Ann")
    upload(keeper, {"salt.pdf": PDF})
    before = keeper.ask(ReadModule())
    section = before["sections"][-1]["id"]
    made = done(clip(keeper, section))
    assert done(clip(keeper, section)) == made
    after = keeper.ask(ReadModule())
    card = after["cards"].pop(made["card"])
    assert (card["kind"], card["title"], card["section"]) == ("handout", "Picture 1", section)
    assert list(after["cards"]) == list(before["cards"])
    assert [each["page"] for each in after["sections"]] == [each["page"] for each in before["sections"]]
    picture = Image.open(io.BytesIO(keeper.get(f"pictures/{card['picture']}", under="internal").content))
    assert picture.width > 2 * picture.height
    assert ann.get(f"pictures/{card['picture']}", under="internal").status_code == 404
    assert refusal(clip(keeper, section, region=(0.5, 0, 0.4, 1))) == (400, "bad-input")


def test_a_damaged_pdf_is_named_and_leaves_the_table_as_it_was(server):
    keeper = server.found()
    before = keeper.view, keeper.log
    assert lines(upload(keeper, {"salt.pdf": PDF[:500]}))[-1]["error"].startswith("salt.pdf: It is damaged")
    assert (keeper.view, keeper.log) == before


def test_hanging_up_stops_the_conversion(server, monkeypatch):
    stopped = threading.Event()

    async def endless(file, name, progress, language):
        try:
            progress(0.5)
            await asyncio.Event().wait()
        finally:
            stopped.set()

    monkeypatch.setattr(incoming_files, "converted", endless)
    keeper = server.found()
    url, headers = f"{server.url}/internal/tables/{keeper.table}/module", {"Authorization": f"Bearer {keeper.token}"}
    with httpx.stream("POST", url, content=packed({"salt.pdf": PDF}), headers=headers, trust_env=False) as answer:
        assert {"done": 0.5} in map(json.loads, answer.iter_lines())
    assert stopped.wait(PATIENCE)
    assert "module" not in keeper.view


def test_copies_on_disk_make_way_for_one_another_unless_they_are_in_use(server, monkeypatch):
    keeper = server.found()
    upload(keeper, {"a.txt": b"One.", "b.txt": b"Two.", "c.txt": b"Three."})
    kept = done(keeper.get("module/originals", under="internal"))["originals"]
    first, second, third = (each["digest"] for each in kept.values())
    monkeypatch.setattr(document_workers, "MAX_COPIES_BYTES", 10)

    async def use():
        shop = document_workers.DocumentWorkers(server.registry.folder)
        async with shop.original(keeper.table, first):
            for digest in (second, third):
                async with shop.original(keeper.table, digest):
                    pass

    asyncio.run(use())
    assert {file.read_text() for file in server.registry.folder.scratch.glob("original-*")} == {"One.", "Three."}


def test_text_from_the_editor_is_never_converted(server):
    keeper = server.found()
    done(upload(keeper, {"fog.txt": b"# Fog\n\nWords."}))
    done(upload(keeper, {"fog.txt": b"THE QUAY\n\nOne *line*\nand another."}, edits=revision(keeper), adds=True))
    assert keeper.ask(ReadNotes())["notes"] == {"fog.txt": "THE QUAY\n\nOne *line*\nand another."}
