"""A page that stays open through a stuck link, a long evening, a fault of its own and an upgrade."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from lanthorn.play.characters.details import SetPortrait
from lanthorn.server.routes import page as page_files
from tests.browser.page import say, story, tap
from tests.serving import done, png


class PoorLink:
    """Stands between a page and its socket. While it is stuck it stays open, and carries nothing."""

    def __init__(self, page):
        self.stuck, self.opened, self.beats = False, 0, 0
        page.route_web_socket("**/socket", self._open)

    def _open(self, page):
        self.page, server = page, page.connect_to_server()
        self.opened += 1
        page.on_message(lambda message: self.stuck or server.send(message))
        server.on_message(lambda message: self._pass_down(page, message))

    def _pass_down(self, page, message):
        """To the socket that it was sent on. Half of a compressed frame on a newer one could not be unpacked."""
        if not self.stuck:
            self.beats += message == '{"type":"heartbeat"}'
            page.send(message)


def test_a_stuck_link_is_noticed_and_a_picture_that_failed_comes_after_all(server, visit):
    keeper = server.found()
    seat = keeper.seat("Ann", plays="Ada Marsh")
    seat.do(SetPortrait(done(seat.post("pictures", under="internal", content=png()))["picture"]))
    ann = visit("about:blank", phone=True)
    link, reconnecting = PoorLink(ann), ann.get_by_text("Reconnecting…")
    ann.clock.install()
    ann.route("**/pictures/*", lambda route: route.abort(), times=1)
    ann.goto(seat.link)
    expect(ann.locator(".portrait img").first).to_be_attached()

    for number in range(2):
        ann.clock.fast_forward(10_000)
        keeper.say(f"Quiet {number}.")
        expect(story(ann)).to_contain_text(f"Quiet {number}.")
    assert link.opened == 1 and link.beats

    link.stuck = True
    keeper.say("Missed.")
    ann.clock.fast_forward(10_000)
    ann.clock.fast_forward(8_000)
    expect(reconnecting).to_be_visible()
    ann.clock.run_for(31_000)
    expect(ann.get_by_text("whether the table has a new link")).to_be_visible()
    link.stuck = False
    ann.clock.fast_forward(32_000)
    expect(story(ann)).to_contain_text("Missed.")
    expect(reconnecting).to_be_hidden()


def update(*lines, **more):
    return json.dumps(
        {"type": "update", "log": [{"id": text, "at": 0, "line": {"text": text} | more} for text in lines]}
    )


def test_a_story_left_scrolled_back_stays_put_and_stops_growing(server, visit):
    keeper = server.found()
    for number in range(70):
        keeper.say(f"Line {number}.")
    page = visit("about:blank")
    link, lines = PoorLink(page), story(page).locator(".entry")
    page.goto(keeper.link)
    story(page).get_by_text("Line 69.").wait_for()
    story(page).evaluate("pane => pane.scrollTo(0, 0)")
    reading = story(page).get_by_text("Line 10.")
    place = reading.bounding_box()["y"]

    for hundred in range(9):
        link.page.send(update(*(f"News {hundred}-{number}" for number in range(100))))
    expect(story(page)).to_contain_text("Read on")
    tap(page, "Read earlier")
    expect(lines.first).to_contain_text("Line 0.")
    assert lines.count() == 600 and reading.bounding_box()["y"] == pytest.approx(place, abs=1)

    tap(page, "To the latest ↓")
    expect(story(page).get_by_text("News 8-99")).to_be_in_viewport()
    assert lines.count() == 200


@pytest.fixture
def upgrade(tmp_path, monkeypatch):
    """Gives the server a page that differs from the one that browsers have."""

    def forget():
        page_files.release.cache_clear()
        page_files._load.cache_clear()

    def install():
        monkeypatch.setattr(page_files, "_PAGE", shutil.copytree(page_files._PAGE, tmp_path / "page"))
        with (tmp_path / "page" / "main.css").open("a") as styles:
            styles.write("body { --release: next }")
        forget()

    yield install
    forget()


def test_a_part_that_throws_leaves_the_rest_and_an_upgrade_reloads_the_page(server, visit, upgrade):
    keeper, page = server.found(), visit("about:blank")
    link = PoorLink(page)
    page.add_init_script("addEventListener('error', (event) => event.preventDefault())")  # These faults are meant.
    page.route("**/ModulePane-*.js", lambda route: route.abort())
    page.goto(keeper.link)
    expect(page.locator(".pane-module")).to_contain_text("This part could not be shown.")
    link.page.send(update("Ill-formed", cards=[{}]))
    expect(story(page)).to_contain_text("This part could not be shown.")
    say(page, "שלום\u202e, world")
    line = story(page).locator(".entry p").last
    expect(line).to_have_text("שלום, world")
    assert line.evaluate("line => getComputedStyle(line).direction") == "rtl"

    page.unroute("**/ModulePane-*.js")
    page.get_by_label("Message", exact=True).fill("Half a thou")
    server.stop()
    upgrade()
    server.start()
    expect(page.locator("body")).to_have_css("--release", "next")
    expect(story(page)).to_contain_text("world")
    expect(page.get_by_label("Message", exact=True)).to_have_value("Half a thou")
    expect(page.get_by_text("This part could not be shown.")).to_have_count(0)
