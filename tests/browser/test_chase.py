from playwright.sync_api import expect

from tests.browser.page import answer, choose, dialog, story, submit, tap


def test_a_flight_from_a_fight_becomes_a_chase_and_then_a_fight_again(server, visit):
    seat = server.found("basic", luck_spending=False)
    player = seat.seat("Ann", plays="Ada Marsh")
    player.say(".st dex80 move8")
    seat.do({"type": "new-character", "name": "Cultist", "role": "npc"})
    seat.do({"type": "start-fight", "characters": [each["id"] for each in seat.characters]})
    player.do({"type": "take-turn", "act": "flee"})
    keeper, ann = visit(seat.link), visit(player.link, phone=True)

    server.dice += [30, 30]
    answer(keeper, "Give chase")
    expect(keeper.get_by_role("button", name="Waiting for speed rolls")).to_be_visible()
    answer(ann, "Roll")
    tap(keeper, "Change the track: Location 4")
    choose(keeper, "Hazard", "Regular")
    dialog(keeper).get_by_label("Name").fill("Wet slates")
    dialog(keeper).get_by_label("Skill").fill("DEX")
    submit(keeper)

    locations = ann.get_by_role("list", name="The track").get_by_role("listitem")
    expect(locations.nth(2)).to_contain_text("Ada Marsh")
    expect(ann.get_by_role("region", name="Ada Marsh’s turn")).to_contain_text("1 action · 80% to pass")
    server.dice += [20]
    tap(ann, "Rush through")
    expect(locations.nth(3)).to_contain_text("Ada Marsh")
    expect(story(keeper)).to_contain_text("Wet slates")

    tap(keeper, "More for the chase")
    tap(dialog(keeper), "Turn it into a fight")
    expect(ann.get_by_role("navigation").get_by_role("button", name="Fight")).to_be_visible()
    expect(locations).to_have_count(0)
