"""Opens the page in the pseudo-language, as host, Keeper and player, and reports the English on it.

uv run python -m scripts.languages.page
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from lanthorn.language import PSEUDO
from lanthorn.rules.ready_made import READY_MADE
from scripts.languages.terms import terms
from scripts.languages.unmarked import UnmarkedEnglish, strings_in
from tests.browser.conftest import LAPTOP, PHONE
from tests.browser.page import dialog, tap
from tests.serving import ThreadServer

TEXTS = """() => {
  const found = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const place = (at) => at.closest("[class]")?.getAttribute("class").split(" ")[0] ?? "";
  const ours = (at) => !at.closest("noscript, code, kbd, textarea, .portrait");
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (ours(parentElement)) found.push([data, place(parentElement)]);
  }
  for (const name of ["aria-label", "alt", "placeholder", "title"]) {
    for (const at of document.body.querySelectorAll(`[${name}]`)) found.push([at.getAttribute(name), place(at)]);
  }
  return found;
}"""
LEFT_ALONE = ("Pause", "Leave", "Undo", "Sign out")
"""What in the menu would act at once, and end the tour."""


def read(page, unmarked, where):
    for request in page.requests():
        request.response()  # Waits for it.
    for text, place in page.evaluate(TEXTS):
        unmarked.read(text, f"{where}, .{place}")


def tour(page, unmarked, who):
    tabs = page.get_by_role("navigation").first.get_by_role("button")
    expect(tabs.first).to_be_visible()
    for tab in tabs.all():
        tab.click()
        read(page, unmarked, f"{who}’s tab {tab.inner_text()}")
    tools = dialog(page).locator(".menu button")
    tap(page, "Menu", exact=False)
    read(page, unmarked, f"{who}’s menu")
    for label in tools.evaluate_all("(buttons) => buttons.map((each) => each.firstChild.data)"):
        if not any(word in label for word in LEFT_ALONE) and (tool := tools.filter(has_text=label).first).count():
            tool.click()
            read(page, unmarked, f"{who}’s {label}")
            page.keyboard.press("Escape")
            page.keyboard.press("Control+k")
            expect(tools.first).to_be_visible()


def english_on_the_page(browser, server, preset="seventh"):
    unmarked = UnmarkedEnglish()
    keeper = server.found(preset, "Lantern Club")
    ann = keeper.seat("Ann", plays="Ada Marsh")
    unmarked.allow("Lantern Club", "Ann", *(each.name for each in READY_MADE))

    def visit(link, device=LAPTOP):
        page = browser.new_context(locale=PSEUDO.code, reduced_motion="reduce", **device).new_page()
        page.goto(link)
        expect(page.locator("h1, header").first).to_be_visible()
        return page

    read(visit(server.url), unmarked, "the locked page")
    read(visit(server.host_link), unmarked, "the host’s page")
    read(visit(keeper.invite_link, PHONE), unmarked, "the invite")
    screen = visit(keeper.link)
    read(screen, unmarked, "a new table")
    with screen.expect_response("**/module/shipped"):
        tap(screen, "The Night Exchange", exact=False)
    unmarked.allow(*(each for each in strings_in(keeper.ask({"type": "read-module"})) if each not in terms()))
    tour(screen, unmarked, "the Keeper")
    tour(visit(ann.link, PHONE), unmarked, "a player")
    return unmarked


if __name__ == "__main__":
    chromium = os.environ.get("LANTHORN_CHROMIUM") or shutil.which("chromium")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = ThreadServer(Path(folder))
        try:
            found = english_on_the_page(playwright.chromium.launch(executable_path=chromium), server)
        finally:
            server.stop()
    sys.exit(found.report())
