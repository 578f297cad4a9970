"""A PDF dropped on the page, and its original."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.page import answer, dialog, menu, story, submit, tap
from tests.browser.test_module import call_for, card, pane, turn_to

BOOK = Path(__file__).parents[1] / "conversion" / "books" / "libreoffice.pdf"


def drop(page, *paths):
    """As the operating system does it, so that folders can be dropped too."""
    session = page.context.new_cdp_session(page)
    data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
    for stage in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": stage, "x": 800, "y": 300, "data": data})


def test_a_dropped_pdf_opens_and_a_box_on_its_page_becomes_a_map(server, visit):
    keeper = visit(server.found().link)
    expect(pane(keeper)).to_contain_text("Drop a PDF")
    drop(keeper, BOOK)
    expect(pane(keeper).get_by_role("button", name="Outline")).to_be_visible()
    turn_to(keeper, "The Pan House")
    tap(pane(keeper).locator("[data-section$=the-pan-house]"), "Page", exact=False)
    expect(dialog(keeper).get_by_role("img")).to_be_visible()
    keeper.mouse.move(400, 200)
    keeper.mouse.down()
    keeper.mouse.move(800, 400)
    keeper.mouse.up()
    expect(dialog(keeper)).to_contain_text("Only what is in the box")
    with keeper.expect_download() as download:
        tap(dialog(keeper), "Download")
    assert Path(download.value.path()).read_bytes() == BOOK.read_bytes()
    tap(dialog(keeper), "Make a map")
    expect(card(keeper, "Map 1")).to_be_in_viewport()


def test_a_dropped_pdf_is_played_from_its_first_scene_to_an_ending_with_nothing_typed(server, visit):
    table = server.found()
    ann, keeper = visit(table.seat("Ann", plays="Ada Marsh").link, phone=True), visit(table.link)
    expect(pane(keeper)).to_contain_text("Drop a PDF")
    drop(keeper, BOOK)
    expect(pane(keeper)).to_contain_text("What was found in")
    tap(pane(keeper), "Begin", exact=False)
    tap(pane(keeper), "Read aloud")
    expect(story(ann)).to_contain_text("Rain runs down the tall windows")
    tap(card(keeper, "Handout #1: Farrow's Letter"), "Give to all")
    expect(story(ann)).to_contain_text("There is a creditor who has never been paid in money.")
    call_for(keeper, "Psychology roll", "Ada Marsh")
    answer(ann, "Roll")
    expect(story(keeper)).to_contain_text("Psychology")
    tap(card(keeper, "The Brine Creditor"), "Bring to the table")
    submit(keeper)
    tap(pane(keeper).locator("[data-section$=rewards]"), "1D8", exact=False)
    tap(dialog(keeper), "Ada Marsh")
    expect(story(ann)).to_contain_text("Ada Marsh regains")
    tap(card(keeper, "Ending One: The Account Closed"), "Choose this ending")
    tap(keeper.locator(".notices"), "End the story")
    expect(ann.get_by_role("button", name="Write Ada Marsh’s epilogue")).to_be_visible()
    assert "Thurlow" not in ann.content()


def test_a_dropped_folder_is_a_module_unless_the_importer_is_open(server, visit, tmp_path):
    (tmp_path / "fog" / "places").mkdir(parents=True)
    (tmp_path / "fog" / "places" / "pier.md").write_text("# The pier\n\nRotten.")
    (tmp_path / "fog" / "old.png").write_text("?")
    (tmp_path / "ada.txt").write_text(".st str50 dex65")
    keeper = visit(server.found().link)
    menu(keeper, "Import")
    expect(dialog(keeper)).to_contain_text("drop a file here")
    drop(keeper, tmp_path / "ada.txt")
    expect(dialog(keeper)).to_contain_text("Read as")
    tap(dialog(keeper), "Close")
    expect(pane(keeper)).to_contain_text("Your own module")
    drop(keeper, tmp_path / "fog")
    expect(pane(keeper)).to_contain_text("Rotten.")
    expect(pane(keeper)).to_contain_text("old.png was left out.")
