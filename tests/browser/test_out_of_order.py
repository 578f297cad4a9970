from playwright.sync_api import expect

from tests.browser.page import answer, choose, dialog, menu, story, submit, tab, tap


def test_a_roll_for_life_is_waited_for_and_a_bout_hands_the_turn_to_the_keeper(server, visit):
    seat = server.found("basic")
    dying, healer = seat.seat("Ann", plays="Ada Marsh"), seat.seat("Bob", plays="Sal Brandt")
    dying.say(".st con50 siz50 luck50 hp10")
    healer.say(".st firstaid50 dex90")
    seat.do({"type": "new-character", "name": "Cultist", "role": "npc"})
    seat.say("/damage 10 @Ada")
    for _round in range(2):
        seat.do({"type": "next-round"})
    keeper, ann, bob = visit(seat.link), visit(dying.link, phone=True), visit(healer.link, phone=True)

    server.dice += [60]
    answer(ann, "Roll")
    tab(bob, "Sheet")
    tap(bob, "More…")
    tap(dialog(bob), "Give First Aid")
    choose(bob, "Ada Marsh")
    expect(dialog(bob)).to_contain_text("50% to pass")
    dialog(bob).locator("button[type=submit]").click()
    expect(dialog(bob)).to_contain_text("Ada Marsh has a roll to settle first.")
    answer(ann, "Spend 10 Luck")
    expect(story(keeper)).to_contain_text("spends 10 Luck")
    server.dice += [20]
    submit(bob)
    expect(story(keeper)).to_contain_text("Ada Marsh is stabilised")

    menu(keeper, "Start a fight")
    choose(keeper, "Cultist")
    submit(keeper)
    status = bob.locator(".fight").get_by_role("status")
    expect(status).to_have_text("Your turn")
    server.dice += [1, 5]
    seat.say(".ti @Sal")
    expect(status).to_have_text("The Keeper plays Sal Brandt’s turn")
    expect(bob.get_by_role("button", name="Attack")).to_have_count(0)
    expect(keeper.get_by_role("region", name="Sal Brandt’s turn")).to_be_visible()
