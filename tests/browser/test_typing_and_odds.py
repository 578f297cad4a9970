from playwright.sync_api import expect

from tests.browser.page import dialog, menu, say, story, tab, tap


def test_a_player_completes_a_line_weighs_the_odds_and_reads_the_dice_record(server, visit):
    keeper = server.found("seventh")
    ann = keeper.seat("Ann", plays="Ada Marsh")
    ann.say(".st Spot Hidden 60 Luck 50")
    page = visit(ann.link, phone=True)
    tab(page, "Story")
    box = page.get_by_label("Message", exact=True)

    box.press_sequentially(".ra spot h")
    page.get_by_role("option", name="Spot Hidden 60").click()
    box.press_sequentially("@ad")
    box.press("Tab")
    expect(box).to_have_value(".ra Spot Hidden @Ada Marsh ")
    server.dice += [66]
    box.press("Enter")
    page.get_by_text("60% to pass on another try").click()
    expect(page.get_by_role("row", name="A Luck roll after 44%")).to_be_visible()

    say(page, "/w keepr I am the cultist")
    expect(page.get_by_role("alert")).to_contain_text("nothing was sent")
    expect(box).to_have_value("/w keepr I am the cultist")
    expect(story(page)).not_to_contain_text("cultist")

    say(page, "/help")
    tap(dialog(page), "/gmroll 1d6", exact=False)
    expect(box).to_have_value("/gmroll 1d6")

    menu(page, "Dice record")
    expect(dialog(page)).to_contain_text("Passed 0 of 1; chance predicts 0.6")
    tap(dialog(page), "Close")

    tab(page, "Sheet")
    tap(page, "Spot Hidden", exact=False)
    expect(dialog(page)).to_contain_text("60% to pass")
    dialog(page).get_by_label("Hard").check()
    expect(dialog(page)).to_contain_text("30% to pass")
