"""What keeps the story in front: few things round it, and little to fetch before it shows."""

from playwright.sync_api import expect

from lanthorn.play.splitting.commands import SplitParty
from tests.browser.page import story
from tests.table import EVERY_TABLE

FETCHED = """() => performance.getEntries().reduce((sum, { encodedBodySize = 0 }) => sum + encodedBodySize, 0)"""


def test_the_keepers_bar_is_short_and_six_investigators_fit_beside_it_in_three_groups(server, visit):
    page = visit("about:blank")
    for preset, harm in EVERY_TABLE:
        keeper = server.found(preset, harm=harm)
        for _each in range(6):
            keeper.do({"type": "random-character"})
        party = [each["id"] for each in keeper.characters]
        if preset == "hack":
            keeper.do({"type": "give-stress", "die": 6})
        for pair in (party[:2], party[2:4]):
            keeper.do(SplitParty(tuple(pair)))
        page.goto(keeper.link)
        expect(page.locator(".party-group")).to_have_count(3)
        expect(page.locator(".member").last).to_be_in_viewport(ratio=1)
        # As many as in release 0.1.0.
        expect(page.locator(".bar button")).to_have_count(9 if preset == "hack" else 8)


def test_a_player_fetches_under_100_kb_and_has_six_tabs_at_most(server, visit):
    keeper = server.found()
    seat = keeper.seat("Ann", plays="Ada Marsh")
    keeper.say("The lamp gutters.")
    ann, requests = visit("about:blank", phone=True), []
    ann.on("request", lambda request: "/page/" in request.url and requests.append(request))
    ann.goto(seat.link)
    expect(story(ann)).to_contain_text("The lamp gutters.")
    for request in requests:  # It grows, if one file asks for another.
        request.response().finished()
    assert 50_000 < ann.evaluate(FETCHED) < 100_000  # In English. Any other language adds its catalogue.

    keeper.do({"type": "make-scene", "title": "The pier"})
    keeper.do({"type": "define-spell", "name": "Wither", "mp": "3"})
    keeper.do({"type": "set-date", "date": "1925-01-15"})
    keeper.do({"type": "new-character", "name": "Cultist", "role": "npc", "shown": True})
    keeper.do({"type": "start-chase", "pursuers": [keeper.characters[-1]["id"]], "keep_all": True})
    keeper.do({"type": "roll-for-all", "prompts": list(keeper.view["prompts"])})
    # As many as in release 0.1.0, with a fight in place of the chase.
    tabs = ann.get_by_role("navigation").get_by_role("button")
    expect(tabs).to_have_text(["Story", "Sheet", "Chase", "Scene", "Journal", "Rules"])
