from playwright.sync_api import expect

from lanthorn.play.characters.roster import NewCharacter
from tests.browser.page import answer, dialog, menu, story, submit, tab, tap
from tests.play.test_module_calendar import DATED
from tests.server.test_modules import upload
from tests.serving import done


def test_the_host_copies_a_module_and_plays_it_by_its_calendar(server, visit):
    old, keeper = server.found(name="Last year"), server.found()
    old.do(NewCharacter("Mabel Wey", "npc"))
    done(upload(old, {"fog.md": DATED.encode()}))
    phone = visit(keeper.seat("Ann", plays="Ada Marsh").link, phone=True)
    page = visit(server.host_link)
    expect(page.get_by_text("Last year")).to_be_visible()
    page.goto(keeper.link)

    tap(page, "Add a character")
    tap(dialog(page), "From another table", exact=False)
    tap(dialog(page), "Copy Mabel Wey")
    expect(page.get_by_role("article", name="Mabel Wey")).to_be_attached()
    tap(dialog(page), "Everything")
    tap(dialog(page), "Copy Fog")
    expect(dialog(page).get_by_text("Copied to this table")).to_have_count(2)
    tap(dialog(page), "Close")
    tap(page.get_by_role("group", name="Tides"), "Bring to the table")
    expect(page.get_by_role("group", name="Fog")).to_contain_text("Under Magic")

    tap(page, "Begin the story")
    expect(page.locator(".bar")).to_contain_text("Sat 16 Oct 1926, 18:00")
    menu(page, "Calendar")
    tap(page, "Set something to happen")
    dialog(page).get_by_label("What happens").fill("The ball")
    dialog(page).get_by_label("Date").fill("1926-10-22")
    dialog(page).get_by_label("The players know").check()
    submit(page)
    tap(page.get_by_role("article", name="Bell"), "Go on until then")
    answer(page, "Read it out")
    expect(story(phone)).to_contain_text("It rings.")

    tab(phone, "Journal")
    tap(phone, "Calendar")
    expect(phone.locator(".calendar")).to_contain_text("Waxing gibbous moon")
    expect(phone.locator(".calendar article")).to_have_text("Friday 22 October 1926, 18:00 · in 6 daysThe ball")
