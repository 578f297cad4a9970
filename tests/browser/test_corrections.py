"""Correcting a sheet on a phone, at a table that counts wounds."""

from playwright.sync_api import expect

from tests.browser.page import dialog, say, story, submit, tab, tap


def enter(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    page.get_by_label(label, exact=True).press("Enter")


def test_a_pasted_card_is_wounded_corrected_and_printed(server, visit):
    seat = server.found("hack", harm="wounds")
    ann = visit(seat.seat("Ann", plays="Ada Marsh").link, phone=True)
    bar, sheet = ann.locator(".bar"), ann.locator(".sheet")

    tab(ann, "Story")
    say(ann, ".st str80 con80 siz80 dex50 pow60 edu70 luck45 listen45")
    expect(story(ann)).to_contain_text("That is a 7th edition card")
    for line in (*["/damage 3 @Ada"] * 4, "/stress d6 @Ada"):
        seat.do({"type": "say", "text": line})
    expect(bar).to_contain_text("4 of 4 wounds")

    tab(ann, "Sheet")
    tap(ann, "Correct the count")
    dialog(ann).get_by_label("Wounds").fill("2")
    submit(ann)
    expect(bar).to_contain_text("2 of 4 wounds")
    expect(sheet.locator(".conditions")).to_have_count(0)

    tap(sheet, "Edit")
    enter(ann, "Move", "3")
    enter(ann, "Age", "fifty")
    expect(ann.get_by_text("Give the age as a number")).to_be_visible()
    expect(ann.get_by_label("Age", exact=True)).to_have_value("fifty")
    enter(ann, "Age", "50")
    enter(ann, "Move", "")
    expect(ann.get_by_label("Move", exact=True)).to_have_value("8")
    tap(sheet, "Done")

    character = seat.characters[0]["id"]
    seat.do({"type": "add-debt", "character": character, "item": "a boat"})
    stress, debt = (sheet.locator(".panel", has_text=each) for each in ("A breaking point now", "Owed for"))
    expect(stress.locator(".odds")).to_be_visible()
    expect(debt).to_contain_text("Repay a boat (d4)")
    expect(debt.locator(".odds")).to_have_count(0)

    seat.do(
        {"type": "edit-details", "character": character, "details": {"backstory": {"Past": "Born\x1b\u202e at sea"}}}
    )
    seat.do({"type": "take-weapon", "character": character, "name": "Small knife"})
    expect(sheet).to_contain_text("Small knife")
    ann.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(ann.locator(".printed")).to_contain_text("A wound")
    expect(ann.locator(".printed")).not_to_contain_text("1D4")
    expect(ann.locator(".printed")).to_contain_text("Born at sea")
