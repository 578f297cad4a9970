"""A Keeper who splits the party by dragging, and two players on phones."""

from playwright.sync_api import expect

from tests.browser.page import dialog, say, story, tab, tap


def drag(page, name, onto):
    party = page.get_by_role("region", name="Party")
    party.get_by_role("article", name=name).hover()
    page.mouse.down()
    party.get_by_role("heading", name="Investigators").hover()
    for _twice in range(2):  # The second move is the one that is taken for dragging over it.
        onto(party).hover()
    page.mouse.up()


def test_the_keeper_splits_the_party_turns_between_its_groups_and_reunites_it(server, visit):
    seat = server.found()
    players = seat.seat("Ann", plays="Ada Marsh"), seat.seat("Bob", plays="Sal Brandt")
    keeper, (ann, bob) = visit(seat.link), (visit(each.link, phone=True) for each in players)
    tap(keeper, "Open The Night Exchange")

    drag(keeper, "Ada Marsh", lambda party: party.get_by_text("Drop here to make a new group"))
    groups = keeper.get_by_role("group", name="Groups")
    expect(groups.get_by_role("button", pressed=True)).to_contain_text("Ada Marsh")
    tap(keeper.locator(".party-group header"), "Actions for Ada Marsh")
    tap(dialog(keeper), "Rename")
    dialog(keeper).get_by_label("Name").fill("Cellar")
    dialog(keeper).get_by_label("Name").press("Enter")
    expect(keeper.get_by_label("Message", exact=True)).to_have_attribute("placeholder", "Heard by: Cellar")
    say(keeper, "Something drips.")
    tab(ann, "Story")
    expect(story(ann)).to_contain_text("Something drips.")
    expect(ann.locator(".own-group")).to_have_text("Cellar Ada Marsh")

    tap(groups, "The rest", exact=False)
    expect(groups.get_by_role("button", name="Cellar")).to_contain_text("Waiting")
    say(keeper, "The clock strikes.")
    say(ann, "/ooc Help!")
    tab(bob, "Story")
    expect(story(bob)).to_contain_text("Help!")
    expect(story(keeper).locator(".elsewhere")).to_contain_text(["Cellar"])

    passage = keeper.locator(".kind-read-aloud").first
    tap(passage, "Only to…")
    tap(dialog(keeper), "Ada Marsh")
    expect(story(ann).locator(".narration.secret")).to_be_visible()
    tap(dialog(keeper), "Close")

    drag(keeper, "Ada Marsh", lambda party: party.get_by_role("region", name="The rest"))
    expect(groups).to_be_hidden()
    expect(story(bob)).to_contain_text("The party is together again.")
    expect(story(bob).locator(".narration")).to_have_text(["The rest The clock strikes."])
