"""What phones and older browsers do differently. Chromium stands in for them."""

import re

from playwright.sync_api import expect

from tests.browser.page import dialog, menu, story, tab

SMALL_BOXES = """() => [...document.querySelectorAll("select, textarea, input:not([type=checkbox], [type=radio])")]
  .filter((each) => parseFloat(getComputedStyle(each).fontSize) < 16).map((each) => each.outerHTML.slice(0, 80))"""
KEYBOARD = """(height) => {
  Object.defineProperty(visualViewport, "height", { value: innerHeight - height, configurable: true });
  visualViewport.dispatchEvent(new Event("resize"));
}"""
SAFARIS_COMPOSING_ENTER = {"key": "Enter", "keyCode": 229, "isComposing": False, "bubbles": True}
AUDIO_SESSION = """() => {
  window.sessions = [];
  navigator.audioSession = { set type(kind) { sessions.push(kind); } };
}"""


def bottom_of(locator):
    box = locator.bounding_box()
    return box["y"] + box["height"]


def test_the_styles_need_nothing_that_ios_16_lacks(server):
    styles = server.request("GET", "/page/main.css").text
    assert "light-dark(" not in styles
    assert "&" not in styles
    assert "-webkit-user-select" in styles


def test_a_browser_that_is_too_old_is_told_so(server, visit):
    page = visit("about:blank")
    page.add_init_script("delete window.DecompressionStream")
    page.goto(server.found().invite_link)
    expect(page.get_by_role("alert")).to_contain_text("This browser is too old for Lanthorn")
    expect(page.get_by_label("Your name")).to_have_count(0)


def test_the_keeper_can_invite_by_another_address_on_the_home_network(new_server, visit, monkeypatch):
    monkeypatch.setattr("lanthorn.server.network.home_network.home_addresses", lambda: ["10.0.0.23", "192.168.1.5"])
    screen = visit(new_server(address="http://10.0.0.23:1926").found().link)
    menu(screen, "Invite and seats")
    link, code = dialog(screen).get_by_label("Link", exact=True), dialog(screen).get_by_role("img", name="QR code")
    expect(link).to_have_value(re.compile(r"http://10\.0\.0\.23:1926/t/"))
    first_code = code.get_attribute("src")
    dialog(screen).get_by_label("try another").select_option("192.168.1.5:1926")
    expect(link).to_have_value(re.compile(r"http://192\.168\.1\.5:1926/t/\w+#invite="))
    assert code.get_attribute("src") != first_code


def test_an_iphone_neither_zooms_nor_hides_the_chat_box_nor_misses_the_bell(server, visit):
    keeper = server.found()
    ann = visit(keeper.seat("Ann", plays="Ada Marsh").link, phone=True)
    expect(story(ann)).to_be_visible()
    tab(ann, "Sheet")
    assert ann.evaluate(SMALL_BOXES) == []
    tab(ann, "Story")

    ann.evaluate(KEYBOARD, 336)
    assert bottom_of(ann.get_by_label("Message", exact=True)) <= 844 - 336
    menu(ann, "Opposed roll")
    assert bottom_of(dialog(ann)) <= 844 - 336
    assert dialog(ann).bounding_box()["y"] >= 0
    assert ann.evaluate(SMALL_BOXES) == []

    skill = dialog(ann).get_by_placeholder("Any skill").first
    skill.fill("Liste")
    skill.dispatch_event("keydown", SAFARIS_COMPOSING_ENTER)
    expect(skill).to_have_value("Liste")
    skill.press("Enter")
    expect(skill).to_have_value("Listen")

    ann.evaluate(AUDIO_SESSION)
    keeper.say("/ask Dodge")
    ann.wait_for_function("() => sessions[0] === 'playback'")
