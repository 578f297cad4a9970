"""Nothing typed is lost: to a reload, a stray tap, rotation, a cut link or somebody else's typing."""

import re
from itertools import zip_longest

import pytest
from playwright.sync_api import expect

from lanthorn.play.characters.roster import TakeReadyMade
from lanthorn.play.journal.giving import MakeHandout
from tests.browser.page import dialog, menu, say, story, submit, tab, tap
from tests.notes import writing


class CuttableLink:
    """The page's socket, by way of a line that can be cut."""

    def __init__(self, page):
        self.is_cut, self._page, self._sockets = False, page, []
        page.route_web_socket("**/socket", self._connect)
        page.reload()

    def _connect(self, socket):
        if self.is_cut:
            socket.close()
        else:
            socket.connect_to_server()
            self._sockets.append(socket)

    def cut(self):
        self.is_cut = True
        while self._sockets:
            self._sockets.pop().close()
        expect(self._page.get_by_text("Reconnecting…")).to_be_visible()

    def mend(self):
        self.is_cut = False
        self._page.evaluate("dispatchEvent(new Event('online'))")


@pytest.fixture
def seats(server):
    keeper = server.found()
    return keeper, keeper.seat("Ann", plays="Ada Marsh")


def waiting(where):
    return where.get_by_role("list", name="Waiting to be sent").get_by_role("listitem")


def test_drafts_outlast_a_stray_tap_rotation_and_a_reload(seats, visit):
    keeper = visit(seats[0].link)
    line, voice = keeper.get_by_label("Message", exact=True), keeper.get_by_label("Voice")
    voice.select_option(label="Whisper to Ann")
    line.fill("The sexton is ly")
    keeper.set_viewport_size({"width": 768, "height": 1024})
    menu(keeper, "New handout or clue")
    dialog(keeper).get_by_label("Title").fill("The letter")
    dialog(keeper).get_by_label("Ann").check()
    keeper.mouse.click(2, 2)
    expect(dialog(keeper)).to_be_hidden()

    keeper.reload()
    expect(line).to_have_value("The sexton is ly")
    expect(voice.locator(":checked")).to_have_text("Whisper to Ann")
    menu(keeper, "New handout or clue")
    expect(dialog(keeper).get_by_label("Title")).to_have_value("The letter")
    expect(dialog(keeper).get_by_label("Ann")).to_be_checked()
    dialog(keeper).get_by_label("What it says").fill("Come on Friday.")
    keeper.reload()
    expect(dialog(keeper).get_by_label("What it says")).to_have_value("Come on Friday.")
    dialog(keeper).get_by_label("Ann").uncheck()
    expect(dialog(keeper).get_by_label("Nobody yet")).to_be_checked()
    submit(keeper)
    menu(keeper, "New handout or clue")
    expect(dialog(keeper).get_by_label("Title")).to_have_value("")
    tap(keeper, "Close")

    tab(keeper, "Party")
    tap(keeper, "Ada Marsh", exact=False)
    tap(keeper.locator(".sheet"), "Edit")
    keeper.wait_for_function("() => dispatchEvent(new Event('beforeprint')) && document.querySelector('.printed')")
    keeper.get_by_role("textbox", name="Gear").fill("A lamp\n" + "rope " * 102)
    keeper.reload()
    expect(story(keeper)).to_contain_text("changes Ada Marsh’s gear")
    (sheet,) = seats[1].view["sheets"].values()
    assert [len(line.split()) for line in sheet["gear"]] == [2, 100, 2]


def test_what_is_done_with_no_link_is_shown_can_be_cancelled_and_outlasts_a_reload(seats, visit):
    ann = visit(seats[1].link, phone=True)
    link = CuttableLink(ann)
    tab(ann, "Story")
    link.cut()
    say(ann, "I open the door.")
    say(ann, "I regret this.")
    tap(waiting(ann).last, "Cancel")
    expect(ann.get_by_label("Message", exact=True)).to_have_value("I regret this.")
    tab(ann, "Sheet")
    for _ in range(3):
        tap(ann.locator(".sheet"), "STR", exact=False)
        dialog(ann).locator("button[type=submit]").click()
        expect(waiting(dialog(ann))).to_have_count(2)
        tap(ann, "Close")

    ann.reload()
    expect(waiting(ann)).to_contain_text(["I open the door.", "STR"])
    link.mend()
    expect(story(ann)).to_contain_text("STR")
    expect(waiting(ann)).to_have_count(0)
    expect(story(ann).locator(".roll-card")).to_have_count(1)
    expect(story(ann)).to_contain_text("I open the door.")
    expect(story(ann)).not_to_contain_text("regret")


def test_two_people_type_at_the_end_of_the_party_notes_key_by_key(seats, visit):
    seats[0].do(writing("Leads:"))
    seats[0].do(MakeHandout(title="A wet footprint", text="On the stair."))
    pads = []
    for page in visit(seats[0].link), visit(seats[1].link, phone=True):
        tab(page, "Journal")
        tap(page, "Party notes")
        expect(page.locator(".journal").get_by_text("A wet footprint")).to_be_hidden()
        pads.append(page.get_by_role("textbox", name="Party notes"))
        expect(pads[-1]).to_have_value("Leads:")
        pads[-1].press("Control+End")
    pads[0].page.keyboard.type("\n- ask Str")
    expect(pads[1]).to_have_value("Leads:\n- ask Str")
    for keys in zip_longest("oud about the well 🕯", "\n- buy rope, 灯油 and chalk", fillvalue=""):
        for pad, key in zip(pads, keys, strict=True):
            pad.page.keyboard.type(key, delay=20)
    for pad in pads:
        expect(pad).to_have_value("Leads:\n- ask Stroud about the well 🕯\n- buy rope, 灯油 and chalk")


def test_private_notes_join_a_laptop_and_a_phone_with_no_link_and_outlast_an_undone_pick(server, visit):
    keeper = server.found()
    bob = keeper.seat("Bob")
    pick = TakeReadyMade(bob.view["candidates"]["table"]["candidates"][0]["name"])
    bob.do(pick)
    laptop, phone = visit(bob.link), visit(bob.link, phone=True)
    link = CuttableLink(phone)
    on_laptop, on_phone = (page.get_by_role("textbox", name="Private notes") for page in (laptop, phone))
    on_laptop.fill("Stroud")
    tab(phone, "Sheet")
    expect(on_phone).to_have_value("Stroud")
    assert not phone.evaluate("performance.getEntriesByType('resource').some(({name}) => /SharedText/.test(name))")
    on_phone.press("Control+End")
    phone.keyboard.type(" lies.")
    expect(on_laptop).to_have_value("Stroud lies.")

    link.cut()
    on_laptop.press("Control+Home")
    laptop.keyboard.type("A paragraph from the laptop.\n")
    phone.keyboard.type(" Why?")
    phone.reload()
    expect(waiting(phone)).to_contain_text(["Private notes"])
    link.mend()
    expect(on_laptop).to_have_value("A paragraph from the laptop.\nStroud lies. Why?")

    keeper.say("/undo")
    expect(on_laptop).to_be_hidden()
    bob.do(pick)
    on_laptop.press("Control+End")
    laptop.keyboard.type(" Ask.")
    tab(phone, "Sheet")
    expect(on_phone).to_have_value(re.compile(r"Stroud lies\. Why\? Ask\.$"))
