"""What makes the page comfortable: seats, sheets, the keyboard, awkward text, and news that arrives at a bad moment."""

import re

from playwright.sync_api import expect

from tests.browser.page import dialog, menu, say, story, submit, tab, tap


def test_the_shared_screen_shows_only_what_is_public(server, visit):
    keeper = server.found()
    ann = keeper.seat("Ann", plays="Ada Marsh")
    screen = visit(keeper.link)
    menu(screen, "Shared screen")
    television = visit(screen.get_by_label("Link", exact=True).input_value())
    ann.say("/w keeper I have the key")
    keeper.say("/gmroll 1d6")
    keeper.say("The lamp gutters.")
    expect(story(television)).to_contain_text("The lamp gutters.")
    expect(story(television).locator(".secret")).to_have_count(0)
    keeper.do({"type": "make-scene", "title": "The pier", "text": "Tar and weed."})
    expect(television.locator(".stage")).to_contain_text("Tar and weed.")
    keeper.do({"type": "make-scene", "title": "Act two"})
    expect(story(television)).to_contain_text("Act two")
    expect(television.locator(".stage")).to_be_empty()
    tap(television, "Tap for sound")
    expect(television.get_by_role("button")).to_have_accessible_name(re.compile("Language"))


def test_a_sheet_is_edited_in_place_and_news_eats_nothing_half_typed(server, visit):
    keeper = server.found()
    seat = keeper.seat("Ann", plays="Ada Marsh")
    ann = visit(seat.link)
    tap(ann, "Edit")
    ann.get_by_label("Occult", exact=True).fill("47")
    ann.get_by_label("Traits", exact=True).fill("Hums when")
    keeper.say(".st luck12 @Ada")
    expect(ann.get_by_label("Luck", exact=True)).to_have_value("12")
    ann.keyboard.type(" afraid.")
    tap(ann, "Add a skill")
    dialog(ann).get_by_label("Skill").fill("language (Welsh)")
    dialog(ann).get_by_label("Value").fill("30")
    submit(ann)
    tap(ann, "Done")
    expect(ann.get_by_text("Hums when afraid.")).to_be_visible()
    skills = seat.characters[0]["skills"]
    assert (skills["Occult"], skills["Language (Welsh)"]) == (47, 30)


def test_reading_back_is_not_disturbed_and_reaches_the_beginning(server, visit):
    keeper = server.found()
    for number in range(70):
        keeper.say(f"Line {number}.")
    page = visit(keeper.link)
    expect(story(page).get_by_text("Line 69.")).to_be_in_viewport()
    tap(page, "Read earlier")
    story(page).get_by_text("Line 0.").scroll_into_view_if_needed()
    keeper.say("A new line.")
    expect(story(page)).to_contain_text("A new line.")
    expect(story(page).get_by_text("Line 0.")).to_be_in_viewport()
    tap(page, "To the latest", exact=False)
    expect(story(page).get_by_text("A new line.")).to_be_in_viewport()

    # The pane grows, which scrolls it, and shrinks within the frame. That is not the reader going back.
    story(page).evaluate("pane => { pane.style.bottom = '-20px'; pane.scrollTop; pane.style.bottom = '200px' }")
    keeper.say("A newer one.")
    expect(story(page).get_by_text("A newer one.")).to_be_in_viewport()


def test_a_roll_is_asked_for_and_answered_by_keyboard_alone(server, visit):
    keeper = server.found()
    ann, screen = visit(keeper.seat("Ann", plays="Ada Marsh").link), visit(keeper.link)
    expect(screen.get_by_role("button", name="Menu")).to_be_visible()
    screen.keyboard.press("Control+k")
    expect(dialog(screen).get_by_role("searchbox")).to_be_focused()
    screen.keyboard.type("ask for a roll\n")
    expect(dialog(screen).get_by_label("Skill", exact=True)).to_be_focused()
    screen.keyboard.type("steal\n")
    expect(ann.get_by_role("region", name="Roll Stealth")).to_be_visible()
    ann.get_by_label("Voice").focus()
    ann.keyboard.press("Shift+Tab")
    while ann.evaluate("document.activeElement.closest('.prompts') && !document.activeElement.matches('.primary')"):
        ann.keyboard.press("Shift+Tab")
    server.dice += [9]
    ann.keyboard.press("Enter")
    expect(story(screen)).to_contain_text("Extreme success")


def test_the_enter_that_confirms_a_word_does_not_send_the_line(server, visit):
    page = visit(server.found().link)
    box = page.get_by_label("Message", exact=True)
    box.fill("とびら")
    box.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    box.fill("扉が開く")
    box.press("Enter")
    expect(story(page).locator(".entry")).to_have_count(1)
    expect(story(page)).to_contain_text("扉が開く")


def test_long_names_and_an_on_screen_keyboard_push_nothing_off_a_phone(server, visit):
    keeper = server.found(name="W" * 80)
    seat = keeper.seat("山田" * 40, plays="Ada Marsh")
    seat.do({"type": "edit-details", "details": {"name": "M" * 80}})
    ann = visit(seat.link, phone=True)
    say(ann, "x" * 500)
    keeper.do({"type": "ask-roll", "trait": "Listen"})
    ann.set_viewport_size({"width": 390, "height": 420})
    for control in ("Menu", "Roll", "Send"):
        expect(ann.get_by_role("button", name=control, exact=True)).to_be_in_viewport(ratio=1)
    tab(ann, "Sheet")
    assert ann.evaluate("[...document.querySelectorAll('html, .pane')].every((it) => it.scrollWidth <= it.clientWidth)")


def test_a_crowded_table_leaves_room_for_the_story_and_the_whole_party(server, visit):
    keeper = server.found("basic")
    names = ["Ada Marsh", "Sal Brandt", "Dr. Tobias Wren", "Ruth Okafor", "Prof. Edmund Voss"]
    seats = [keeper.seat(f"Player {number}", plays=name) for number, name in enumerate(names)]
    keeper.do({"type": "new-character", "name": "Cultist", "role": "npc", "copies": 6})
    for trait in ("Listen", "Dodge", "Stealth"):
        keeper.do({"type": "ask-roll", "trait": trait})
    screen, phone = visit(keeper.link), visit(seats[0].link, phone=True)
    expect(screen.get_by_role("article", name="Cultist 6")).to_be_in_viewport(ratio=1)
    expect(phone.locator(".prompt").last).to_be_in_viewport(ratio=1)
    assert story(screen).bounding_box()["height"] > 500

    keeper.do({"type": "make-finding", "title": "A long letter", "text": "And another thing.\n\n" * 40})
    expect(story(phone).get_by_role("heading", name="A long letter")).to_be_in_viewport()
    phone.set_viewport_size({"width": 390, "height": 400})  # The keyboard is up.
    expect(phone.get_by_label("Message", exact=True)).to_be_in_viewport(ratio=1)


def test_the_keeper_calls_off_or_rolls_every_waiting_request_at_once(server, visit):
    keeper = server.found("seventh")
    ann = keeper.seat("Ann", plays="Ada Marsh")
    keeper.seat("Bob", plays="Sal Brandt")
    page = visit(keeper.link)
    server.dice += [2, 3]
    for skill, button in (("Listen", "Call all off"), ("Stealth", "Roll for all")):
        keeper.do({"type": "ask-roll", "trait": skill})
        page.get_by_text("Waiting for Ann, Bob").click()
        tap(page, button)
        expect(page.locator(".prompt")).to_have_count(0)
    assert ["Stealth" in line for line in ann.log if "Extreme" in line] == [True, True]
