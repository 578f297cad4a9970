import base64
import io
import json
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from lanthorn.importers.reading import read_characters
from tests.browser.page import choose, dialog, menu, story, submit, tab, tap
from tests.importers.writing import workbook

FILES = Path(__file__).parent.parent / "importers" / "files"


def paste(page, text):
    dialog(page).get_by_label("Paste text").fill(text)


def with_portrait(export):
    Image.new("RGB", (8, 8), "teal").save(picture := io.BytesIO(), "PNG")
    document = json.loads(export)
    document["Investigator"]["PersonalDetails"]["Portrait"] = base64.b64encode(picture.getvalue()).decode()
    return json.dumps(document, ensure_ascii=False)


def roll(page, skill):
    tap(page.locator(".sheet"), skill, exact=False)
    submit(page)


def test_a_player_imports_an_investigator_the_keeper_pastes_npcs_and_both_roll(server, visit):
    seat = server.found("seventh")
    keeper, ann = visit(seat.link), visit(seat.seat("Ann").link, phone=True)

    tap(ann, "Import a character")
    export = with_portrait((FILES / "dholes-house.json").read_text(encoding="utf-8")).encode("utf-16")
    dialog(ann).locator("[type=file]").set_input_files({"name": "r.json", "mimeType": "text/plain", "buffer": export})
    expect(dialog(ann)).to_contain_text("Read as Dhole's House JSON.")
    expect(dialog(ann)).to_contain_text("Tide Reading 44")
    submit(ann)
    expect(ann.locator(".sheet .portrait img")).to_be_visible()
    tap(ann, "Export")
    with ann.expect_download() as saved:
        tap(dialog(ann), "Save the file")
    (again,) = read_characters(saved.value.path().read_bytes()).characters
    assert Image.open(io.BytesIO(base64.b64decode(again.portrait))).size == (8, 8)
    ann.keyboard.press("Escape")
    server.dice += [41]
    roll(ann, "Tide Reading")
    expect(story(keeper)).to_contain_text("Tide Reading")
    expect(story(keeper)).to_contain_text("41")

    menu(keeper, "Import characters")
    paste(keeper, "It was a dark night.")
    expect(dialog(keeper).get_by_role("status")).to_contain_text("No character was found")
    paste(keeper, (FILES / "bell-wardens.txt").read_text(encoding="utf-8") + "Regains 2 HP at high tide.")
    expect(dialog(keeper).get_by_role("article").first).to_contain_text("“Regains 2 HP at high tide.”")
    dialog(keeper).get_by_label("Import BELL WARDENS 3").uncheck()
    dialog(keeper).get_by_label("Name", exact=True).first.fill("The Sexton")
    submit(keeper)
    tap(keeper.get_by_role("article", name="The Sexton"), "The Sexton", exact=False)
    server.dice += [37]
    roll(keeper, "Stealth")
    expect(story(keeper)).to_contain_text("Stealth")
    expect(story(keeper)).to_contain_text("37")
    assert [each["name"] for each in seat.characters] == ["Renée Dufort", "The Sexton", "BELL WARDENS 2"]
    tab(ann, "Story")
    expect(story(ann)).to_contain_text("41")
    assert "Sexton" not in ann.content()


def test_an_excel_card_comes_in_on_a_phone_is_printed_and_loses_its_portrait(server, visit):
    ann = visit(server.found("seventh").seat("Ann").link, phone=True)
    Image.new("RGB", (8, 8), "teal").save(picture := io.BytesIO(), "PNG")
    cells = json.loads((FILES.parent / "forms" / "excel-card.json").read_text(encoding="utf-8"))
    card = {"name": "卡.xlsx", "mimeType": "application/zip", "buffer": workbook(cells, picture.getvalue())}

    tap(ann, "Import a character")
    dialog(ann).locator("[type=file]").set_input_files(card)
    expect(dialog(ann)).to_contain_text("N12 今日损失: “4”")
    submit(ann)
    expect(ann.locator(".sheet .portrait img")).to_be_visible()
    expect(ann.locator(".sheet")).to_contain_text("唤潮 costs 4 magic points")
    page = PdfReader(io.BytesIO(ann.pdf(format="A4"))).pages[0]
    printed = " ".join(page.extract_text().split())
    assert all(words in printed for words in ("1D10+1 Yes 10 2 2 98", "Unarmed 25 12 / 5 1D3+DB"))
    assert "SPELLS" in printed.replace(" ", "")

    tap(ann, "Edit")
    tap(ann, "Remove the portrait")
    expect(ann.locator(".sheet .portrait img")).to_have_count(0)


def test_a_dropped_file_is_converted_for_a_hack_table_and_exported_again(server, visit):
    keeper = visit(server.found("hack").link)
    menu(keeper, "Import characters")
    choose(keeper, "Investigators")
    dragged = keeper.evaluate_handle(
        "text => { const data = new DataTransfer(); data.items.add(new File([text], 'ida.txt')); return data }",
        (FILES / "keeper-of-the-light.txt").read_text(encoding="utf-8"),
    )
    dialog(keeper).get_by_label("Paste text").dispatch_event("drop", {"dataTransfer": dragged})
    expect(dialog(keeper)).to_contain_text("Converted for the CoC Hack")
    expect(dialog(keeper)).to_contain_text("Fortitude 22")
    submit(keeper)

    tap(keeper.get_by_role("article", name="Prof. Ida Quill"), "Prof. Ida Quill", exact=False)
    tap(keeper, "Export")
    assert "Fortitude:22" in dialog(keeper).get_by_role("textbox").input_value()
    with keeper.expect_download() as saved:
        tap(dialog(keeper), "Save the file")
    assert json.loads(saved.value.path().read_bytes())["character"]["skills"]["Tide Reading"] == 44
