"""An evening of the CoC Hack, by tapping, with the Keeper on a laptop and the player on a phone."""

from playwright.sync_api import expect

from tests.browser.page import answer, choose, dialog, story, submit, tab, tap


def give_stress(keeper, example):
    tap(keeper, "Give stress")
    choose(keeper, example)
    submit(keeper)


def mark_time(keeper, control, *choices):
    tap(keeper, "Time")
    tap(dialog(keeper), control, exact=False)
    choose(keeper, *choices)
    submit(keeper)


def test_from_the_first_stress_die_through_a_breaking_point_a_fight_and_relief_to_advancement(server, visit):
    seat = server.found("hack", harm="wounds", luck_spending=False)
    player = seat.seat("Ann", plays="Ada Marsh")
    seat.do({"type": "new-character", "name": "Cultist", "role": "npc"})
    keeper, ann = visit(seat.link), visit(player.link, phone=True)
    overview, sheet = keeper.get_by_role("article", name="Ada Marsh"), ann.locator(".sheet")
    pile = overview.locator(".pile").get_by_role("img")

    give_stress(keeper, "Finding a body")
    give_stress(keeper, "A grave wound")
    expect(pile).to_have_text(["d4", "d8"])
    expect(ann.get_by_role("button", name="Stress").get_by_role("img", name="d8")).to_be_visible()

    tap(keeper, "Sanity roll")
    choose(keeper, "Gunfire nearby")
    submit(keeper)
    expect(ann.locator(".prompts")).to_contain_text("Failing costs 3 to 14 Sanity")
    server.dice += [61, 1, 2, 3, 4]
    answer(ann, "Roll")
    expect(story(keeper)).to_contain_text("reaches a breaking point and loses 6 Sanity, leaving 44")
    expect(pile).to_have_count(0)
    expect(overview).to_contain_text("temporary insanity")
    mark_time(keeper, "Let time pass", "Days")
    expect(story(ann)).to_contain_text("temporary insanity is over")

    tap(keeper, "Start a fight")
    choose(keeper, "Cultist")
    submit(keeper)
    server.dice += [90]
    tap(ann.locator(".fight").get_by_role("listitem", name="Cultist"), "Attack")
    expect(keeper.locator(".fight").get_by_role("status")).to_contain_text("Cultist")
    tap(keeper.locator(".fight").get_by_role("listitem", name="Ada Marsh"), "Attack")
    server.dice += [90]
    answer(ann, "Toughness")
    expect(overview).to_contain_text("½ of 2 wounds")
    tap(keeper, "End the fight")
    expect(story(keeper)).to_contain_text("Ada Marsh can now be treated once")
    answer(keeper, "d6 stress")

    tab(ann, "Sheet")
    expect(sheet).to_contain_text("33% temporary insanity")
    server.dice += [42]
    tap(ann, "Seek relief")
    dialog(ann).get_by_label("How").fill("A long walk")
    submit(ann)
    expect(pile).to_have_text(["d4"])

    server.dice += [90, 20]
    tap(sheet, "Stealth", exact=False)
    submit(ann)
    answer(ann, "Roll again for d2 stress")
    expect(sheet).to_contain_text("Stealth ✓✗45")
    expect(pile).to_have_text(["d2", "d4"])
    mark_time(keeper, "End the session")
    server.dice += [3]
    answer(ann, "Roll to advance")
    expect(sheet).to_contain_text("Stealth 48")
