"""One box finds what to do and what is known, and a hit opens in its place."""

from playwright.sync_api import expect

from lanthorn.play.characters.roster import NewCharacter
from lanthorn.play.journal.giving import MakeHandout
from lanthorn.play.talk import Withdraw
from tests.browser.page import dialog, story, tap
from tests.notes import writing
from tests.serving import done


def search(page, words):
    page.keyboard.press("Control+k")
    dialog(page).get_by_role("searchbox").fill(words)
    expect(dialog(page).locator(".hits")).to_have_attribute("aria-busy", "false")


def hits(page, kind):
    return dialog(page).get_by_role("region", name=kind, exact=True).get_by_role("link")


def test_a_hit_opens_in_its_place_on_a_phone_and_on_a_laptop(server, visit):
    seat = server.found("seventh")
    player = seat.seat("Ann", plays="Ada Marsh")
    done(seat.post("module/shipped", under="internal"))
    seat.do(NewCharacter("Zoë Quill", "npc", shown=True))
    for number in range(130):
        seat.say("At last. " * 20 + "The Café Lenoir has a blue door." if number == 5 else f"Rain falls, {number}.")
    (slip,) = done(seat.attempt({"type": "say", "text": "The cafe is a trap."}))["entries"]

    ann = visit(player.link, phone=True)
    tap(ann, "Menu")
    dialog(ann).get_by_role("searchbox").fill("CAFE")
    expect(hits(ann, "Story")).to_have_count(2)
    seat.do(Withdraw(slip["id"]))
    expect(hits(ann, "Story").locator("mark")).to_have_text(["Café"])
    expect(hits(ann, "Story").locator("mark")).to_be_in_viewport()
    hits(ann, "Story").click()
    for line in ("blue door", "Rain falls, 4.", "Rain falls, 6."):
        expect(story(ann).get_by_text(line)).to_be_in_viewport()
    seat.say("Thunder.")
    expect(story(ann).locator("[data-arrived]")).to_be_in_viewport()
    tap(ann, "Read on")
    expect(story(ann).get_by_text("Rain falls, 35.")).to_be_in_viewport()
    tap(ann, "Read on")
    expect(story(ann).get_by_text("Thunder.")).to_be_attached()
    expect(story(ann).get_by_text("Rain falls")).to_have_count(129)
    tap(ann, "To the latest ↓")
    expect(story(ann).get_by_text("Thunder.")).to_be_in_viewport()

    search(ann, "zoe")
    hits(ann, "People").click()
    expect(story(ann).locator("[data-arrived]")).to_contain_text("Zoë Quill")
    for number in range(8):
        seat.do(MakeHandout(f"Letter {number}", text="他在井里。" if number == 2 else "Nothing much.\n\n" * 6))
    player.do(writing("Leads:\n" * 60 + "Ask at the MUSÉE."))
    search(ann, "井")
    hits(ann, "Handouts").click()
    expect(ann.locator(".journal").get_by_text("他在井里。")).to_be_in_viewport()
    search(ann, "musee")
    hits(ann, "Party notes").click()
    notes = ann.get_by_role("textbox", name="Party notes")
    expect(notes).to_be_focused()
    assert notes.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)") == "MUSÉE"
    search(ann, "major wound")
    hits(ann, "Rules").first.click()
    expect(ann.locator(".reference [data-arrived]")).to_be_in_viewport()

    keeper = visit(seat.link)
    expect(story(keeper)).to_contain_text("Thunder.")
    search(keeper, "rain")
    tap(dialog(keeper).get_by_role("region", name="Story"), "More of these")
    expect(hits(keeper, "Story")).to_have_count(50)
    search(keeper, "switchboard")
    hits(keeper, "Module").last.click()
    expect(keeper.locator(".module-text").get_by_text("switchboard").first).to_be_attached()
    search(keeper, "falls, 100")
    keeper.keyboard.press("Enter")
    expect(story(keeper).get_by_text("Rain falls, 100.")).to_be_in_viewport()
    keeper.keyboard.press("Control+k")
    tap(dialog(keeper), "Back to the last search", exact=False)
    expect(hits(keeper, "Story")).to_have_count(1)
