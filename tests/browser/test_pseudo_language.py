"""In the pseudo-language, the page shows no English but what people wrote."""

import pytest
from playwright.sync_api import expect

from lanthorn.language import PSEUDO
from lanthorn.rules.ready_made import READY_MADE
from scripts.languages.terms import terms
from scripts.languages.unmarked import UnmarkedEnglish
from tests.browser.page import dialog
from tests.browser.test_dropping import BOOK, drop
from tests.serving import done

pytestmark = pytest.mark.scan

WATCH = """() => {
  const shown = window.shown = new Map(), NAMES = ["aria-label", "aria-description", "alt", "placeholder", "title"];
  const place = (at) => at.closest("[class]")?.getAttribute("class").split(" ")[0] ?? "";
  function read(node) {
    if (node.nodeType === Node.TEXT_NODE) {
      const at = node.parentElement;
      if (!at || at.closest("noscript, code, kbd, textarea, .portrait, button[lang]")) return;
      shown.set(node.data, at.closest(".module-text") ? "module-text" : place(at));
    } else if (node.nodeType === Node.ELEMENT_NODE) {
      for (const name of NAMES) node.hasAttribute(name) && shown.set(node.getAttribute(name), place(node));
      node.childNodes.forEach(read);
    }
  }
  read(document.body);
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) type === "childList" ? addedNodes.forEach(read) : read(target);
  }).observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter: NAMES });

  const plainFetch = window.fetch, frame = () => new Promise(requestAnimationFrame), asked = [];
  window.fetch = (...request) => asked[asked.push(plainFetch(...request)) - 1];
  window.settle = async () => {
    do await Promise.allSettled(asked.splice(0)).then(frame).then(frame); while (asked.length);
  };
}"""
"""Notes every text that the page shows from now on, however briefly."""
ACTS_AT_ONCE = ("Leave", "Undo", "Sign out", "Print", "screen")


@pytest.fixture
def unmarked():
    english = UnmarkedEnglish()
    english.allow("Lanthorn", "The Lantern Club", "Keeper", "Ann", "Cultist", *(each.name for each in READY_MADE))
    return english


@pytest.fixture
def watch(visit, unmarked):
    """Opens a link in the pseudo-language. The test fails at its end with all the English that was shown."""
    pages = []

    def open_page(link, **options):
        pages.append(page := visit(link, locale=PSEUDO.code, **options))
        page.evaluate(WATCH)
        expect(page.locator("h1, header").first).to_be_visible()
        return page

    yield open_page
    for page in pages:
        shown = page.evaluate("settle().then(() => [...shown])")
        assert any("⟦" in text for text, _place in shown)
        for text, place in shown:
            if not (place == "module-text" and text.strip() in terms()):
                unmarked.read(text, f".{place}")
    assert not (english := unmarked.report()), "\n".join(english)


def seated(client):
    client.do({"type": "set-language", "language": PSEUDO.code})
    return client


def allow_module(unmarked, keeper):
    notes = keeper.ask({"type": "read-module-notes"})["notes"]
    unmarked.allow_module(keeper.ask({"type": "read-module"}), notes)


def press(button):
    button.evaluate("(button) => (button.click(), settle())")


def tap(where, words):
    press(where.locator(f"button:visible:is(:has-text('{words}'), [aria-label*='{words}'])").first)


def close(page):
    page.keyboard.press("Escape")
    expect(dialog(page)).to_be_hidden()


def open_tabs(page):
    tabs = page.get_by_role("navigation").first.get_by_role("button")
    expect(tabs.first).to_be_visible()
    for tab in tabs.all():
        press(tab)


def open_tools(page, client, *forms):
    """All that the page itself adds to the menu, and some of the server's forms, which random play reads in full."""
    actions = done(client.get(f"view?lang={PSEUDO.code}"))["views"]
    served = {
        each["label"]
        for section in ("actions", "moves")
        for view in actions[section].values()
        for each in view["actions"]
    }
    tools = dialog(page).locator(".menu button")
    tap(page, "Menu")
    labels = tools.evaluate_all("(buttons) => buttons.map((each) => each.firstChild.data)")
    title = dialog(page).get_by_role("heading").first.text_content()
    own = [each for each in labels if each not in served and not any(word in each for word in ACTS_AT_ONCE)]
    for label in (*own, *forms):
        press(tools.filter(has_text=label).first)
        expect(dialog(page).get_by_role("heading", name=title)).to_have_count(0)  # Some open on the server's answer.
        close(page)
        page.keyboard.press("Control+k")
    close(page)


def test_the_way_in(server, watch):
    keeper = server.found()
    watch(server.url)
    host = watch(server.host_link)
    tap(host, "Look after")
    tap(dialog(host), "Delete")
    expect(watch(keeper.invite_link, phone=True).get_by_label("Your name")).to_be_visible()


@pytest.mark.parametrize("preset", ["seventh", "hack"])
def test_a_table_from_the_wizard_to_a_fight(server, watch, unmarked, preset):
    keeper = seated(server.found(preset))
    ann = seated(keeper.seat("Ann"))
    screen, phone = watch(keeper.link), watch(ann.link, phone=True)

    tap(phone, "Make an investigator")
    steps = dialog(phone).get_by_role("navigation").get_by_role("button")
    expect(steps.first).to_be_visible()
    for step in steps.all():
        press(step)
        expect(step).to_have_attribute("aria-current", "step")
        if dialog(phone).get_by_role("button", name="Roll the dice").count():
            tap(dialog(phone), "Roll the dice")
        if (occupation := dialog(phone).get_by_label("Journalist")).count():
            occupation.check()
    close(phone)

    ann.do({"type": "take-ready-made", "name": "Sal Brandt"})
    done(keeper.post("module/shipped", under="internal"))
    allow_module(unmarked, keeper)
    expect(screen.locator(".module-text")).to_be_attached()
    tap(screen, "Begin")
    tap(screen, "Give to all")
    keeper.do({"type": "new-character", "name": "Cultist", "role": "npc"})
    keeper.do({"type": "ask-roll", "trait": "Dodge"})
    ann.say(".ra Stealth")
    ann.say(".sc 1/1d6" if preset == "seventh" else ".sc d6")
    keeper.do({"type": "start-fight", "characters": [each["id"] for each in keeper.characters]})
    for page in (screen, phone):
        expect(page.get_by_role("radiogroup", name="Weapon")).to_be_visible()
    tap(screen.locator(".fight"), "Attack")
    tap(screen.get_by_role("region", name="Party"), "Sal Brandt")
    tap(screen.locator(".sheet"), "Edit")
    close(screen)
    for page in (screen, phone):
        open_tabs(page)
    open_tools(phone, ann)
    if preset == "seventh":  # The Keeper's many dialogs are slow to open, and much the same under both.
        open_tools(screen, keeper, "Ask for a roll")


def test_a_converted_module(server, watch, unmarked):
    keeper = seated(server.found())
    screen = watch(keeper.link)
    pane = screen.locator(".module")
    expect(pane).to_contain_text("Drop a PDF")
    drop(screen, BOOK)
    expect(pane).to_contain_text("What was found in")
    allow_module(unmarked, keeper)
    unmarked.allow(BOOK.name, f"{BOOK.stem}.md", "The Night Exchange", "Brine", "Creditor")
    for leaf in ("Outline", "Progress", "Modules", "Report", "Report"):
        tap(pane.locator(".module-tools"), leaf)
    for sought in ("brine", "zzz", ""):
        unmarked.allow(sought)
        pane.get_by_role("searchbox").fill(sought)

    pane.get_by_text("Rain runs down the tall windows").select_text()
    tap(screen.get_by_role("group", name="Change the selected words"), "Roll…")
    screen.keyboard.press("Escape")
    tap(pane, "Psychology roll")
    close(screen)
    tap(pane.locator("[data-section$=the-pan-house]"), "Page")
    expect(dialog(screen).get_by_role("img")).to_be_visible()
    close(screen)
    tap(pane.locator(".module-tools"), "Edit")
    expect(pane.locator("textarea")).to_be_visible()
