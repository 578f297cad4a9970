from playwright.sync_api import expect

from tests.browser.page import answer, choose, dialog, menu, story, submit, tab, tap


def fighter(page, name):
    return page.locator(".fight").get_by_role("listitem", name=name, exact=True)


def test_a_gunfight_from_the_first_shot_to_first_aid(server, visit):
    seat = server.found("basic", luck_spending=False)
    player = seat.seat("Bob", plays="Sal Brandt")
    player.say(".st dex80 con60 handgun60 firstaid50")
    seat.do({"type": "new-character", "name": "Cultist", "role": "npc", "copies": 3})
    keeper, bob = visit(seat.link), visit(player.link, phone=True)

    tap(keeper, "Actions for Cultist 3")
    tap(dialog(keeper), "Add a weapon")
    dialog(keeper).get_by_label("Weapon").select_option(label=".32 revolver")
    submit(keeper)
    menu(keeper, "Start a fight")
    choose(keeper, "Cultist")
    submit(keeper)

    expect(bob.locator(".fight").get_by_role("status")).to_have_text("Your turn")
    bob.get_by_label("Point blank").check()
    expect(fighter(bob, "Cultist")).to_contain_text("1 bonus die: point blank +1")
    server.dice += [70, 5, 4]
    tap(fighter(bob, "Cultist"), "Attack")
    expect(fighter(bob, "Cultist")).to_contain_text("dead")
    expect(fighter(keeper, "Cultist 2")).to_contain_text("HP 10/10")
    expect(fighter(bob, "Cultist 2")).not_to_contain_text("HP")

    tap(keeper, "All 2 attack")
    expect(bob.locator(".prompt")).to_have_count(2)
    server.dice += [90, 90]
    answer(bob, "Dodge")
    expect(bob.locator(".prompt")).to_have_count(1)
    server.dice += [15, 15, 4]
    answer(bob, "Stay put")
    expect(keeper.get_by_role("heading", name="Round 2", exact=True)).to_be_visible()
    expect(story(keeper)).to_contain_text("into a melee −1")
    expect(story(keeper)).to_contain_text("Sal Brandt takes 4 damage")

    tap(keeper, "End the fight")
    expect(bob.locator(".fight")).to_have_count(0)
    tab(bob, "Sheet")
    revolver = bob.locator(".weapons").get_by_role("listitem", name=".38 revolver")
    expect(revolver).to_contain_text("5 of 6 loaded")
    tap(revolver, "Reload")
    expect(revolver).to_contain_text("6 of 6 loaded")
    tap(bob, "More…")
    tap(dialog(bob), "Give First Aid")
    choose(bob, "Sal Brandt")
    server.dice += [20]
    submit(bob)
    expect(story(keeper)).to_contain_text("Sal Brandt heals")
