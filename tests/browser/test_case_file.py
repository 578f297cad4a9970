"""The case file, the board that two work on at once, and the Keeper's desk."""

from playwright.sync_api import expect

from lanthorn.play.journal.giving import MakeHandout
from lanthorn.play.scenes.commands import MakeScene
from tests.browser.page import answer, dialog, story, submit, tab, tap
from tests.serving import done


def card(page, name):
    return page.locator(".pinned").get_by_role("button", name=name)


def spot(page, name):
    return card(page, name).evaluate("(card) => [card.parentElement.offsetLeft, card.parentElement.offsetTop]")


def test_two_work_on_the_board_by_touch_and_by_keyboard(server, visit):
    keeper = server.found("seventh")
    ann_seat, bob_seat = keeper.seat("Ann", plays="Ada Marsh"), keeper.seat("Bob", plays="Sal Brandt")
    keeper.do(MakeScene("The boathouse"))
    keeper.say('/as "Mabel Wey" Nobody has been here.')
    keeper.do(MakeHandout("A wet glove", "clue", "Small, and still warm.", to=(ann_seat.seat_id,)))

    ann, bob = visit(ann_seat.link, phone=True), visit(bob_seat.link)
    for page in (ann, bob):
        tab(page, "Journal")
        tap(page, "Case file")
    expect(bob.locator(".case-file b")).to_have_text(["Mabel Wey", "The boathouse"])
    ann.get_by_role("link", name="Mabel Wey").click()
    expect(story(ann).locator("[data-arrived]")).to_contain_text("Nobody has been here.")
    tap(bob.get_by_role("region", name="People met"), "Pin")
    tap(bob, "Board")
    tab(ann, "Journal")
    tap(ann, "Board")
    tap(ann, "Pin something")
    tap(dialog(ann), "Share and pin")
    submit(ann)
    expect(card(bob, "A wet glove")).to_be_visible()

    # Ann's finger is still on one card while Bob moves another and joins the two.
    box, touch = card(ann, "A wet glove").bounding_box(), ann.context.new_cdp_session(ann)
    for kind, down in (("touchStart", 0), ("touchMove", 30), ("touchMove", 150)):
        finger = {"x": box["x"] + 40, "y": box["y"] + 40 + down}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
    expect(bob.locator(".pinned.lifted")).to_contain_text("A wet glove")
    card(bob, "Mabel Wey").focus()
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        bob.keyboard.press(key)
    expect(dialog(bob).get_by_role("button", name="Join to…")).to_be_focused()
    bob.keyboard.press("Enter")
    expect(card(bob, "Mabel Wey")).to_be_focused()
    bob.keyboard.press("Tab")
    bob.keyboard.press("Enter")
    dialog(bob).get_by_label("What joins them").press_sequentially("dropped")
    bob.keyboard.press("Enter")
    expect(ann.locator(".thread-label")).to_have_text("dropped")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    tap(ann, "Add a question")
    dialog(ann).get_by_label("Question").fill("Who has the other one?")
    ann.reload()
    submit(ann)
    tab(ann, "Journal")
    tap(ann, "Board")
    card(ann, "Who has the other one?").tap()
    tap(dialog(ann), "Join to…")
    card(ann, "A wet glove").tap()
    submit(ann)
    expect(bob.locator(".thread-label")).to_have_count(2)
    for page in (ann, bob):
        assert [spot(page, "Mabel Wey"), spot(page, "A wet glove")] == [[12, 60], [196, 266]]


def test_the_keeper_keeps_a_notebook_and_house_rules_and_is_warned_of_a_lost_clue(server, visit):
    seat = server.found("seventh")
    player = seat.seat("Ann", plays="Ada Marsh")
    done(seat.post("module/shipped", under="internal"))
    keeper, ann = visit(seat.link), visit(player.link, phone=True)
    tap(keeper, "Begin: ", exact=False)
    tap(keeper.get_by_role("group", name="Miriam’s letter"), "Give to all")
    tap(keeper, "Listen", exact=False)
    tap(dialog(keeper), "Ada Marsh")
    server.dice += [95]
    answer(ann, "Roll")
    answer(ann, "Let it stand")
    keeper.get_by_text("No way is left to 1 clue").click()
    expect(keeper.locator(".lost-clues")).to_contain_text("The last train · Listen Failed by everyone.")
    tap(keeper.locator(".lost-clues"), "Give to all")
    expect(keeper.locator(".lost-clues")).to_be_empty()
    tap(keeper, "Progress", exact=False)
    expect(keeper.get_by_text("3 of 3 ways left")).to_have_count(4)

    tab(keeper, "Journal")
    tap(keeper, "Notebook")
    box = keeper.get_by_role("textbox", name="Notebook")
    box.press_sequentially("Debts\n[[ada")
    box.press("Enter")
    box.press_sequentially(" owes [[#the infirm")
    tap(keeper, "#The infirmary")
    expect(box).to_have_value("Debts\n[[Ada Marsh]] owes [[#The infirmary]]")
    expect(keeper.locator(".notebook")).to_contain_text("Saved.")
    tap(keeper, "Done")
    keeper.locator(".notebook").get_by_role("link", name="Ada Marsh").click()
    keeper.get_by_role("region", name="In your notebook").get_by_role("link", name="The infirmary").click()
    expect(keeper.get_by_role("heading", name="The infirmary")).to_be_in_viewport()

    tab(keeper, "Rules")
    tap(keeper, "Write them")
    keeper.keyboard.type("# Luck\nNo more than **ten** at once.")
    tab(ann, "Rules")
    expect(ann.locator(".house-rules p")).to_have_text("No more than ten at once.")
