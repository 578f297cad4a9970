"""The buttons in a module's text, from the Keeper's tap to the player's phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.page import dialog, story, submit, tap
from tests.browser.test_module import call_for, choose_file, pane

TEXT = """# The Spring

Crossing the yard is a Hard Stealth roll with a penalty die. The bramble does 1D3 damage.

The water heals 1D3 hit points, and whoever drinks regains 1D6 Sanity and gains 2 points of Cthulhu Mythos.

Taking the cup from a friend is an opposed DEX roll. @coc7.check[name:Law]{Whose cup is it?}
"""


@pytest.mark.parametrize(
    ("rules", "settings", "healed"),
    [
        ("seventh", {}, "Ada Marsh heals"),
        ("hack", {"harm": "wounds"}, "now has no harm"),
    ],
)
def test_the_keeper_gives_and_asks_from_the_text(server, visit, rules, settings, healed):
    table = server.found(rules, **settings)
    ann = visit(table.seat("Ann", plays="Ada Marsh").link, phone=True)
    table.seat("Bob", plays="Sal Brandt")
    keeper = visit(table.link)
    choose_file(keeper, "Choose files or a zip", "spring.md", TEXT.encode())

    server.dice += [2, 2, 1]
    call_for(keeper, "1D3 damage", "Ada Marsh")
    call_for(keeper, "1D3 hit points", "Ada Marsh")
    expect(story(ann)).to_contain_text(healed)
    call_for(keeper, "1D6 Sanity", "Ada Marsh")
    expect(story(ann)).to_contain_text("Ada Marsh regains 1 Sanity")
    call_for(keeper, "2 points of Cthulhu Mythos", "Ada Marsh")
    expect(story(ann)).to_contain_text("Cthulhu Mythos 0 → 2")

    call_for(keeper, "Hard Stealth roll", "Ada Marsh")
    expect(ann.locator(".prompts")).to_contain_text("penalty die")
    tap(pane(keeper), "DEX roll", exact=False)
    tap(dialog(keeper), "Opposed roll")
    dialog(keeper).get_by_role("group", name="Who", exact=True).get_by_label("Ada Marsh").check()
    dialog(keeper).get_by_role("group", name="Against").get_by_label("Sal Brandt").check()
    submit(keeper)
    expect(ann.locator(".prompts")).to_contain_text("against Sal Brandt")
    expect(pane(keeper)).not_to_contain_text("coc7")
