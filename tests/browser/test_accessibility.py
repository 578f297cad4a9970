"""axe finds no serious fault on any screen, in either theme."""

import os
import re
import subprocess

import pytest
from deno import find_deno_bin
from playwright.sync_api import Page, expect

from lanthorn.play.journal.giving import MakeHandout
from lanthorn.play.scenes.commands import MakeScene
from lanthorn.play.splitting.commands import SplitParty
from tests.browser.page import dialog, menu, story, tab, tap
from tests.browser.test_importing import FILES
from tests.browser.test_scenes import png
from tests.serving import done

pytestmark = pytest.mark.scan

AXE = "npm:axe-core@4.14.1"
SCAN = """async (part, coloursOnly) => {
  const needless = axe._audit.rules.filter(({ impact, tags }) =>
    ["minor", "moderate"].includes(impact) || (coloursOnly && !tags.includes("cat.color")));
  const rules = Object.fromEntries(needless.map(({ id }) => [id, { enabled: false }]));
  const options = { rules, resultTypes: ["violations"], selectors: false, preload: false };
  const { violations } = await axe.run(part, options);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}"""
"""Of axe's usual rules, those for serious faults. A theme changes nothing but colours."""
TOOLS = {
    "Ask for a roll": "Stealth",
    "Invite and seats": "Ann",
    "Sound": "Rain",
    "Library": "Mabel Wey",
    "New scene or map": "Title",
    "New handout or clue": "Title",
    "Table settings": "Name",
    "Dice record": "Ann",
    "Rehearse a fight": "Ada Marsh",
}
"""The Keeper's dialogs, each with some of its words. The first stands for all the forms that the server describes."""


@pytest.fixture(scope="session")
def axe():
    script = f"import axe from '{AXE}'; console.log(axe.source)"
    command = [find_deno_bin(), "eval", "--no-config", "--quiet", script]
    environment = os.environ | {"DENO_NO_UPDATE_CHECK": "1"}
    return subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True, env=environment).stdout


@pytest.fixture
def scan(axe):
    """Looks at a page, or at the part that has changed, in both themes. The test fails at its end with all it found."""
    faults, themes = {}, {}

    def look(where, name):
        part = where.locator(":root") if isinstance(where, Page) else where
        expect(part.get_by_text(re.compile("^(Loading|Opening)"))).to_have_count(0)
        if part.page not in themes:
            part.page.evaluate(axe)
        first = themes.get(part.page, "dark")
        found = part.evaluate(SCAN, False)
        themes[part.page] = "light" if first == "dark" else "dark"
        part.page.emulate_media(color_scheme=themes[part.page])
        if found := found + part.evaluate(SCAN, True):
            faults[name] = found

    yield look
    assert faults == {}


def desk(page):
    return page.locator(".desk")


def scan_tabs(scan, page, who):
    for button in page.get_by_role("navigation", name="Sections").get_by_role("button").all():
        button.click()
        scan(desk(page), f"{who}: {button.inner_text()}")


def scan_dialog(scan, page, name, shown):
    """`shown` is some of what it holds once it has all come."""
    expect(dialog(page)).to_contain_text(shown)
    scan(dialog(page), name)
    tap(dialog(page), "Close")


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

    tap(guest, "Import a character")
    dialog(guest).get_by_label("Paste text").fill((FILES / "dholes-house.json").read_text(encoding="utf-8"))
    scan_dialog(scan, guest, "importing", "Tide Reading")
    tap(guest, "Make an investigator")
    tap(dialog(guest), "Leave it all to chance")
    steps = dialog(guest).get_by_role("navigation").get_by_role("button")
    expect(steps.last).to_have_attribute("aria-current", "step")
    for step in steps.all():
        step.click()
        expect(step).to_have_attribute("aria-current", "step")
        scan(dialog(guest), f"the wizard: {step.get_attribute('aria-label') or step.inner_text()}")


def test_a_table_in_play(server, visit, scan):
    server.found(name="Last year").do({"type": "new-character", "name": "Mabel Wey", "role": "npc"})
    keeper = server.found("hack")
    seat = keeper.seat("Ann", plays="Ada Marsh")
    screen, ann = visit(server.host_link), visit(seat.link, phone=True)
    expect(screen.get_by_text("Last year")).to_be_visible()
    screen.goto(keeper.link)
    expect(screen.get_by_text("Your own module")).to_be_visible()
    scan(screen, "an empty table")

    picture = done(keeper.post("pictures", under="internal", content=png()))["picture"]
    keeper.do(MakeScene("The crypt", picture, is_map=True, covered=True))
    keeper.do(MakeHandout("A wet glove", "clue", "Still warm."))
    keeper.do({"type": "set-date", "date": "1925-01-15"})
    keeper.do({"type": "schedule", "title": "The ball", "date": "1925-01-20", "announced": True})
    keeper.do({"type": "define-spell", "name": "Wither", "mp": "3"})
    keeper.say("/stress d6 @Ada")
    keeper.say("/gmroll 1d6")
    server.dice += [1, 100, 70]
    for line in (".ra Stealth", ".ra Stealth", ".ra Stealth", "/w keeper I have the key"):
        seat.say(line)
    keeper.do({"type": "ask-roll", "trait": "Dodge"})
    expect(story(screen)).to_contain_text("to roll Dodge")
    tap(screen.get_by_role("region", name="Party"), "Ada Marsh", exact=False)
    tap(desk(screen), "Edit")
    scan(screen, "the Keeper's whole screen, with a sheet being edited")
    tap(desk(screen), "Done")
    scan_tabs(scan, screen, "the Keeper")
    scan(ann.locator(".bar"), "a phone's bar")
    scan_tabs(scan, ann, "a phone")

    tab(screen, "Journal")
    for room, shown in (
        ("Case file", "A wet glove"),
        ("Board", "The crypt"),
        ("Notebook", ""),
        ("Calendar", "The ball"),
    ):
        tap(desk(screen), room)
        expect(desk(screen).locator(".journal-room:visible")).to_contain_text(shown)
        scan(desk(screen), room)
        if room == "Case file":
            tap(desk(screen).get_by_role("region", name="Places"), "Pin")
    tap(desk(screen), "Party notes")
    scan(desk(screen), "Party notes")

    tap(screen, "Menu")
    scan(dialog(screen), "the menu")
    dialog(screen).get_by_role("searchbox").fill("glove")
    scan_dialog(scan, screen, "the search", "A wet glove")
    for tool, shown in TOOLS.items():
        menu(screen, tool)
        scan_dialog(scan, screen, tool, shown)

    keeper.do({"type": "end-session"})
    expect(recap := screen.get_by_role("region", name="The recap of session 1")).to_contain_text("The crypt")
    scan(recap, "the recap")
    tap(recap, "Edit the recap")
    scan_dialog(scan, screen, "editing the recap", "For everyone")


def test_a_module(server, visit, scan):
    screen = visit(server.found().link)
    tap(screen, "Open The Night Exchange")
    tap(screen, "Begin", exact=False)
    tap(screen.get_by_role("group", name="Miriam’s letter"), "Give to all")
    scan(screen, "a module")
    for leaf in ("Outline", "Progress", "Report", "Modules"):
        tap(screen.locator(".module-tools"), leaf, exact=False)
        scan(screen.locator(".module-leaf"), f"a module's {leaf}")
    tap(screen.locator(".module-tools"), "Edit")
    expect(screen.locator(".module textarea")).to_be_visible()
    scan(desk(screen), "editing a module")


def test_groups_a_fight_and_a_chase(server, visit, scan):
    keeper = server.found("basic", luck_spending=False)
    seat = keeper.seat("Bob", plays="Sal Brandt")
    keeper.seat("Ann", plays="Ada Marsh")
    keeper.do({"type": "new-character", "name": "Cultist", "role": "npc", "copies": 2})
    sal, _ada, *cultists = (each["id"] for each in keeper.characters)
    keeper.do(SplitParty((sal,), "Cellar"))
    keeper.do({"type": "start-fight", "characters": [sal, *cultists]})
    pages = {"the Keeper": visit(keeper.link), "a phone": visit(seat.link, phone=True)}
    for who, page in pages.items():
        expect(page.get_by_role("radiogroup", name="Weapon")).to_be_visible()
        scan(page, f"a group's fight, for {who}")

    keeper.do({"type": "end-fight"})
    keeper.do({"type": "reunite"})
    server.dice += [30] * 4
    keeper.do({"type": "start-chase", "pursuers": cultists, "keep_all": True})
    keeper.do({"type": "roll-for-all", "prompts": list(keeper.view["prompts"])})
    for who, page in pages.items():
        tab(page, "Chase")
        expect(page.get_by_role("list", name="The track")).to_be_visible()
        scan(desk(page), f"a chase, for {who}")
    menu(pages["the Keeper"], "Shared screen")
    television = visit(pages["the Keeper"].get_by_label("Link", exact=True).input_value())
    expect(television.get_by_role("list", name="The track")).to_be_visible()
    scan(television, "the shared screen")
