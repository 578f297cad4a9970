"""A Keeper with more characters than the page holds sheets for."""

from playwright.sync_api import expect

from lanthorn.play.characters.roster import NewCharacter
from tests.browser.page import dialog, menu, submit, tap


def test_any_of_many_characters_is_in_reach_and_an_open_sheet_outlives_the_link(server, visit):
    seat = server.found()
    seat.do(NewCharacter("Villager", "npc", copies=20))
    seat.do(NewCharacter("Zadok", "npc"))
    keeper = visit(seat.link)

    tap(keeper, "Actions for Villager 20")
    expect(dialog(keeper).get_by_role("searchbox")).to_be_focused()
    tap(dialog(keeper), "Damage", exact=False)
    dialog(keeper).get_by_role("textbox").first.fill("3")
    submit(keeper)
    assert [each["hp"] for each in seat.characters[-3:]] == [10, 7, 10]

    menu(keeper, "Open the sheet: Zadok")
    sheet = keeper.locator(".sheet")
    expect(sheet).to_contain_text("Zadok")
    server.restart()
    seat.say(".st Tiddlywinks 77 @Zadok")
    expect(sheet).to_contain_text("Tiddlywinks")
