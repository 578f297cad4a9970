"""axe finds no serious fault on any main screen, in either theme."""

import os
import subprocess

import pytest
from deno import find_deno_bin
from playwright.sync_api import expect

from tests.browser.page import dialog, menu, story, tap

AXE = "npm:axe-core@4.14.1"
SCAN = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}"""


@pytest.fixture(scope="session")
def axe():
    script = f"import axe from '{AXE}'; console.log(axe.source)"
    command = [find_deno_bin(), "eval", "--no-config", "--quiet", script]
    environment = os.environ | {"DENO_NO_UPDATE_CHECK": "1"}
    return subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True, env=environment).stdout


@pytest.fixture
def scan(axe):
    """Looks at a page as it stands, in both themes. The test fails at its end with all that was found."""
    faults = {}

    def look(page, name):
        if not page.evaluate("'axe' in window"):
            page.evaluate(axe)
        for theme in ("dark", "light"):
            page.emulate_media(color_scheme=theme)
            if found := page.evaluate(SCAN):
                faults[f"{name}, {theme}"] = found

    yield look
    assert faults == {}


def scan_tabs(scan, page, who):
    for button in page.get_by_role("navigation", name="Sections").get_by_role("button").all():
        button.click()
        scan(page, f"{who}: {button.inner_text()}")


def test_the_way_in(server, visit, scan):
    keeper = server.found()
    host, guest = visit(server.host_link), visit(keeper.invite_link, phone=True)
    expect(host.get_by_text("Your tables")).to_be_visible()
    scan(host, "the host's page")
    guest.get_by_label("Your name").fill("Ann")
    scan(guest, "joining")
    tap(guest, "Join the table")
    expect(guest.get_by_text("Who will you be?")).to_be_visible()
    scan(guest, "choosing an investigator")


def test_a_table_in_play(server, visit, scan):
    keeper = server.found("hack")
    seat = keeper.seat("Ann", plays="Ada Marsh")
    screen, ann = visit(keeper.link), visit(seat.link, phone=True)
    scan(screen, "an empty table")
    tap(screen, "Open The Night Exchange")
    tap(screen, "Begin", exact=False)
    tap(screen.get_by_role("group", name="Miriam’s letter"), "Give to all")
    keeper.say("/stress d6 @Ada")
    keeper.say("/gmroll 1d6")
    server.dice += [1, 100, 70]
    for line in (".ra Stealth", ".ra Stealth", ".ra Stealth", "/w keeper I have the key"):
        seat.say(line)
    keeper.do({"type": "ask-roll", "trait": "Dodge"})
    expect(story(screen)).to_contain_text("to roll Dodge")
    tap(screen.get_by_role("region", name="Party"), "Ada Marsh", exact=False)
    scan_tabs(scan, screen, "the Keeper")
    scan_tabs(scan, ann, "a phone")

    tap(screen, "Menu")
    scan(screen, "the menu")
    tap(screen, "Close")
    for form in ("Ask for a roll", "Invite and seats"):
        menu(screen, form)
        expect(dialog(screen).get_by_role("heading", name=form)).to_be_visible()
        scan(screen, form)
        tap(screen, "Close")


def test_a_fight(server, visit, scan):
    keeper = server.found()
    seat = keeper.seat("Bob", plays="Sal Brandt")
    keeper.do({"type": "new-character", "name": "Cultist", "role": "npc", "copies": 2})
    keeper.do({"type": "start-fight", "characters": [each["id"] for each in keeper.characters]})
    for who, page in (("the Keeper", visit(keeper.link)), ("a phone", visit(seat.link, phone=True))):
        expect(page.get_by_role("radiogroup", name="Weapon")).to_be_visible()
        scan(page, f"a fight, for {who}")
