"""An evening of the Basic Rules from the host's link to the epilogues, against the real command, by tapping."""

from playwright.sync_api import expect

from tests.browser.page import answer, choose, dialog, menu, say, story, submit, tab, tap


def join(visit, link, name, investigator, **device):
    page = visit(link, **device)
    page.get_by_label("Your name").fill(name)
    tap(page, "Join the table")
    tap(page, f"Play {investigator}")
    expect(page.get_by_role("heading", name=investigator, level=2)).to_be_visible()
    menu(page, "Roll real dice")
    return page


def throw(page, faces):
    dialog(page).get_by_label("Real dice").fill(faces)
    submit(page)


def test_a_first_game_night(process, visit):
    keeper = visit(process.host_link)
    keeper.get_by_label("Name").fill("Thursday nights")
    keeper.get_by_label("Players may type in real dice").check()
    tap(keeper, "Make the table")
    tap(keeper, "Invite")
    expect(keeper.get_by_alt_text("QR code")).to_be_visible()
    invite = keeper.get_by_label("Link", exact=True).input_value()
    tap(keeper, "Close")
    ann = join(visit, invite, "Ann", "Ada Marsh", phone=True)
    bob = join(visit, invite, "Bob", "Sal Brandt")
    party = keeper.get_by_role("region", name="Party")
    expect(party.get_by_role("img", name="connected")).to_have_count(2)

    # The Keeper asks everyone to listen. Ann buys her success; Bob pushes, and fumbles.
    say(keeper, "Something shifts <b>under</b> the floor.")
    expect(story(bob)).to_contain_text("Something shifts <b>under</b> the floor.")
    tap(keeper, "Ask for a roll")
    tap(dialog(keeper), "Listen")
    submit(keeper)
    answer(ann, "Roll")
    throw(ann, "52")
    answer(bob, "Roll")
    throw(bob, "70")
    answer(ann, "Spend 7 Luck")
    expect(party.get_by_role("article", name="Ada Marsh")).to_contain_text("53")

    # The server dies with Bob's choice still open, and with a line of his on its way.
    process.kill()
    expect(bob.get_by_text("Reconnecting")).to_be_visible()
    say(bob, "Did the lights just go?")
    process.restart()
    expect(story(keeper).get_by_text("Did the lights just go?")).to_have_count(1)
    answer(bob, "Push the roll")
    throw(bob, "97")
    answer(keeper, "Record the punishment")
    dialog(keeper).get_by_label("What happens").fill("The boards give way.")
    submit(keeper)
    ann.reload()
    expect(story(ann)).to_contain_text("The boards give way.")

    # A whisper, a blind roll and a mistyped command are none of Bob's business.
    ann.get_by_label("Voice").select_option(label="Whisper to Keeper")
    say(ann, "I pocket the key")
    tab(ann, "Sheet")
    tap(ann, "Psychology", exact=False)
    choose(ann, "Keeper only (blind)")
    throw(ann, "83")
    expect(story(keeper)).to_contain_text("Psychology 55")
    expect(story(ann)).not_to_contain_text("83")
    say(keeper, "/wisper Ann run")
    expect(keeper.get_by_role("alert").filter(has_text="wisper")).to_be_visible()

    # An opposed roll against an NPC, taken back.
    menu(keeper, "New NPC")
    dialog(keeper).get_by_label("Name", exact=True).fill("The verger")
    choose(keeper, "The players know of them")
    submit(keeper)
    menu(bob, "Opposed roll")
    dialog(bob).get_by_label("Skill", exact=True).fill("STR")
    choose(bob, "The verger")
    throw(bob, "10 60")
    expect(story(ann)).to_contain_text("Sal Brandt beats The verger.")
    tap(keeper, "Undo")
    expect(story(bob).locator(".undone")).to_have_count(3)
    for secret in ("pocket the key", "Psychology", "wisper", "STR 50"):
        expect(story(bob)).not_to_contain_text(secret)

    tap(ann, "Pause")
    expect(bob.get_by_text("The scene is paused.")).to_be_visible()
    tap(keeper, "Go on")

    menu(keeper, "Propose to end the story")
    for player in (ann, bob):
        tap(player, "Agree")
    tap(keeper, "End the story")
    tap(ann, "Write Ada Marsh’s epilogue")
    dialog(ann).get_by_role("textbox").fill("She never prints it.")
    submit(ann)
    expect(story(bob)).to_contain_text("She never prints it.")
