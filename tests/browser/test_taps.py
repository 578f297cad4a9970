"""Tapping twice, acting for everybody at once, and undoing from the story."""

from playwright.sync_api import expect

from tests.browser.page import dialog, story, submit, tap


def double_click(page, button, first_shows):
    """The second click comes when the table has answered the first, wherever that has left things."""
    button.click(trial=True)
    box = button.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    page.mouse.click(*spot)
    expect(story(page)).to_contain_text(first_shows)
    page.clock.run_for(200)
    page.mouse.click(*spot)
    page.clock.resume()


def test_one_tap_is_one_action_and_any_line_can_be_undone(server, visit):
    seat = server.found("hack", harm="hit-points")
    ann, _bob = seat.seat("Ann", plays="Ada Marsh"), seat.seat("Bob", plays="Sal Brandt")
    seat.do({"type": "start-fight"})
    keeper = visit("about:blank")
    keeper.clock.install()
    keeper.goto(seat.link)

    double_click(keeper, keeper.get_by_role("button", name="End the turn"), "turn is over")
    double_click(keeper, keeper.get_by_role("button", name="Next round"), "Round 2.")
    double_click(keeper, keeper.get_by_role("button", name="Undo", exact=True), "Undone: Round 2.")
    keeper.clock.pause_at(keeper.evaluate("Date.now()") / 1000 + 1)
    keeper.get_by_role("button", name="Next round").press("Enter")
    expect(keeper.locator("#undone")).to_have_text("Round 2.")
    keeper.keyboard.press("Enter")
    keeper.clock.resume()
    tap(keeper, "End the fight")
    expect(story(keeper)).to_contain_text("The fight is over.")
    assert len(seat.log[seat.log.index("A fight begins.") + 1 :]) == 5

    seat.say("/damage 1 @Ada")
    seat.do({"type": "ask-sanity", "loss": "0/1"})
    keeper.get_by_text("Waiting for Ann, Bob").first.click()
    server.dice += [2, 3]
    tap(keeper, "Roll for all")
    expect(keeper.locator("#undone")).to_have_text("Rolling for Ada Marsh and Sal Brandt")
    ann.say(".st hp-2")

    blow = story(keeper).locator(".entry", has_text="takes 1 damage").first
    tap(blow, "Undo this action…")
    expect(dialog(keeper).get_by_role("listitem")).to_contain_text(["takes 2 damage"])
    submit(keeper)
    expect(blow).to_contain_text("Undone")
    expect(keeper.locator("#undone")).to_have_text("Rolling for Ada Marsh and Sal Brandt")
