import pytest
from playwright.sync_api import expect

from lanthorn.play.importing.feature import ImportCharacters, IncomingCharacter
from lanthorn.rules.sheet import Sheet, Weapon
from tests.browser.page import dialog, menu, tap
from tests.serving import done

STATUE = Sheet("Statue", hp=9, armour=50, attacks=9, weapons=(Weapon("Unarmed", "Fighting (Brawl)", "0"),))
"""It can neither hurt nor be hurt, so a fight with it leaves time to cancel."""


@pytest.fixture
def page(server, visit):
    keeper = server.found()
    keeper.seat("Ann", "Ada Marsh")
    keeper.seat("Bob", "Sal Brandt")
    done(keeper.post("module/shipped", under="internal"))
    keeper.do(ImportCharacters((IncomingCharacter(STATUE),), "npc"))
    return visit(keeper.link)


def test_the_keeper_cancels_one_fight_and_reads_the_results_of_another(page):
    menu(page, "Rehearse a fight")
    tap(dialog(page), "Rehearse")
    expect(dialog(page)).to_contain_text("There are no opponents")
    tap(page, "One more: Statue")
    tap(page, "One more: Statue")
    tap(dialog(page), "Rehearse")
    expect(page.get_by_role("progressbar")).to_be_visible()
    tap(dialog(page), "Cancel")
    expect(page.get_by_label("How many: Statue")).to_have_text("2")
    tap(page, "One fewer: Statue")
    tap(page, "One fewer: Statue")
    tap(page, "One more: The Other Party")
    tap(dialog(page), "Rehearse")
    expect(page.get_by_role("heading", name="The party wins")).to_be_focused()
    expect(dialog(page).get_by_role("region", name="Sal Brandt")).to_contain_text("Major wound")


def test_the_keeper_leaves_a_roll_out_and_sees_where_minds_break(page):
    menu(page, "Rehearse the Sanity rolls")
    dialog(page).get_by_role("checkbox", name="The infirmary").uncheck()
    tap(page, "New day before Sallow Ford", exact=False)
    tap(dialog(page), "Rehearse")
    places = page.get_by_role("region", name="Where somebody first breaks")
    expect(places).to_contain_text("Under the meeting house · 1D3/1D10")
    expect(places).not_to_contain_text("The infirmary")
    tap(page, "Change and try again")
    expect(dialog(page).get_by_role("checkbox", name="The infirmary")).not_to_be_checked()
