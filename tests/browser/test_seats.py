"""Keeping a seat, losing one, and getting it back."""

from playwright.sync_api import expect

from lanthorn.play.characters.details import SetCondition
from lanthorn.play.characters.handing import AssignCharacter
from lanthorn.play.characters.roster import NewCharacter
from lanthorn.play.journal.giving import MakeHandout
from tests.browser.page import dialog, say, story, submit, tap
from tests.serving import done, png


def seated_as(page, investigator):
    expect(page.get_by_role("option", name=f"As {investigator}", include_hidden=True)).to_be_attached()


def test_a_lost_phone_is_shut_out_and_no_link_takes_a_good_seat_away_unasked(server, visit):
    keeper = server.found()
    laptop, lost = visit(keeper.link), visit(keeper.invite_link, phone=True)
    lost.get_by_label("Your name").fill("Ann")
    tap(lost, "Join the table")
    tap(lost, "Play Ada Marsh")
    old_link = lost.url
    assert "#me=" in old_link and "#" not in laptop.url

    tap(laptop, "Invite")
    tap(laptop, "Move Ann to a new device")
    expect(dialog(laptop).get_by_label("Renew the invite too")).to_be_checked()
    seated_as(lost, "Ada Marsh")
    tap(laptop, "Shut out and make a link")
    expect(laptop.get_by_text("Give this to Ann alone")).to_be_visible()
    link = laptop.get_by_label("Link", exact=True).input_value()
    expect(lost.get_by_text("moved to another device")).to_be_visible()
    expect(lost.get_by_label("Your name")).to_be_hidden()
    lost.goto(keeper.invite_link)
    expect(lost.get_by_text("has been renewed")).to_be_visible()

    new = visit(link, phone=True)
    seated_as(new, "Ada Marsh")
    new.goto(old_link)
    expect(new.get_by_text("That link no longer works. You are here as Ann")).to_be_visible()
    seated_as(new, "Ada Marsh")

    laptop.goto(link)
    tap(laptop, "Be Ann in this tab only")
    seated_as(laptop, "Ada Marsh")
    laptop.goto(link.partition("#")[0])
    tap(laptop, "Invite")
    tap(laptop, "Remove Ann")
    submit(laptop)
    expect(new.get_by_text("removed this seat")).to_be_visible()


def test_a_seat_is_found_again_by_knocking_by_the_cookie_and_by_the_personal_link(server, visit):
    keeper = server.found()
    keeper.seat("Ann", plays="Ada Marsh")
    keeper.say("/w Ann The key is under the mat.")
    laptop, phone = visit(keeper.link), visit(keeper.invite_link, phone=True)
    tap(phone, "Ann")
    expect(phone.get_by_text("Your number is")).to_be_visible()
    phone.reload()
    number = phone.get_by_text("Your number is").inner_text()[-4:-1]
    expect(laptop.get_by_text(f"shows the number {number}")).to_be_visible()
    with phone.expect_response(lambda response: response.url.endswith("/cookie")):
        tap(laptop, "Admit Ann")
    expect(story(phone)).to_contain_text("under the mat")

    personal = phone.url
    phone.evaluate("localStorage.clear()")
    phone.goto(personal.partition("#")[0])
    seated_as(phone, "Ada Marsh")

    elsewhere = visit(personal)
    tap(elsewhere, "Continue as Ann")
    expect(story(elsewhere)).to_contain_text("under the mat")


def test_a_player_has_each_of_their_sheets_and_keeps_nothing_that_is_taken_back(server, visit):
    keeper = server.found()
    seat, bob = keeper.seat("Ann", plays="Ada Marsh"), keeper.seat("Bob")
    keeper.do(NewCharacter("Sailor", "npc"))
    ada, sailor = (each["id"] for each in keeper.characters)
    keeper.do(AssignCharacter(sailor, seat.seat_id))
    keeper.do(
        MakeHandout("Photograph", picture=done(keeper.post("pictures", under="internal", content=png()))["picture"])
    )
    ann = visit(seat.link)
    tap(ann, "Look closely at Photograph")
    expect(dialog(ann)).to_be_visible()
    keeper.say("/undo")
    expect(dialog(ann)).to_be_hidden()

    tap(ann, "Sailor")
    expect(ann.get_by_label("Voice")).to_have_value(sailor)
    keeper.do(SetCondition("dead", character=ada))
    tap(ann, "Ada Marsh (lost)")
    expect(ann.get_by_role("heading", name="Ada Marsh")).to_be_visible()
    expect(ann.get_by_label("Private notes", exact=True)).to_be_editable()

    ann.get_by_label("Voice").select_option(label="Whisper to Bob")
    say(ann, "/w keeper I will betray Bob")
    expect(story(ann)).to_contain_text("Ann to Keeper")
    assert "betray" not in str(bob.log)
