"""The Keeper edits a session's recap, and a player finds their own on returning."""

from playwright.sync_api import expect

from lanthorn.play.journal.giving import MakeHandout
from lanthorn.play.scenes.commands import MakeScene
from tests.browser.page import dialog, menu, story, submit, tap


def test_a_recap_is_drafted_edited_and_read_a_fortnight_later(server, visit):
    seat = server.found("seventh")
    player = seat.seat("Ann", plays="Ada Marsh")
    seat.seat("Bob", plays="Sal Brandt")
    seat.do(MakeScene("The pier", text="Fog rolls in."))
    seat.say('/as "Mabel Wey" Go home.')
    seat.do(MakeHandout("A wet key", "clue", "Brass.", to=(player.seat_id,)))
    seat.say("/w Ann Sal has been here before.")
    seat.say("/damage 2 @Ada")
    keeper, ann = visit(seat.link), visit("about:blank", phone=True)
    ann.clock.set_fixed_time(server.now)
    ann.goto(player.link)
    expect(story(ann)).to_contain_text("Go home.")

    menu(keeper, "End the session")
    submit(keeper)
    drafted = keeper.get_by_role("region", name="The recap of session 1")
    expect(drafted).to_contain_text("Whom they met: Mabel Wey.")
    expect(story(ann)).to_contain_text("Session 1 ends.")
    previously = ann.get_by_role("region", name="Previously, in session 1")
    expect(previously).to_have_count(0)

    tap(drafted, "Edit the recap")
    box = dialog(keeper).get_by_label("For everyone")
    box.fill(written := box.input_value() + "\nThe tide was wrong.")
    keeper.reload()
    expect(box).to_have_value(written)
    dialog(keeper).get_by_label("For Bob alone").fill("You kept the knife.")
    submit(keeper)
    expect(drafted).to_contain_text("You kept the knife.")

    ann.reload()
    expect(previously).to_contain_text("The tide was wrong.")
    expect(previously.get_by_role("region", name="What not everyone knows")).to_contain_text("A wet key")
    expect(previously).not_to_contain_text("knife")
    tap(previously, "Put it away")
    menu(ann, "Previously")
    expect(dialog(ann)).to_contain_text("The tide was wrong.")
    expect(previously).to_have_count(0)

    ann.clock.set_fixed_time(server.now + 14 * 24 * 3600)
    ann.reload()
    tap(previously, "Put it away")
    with ann.expect_response(lambda answer: "read-recap" in (answer.request.post_data or "")):
        ann.reload()
    expect(story(ann)).to_contain_text("Session 1 ends.")
    expect(previously).to_have_count(0)

    expect(drafted).to_be_visible()
    seat.do(MakeScene("The ferry", text="It sails."))
    expect(drafted).to_have_count(0)
