"""A mask and second versions, by tapping, with the Keeper on a laptop and two players on phones."""

from playwright.sync_api import expect

from tests.browser.page import answer, choose, dialog, menu, say, story, submit, tap
from tests.server.test_modules import upload

WELL = """# The well

> [!scene] The yard
> The bucket is full of water.

> [!second-version]
> The bucket is full of teeth.

## Ghoul

> [!known-as] The thing in the well

STR 80 CON 65 SIZ 65 DEX 65 INT 65 POW 65 HP 13
Fighting 40% (20/8), damage 1D6
"""


def fill(page, label, text):
    dialog(page).get_by_label(label).first.fill(text)


def test_a_mask_a_voice_and_second_versions(server, visit):
    host = server.found()
    seats = host.seat("Ann", plays="Ada Marsh"), host.seat("Bob", plays="Sal Brandt")
    upload(host, {"well.md": WELL.encode()})
    host.do({"type": "set-condition", "condition": "indefinite insanity", "character": host.characters[0]["id"]})
    keeper, (ann, bob) = visit(host.link), (visit(each.link, phone=True) for each in seats)
    party = keeper.get_by_role("region", name="Party")

    card = keeper.get_by_role("group", name="The yard")
    expect(card).to_contain_text("Second version, for whoever is insane")
    tap(card, "Show the scene")
    expect(story(ann)).to_contain_text("full of teeth")
    expect(story(bob)).to_contain_text("full of water")
    expect(story(keeper)).to_contain_text("Ada Marsh believes this.")

    tap(keeper, "Bring to the table")
    submit(keeper)
    say(keeper, "/as Ghoul Come down.")
    say(keeper, '/as "Mabel Wey" Do not listen to it.')
    expect(story(ann)).to_contain_text("The thing in the well Come down.")
    expect(party).to_contain_text("In truth: Ghoul")
    tap(party, "Give a sheet")
    dialog(keeper).get_by_label("Occupation").select_option(label="Shopkeeper")
    submit(keeper)
    expect(story(keeper)).to_contain_text("Mabel Wey: Shopkeeper.")

    menu(keeper, "New handout")
    fill(keeper, "Title", "A bill")
    fill(keeper, "What it says", "Two shillings.")
    choose(keeper, "Some get a second version")
    fill(keeper, "What they get instead", "Two souls.")
    dialog(keeper).get_by_label("Sal Brandt", exact=True).check()
    keeper.reload()
    submit(keeper)
    expect(story(bob)).to_contain_text("Two souls.")
    expect(story(ann)).to_contain_text("Two shillings.")
    tap(story(keeper).get_by_label("Second version").last, "Ask for a reality check")
    server.dice += [10]
    answer(bob, "Roll")
    expect(story(bob)).to_contain_text("Two shillings.")

    menu(keeper, "Narrate in two versions")
    fill(keeper, "What is so", "Somebody knocks.")
    fill(keeper, "What they get instead", "You are knocking.")
    submit(keeper)
    expect(story(ann)).to_contain_text("You are knocking.")

    assert "Ghoul" not in ann.content()
    tap(party, "The thing in the well", exact=False)
    tap(keeper, "Reveal who it is")
    submit(keeper)
    expect(story(ann)).to_contain_text("The thing in the well turns out to be Ghoul.")
    assert "Somebody knocks" not in ann.content() and "teeth" not in bob.content()
