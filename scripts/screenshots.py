"""Takes the README's pictures from a real table. Run it as `uv run python -m scripts.screenshots`."""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, expect, sync_playwright

from tests.browser.conftest import find_chromium
from tests.browser.page import answer, dialog, story, submit, tab, tap
from tests.serving import Keeper, ThreadServer

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
LOOK = {"color_scheme": "dark", "reduced_motion": "reduce"}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 768}, "is_mobile": True, "has_touch": True}
GAP = 40
CAST = {"Ann": "Ada Marsh", "Bob": "Sal Brandt", "Chie": "Dr. Tobias Wren", "Dan": "Nell Harrow"}
ROUTE = """Cracked crust: DEX, 1D4
The pump
The elm stumps
Fallen poles: barrier, Climb, 5 HP
The bridge
The dam"""


def shot(page: Page) -> Image.Image:
    page.mouse.move(0, 0)
    page.evaluate("Promise.all([document.fonts.ready, ...[...document.images].map((image) => image.decode())])")
    return Image.open(io.BytesIO(page.screenshot()))


def save(name: str, *shots: Image.Image) -> None:
    sheet = Image.new("RGBA", (sum(each.width + GAP for each in shots) - GAP, shots[0].height))
    for place, each in enumerate(shots):
        sheet.paste(each, (place * (each.width + GAP), 0))
    sheet.save(PICTURES / f"{name}.webp", quality=88, method=6)


def visit(browser: Browser, link: str, device: dict[str, object]) -> Page:
    page = browser.new_page(**device, **LOOK)
    page.goto(link)
    return page


def start_chase(server: ThreadServer, keeper: Keeper, screen: Page) -> None:
    tap(screen.get_by_role("group", name="Sallow Ford", exact=True), "Show the scene")
    tap(screen.get_by_role("group", name="The Emptied", exact=True), "Bring to the table")
    dialog(screen).get_by_label("How many").fill("2")
    submit(screen)
    pursuers = [each["id"] for each in keeper.characters if each["name"] not in CAST.values()]
    server.dice += [34, 47, 26, 83, 41, 58]
    keeper.do({"type": "start-chase", "pursuers": pursuers, "route": ROUTE, "keep_all": True})
    keeper.do({"type": "roll-for-all", "prompts": list(keeper.view["prompts"])})
    for offer in keeper.get("prompts").json():
        keeper.do({"type": "answer", "prompt": offer["id"], "option": "stand"})
    keeper.say("Both heads turn towards the sound. Then they come, barefoot over the silt, jaws working.")


def play(server: ThreadServer, browser: Browser) -> None:
    keeper = server.found("seventh", "Thursday nights")
    ann, bob, chie, dan = (keeper.seat(name, plays=investigator) for name, investigator in CAST.items())
    chie.do({"type": "set-language", "language": "ja"})
    bob.socket()
    screen = visit(browser, keeper.link, LAPTOP)
    anns, chies, dans = (visit(browser, seat.link, PHONE) for seat in (ann, chie, dan))

    tap(screen, "Open The Night Exchange")
    tap(screen, "Begin", exact=False)
    tap(screen.get_by_role("group", name="Miriam’s letter"), "Give to all")
    expect(story(anns)).to_contain_text("Miriam’s letter")
    bob.say("She said she would meet us. Miriam is never late.")
    server.dice += [18]
    bob.say(".ra Psychology")
    keeper.say("/w Bob He keeps his back to the telephone.")
    tap(screen, "Listen roll", exact=False)
    tap(dialog(screen), "Ada Marsh")
    server.dice += [52]
    answer(anns, "Roll")
    expect(story(screen)).to_contain_text("Listen 45")
    screen.get_by_role("group", name="The wires").evaluate("(card) => card.scrollIntoView({ block: 'center' })")
    save("keeper", shot(screen))
    expect(anns.get_by_role("button", name="Spend 7 Luck")).to_be_visible()
    tab(chies, "シート")
    phones = [shot(anns), shot(chies)]
    answer(anns, "Spend 7 Luck")
    bob.say("/stand")

    start_chase(server, keeper, screen)
    dan.say("The dam! Keep to the bootprints!")
    for page in (screen, dans):
        tab(page, "Chase")
        expect(page.get_by_role("button", name="Rush through")).to_be_visible()
    expect(story(screen)).to_contain_text("Keep to the bootprints")
    save("chase", shot(screen))
    save("phones", *phones, shot(dans))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = ThreadServer(Path(folder))
        try:
            play(site, playwright.chromium.launch(executable_path=find_chromium()))
        finally:
            site.stop()
