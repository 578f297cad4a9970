"""Takes the README's pictures from a real table. Run it as `uv run python -m scripts.screenshots`."""

import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, expect, sync_playwright

from tests.browser.page import answer, story, tab, tap
from tests.serving import ThreadServer

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
LOOK = {"color_scheme": "dark", "reduced_motion": "reduce"}
PHONE = {"viewport": {"width": 390, "height": 768}, "is_mobile": True, "has_touch": True}
GAP = 40


def shot(page: Page) -> Image.Image:
    page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")
    return Image.open(io.BytesIO(page.screenshot()))


def save(name: str, *shots: Image.Image) -> None:
    sheet = Image.new("RGBA", (sum(each.width + GAP for each in shots) - GAP, shots[0].height))
    for place, each in enumerate(shots):
        sheet.paste(each, (place * (each.width + GAP), 0))
    PICTURES.mkdir(exist_ok=True)
    sheet.save(PICTURES / name, optimize=True)


def play(server: ThreadServer, screen: Page, phone: Page) -> None:
    keeper = server.found("basic", "Thursday nights")
    cast = {"Ann": "Ada Marsh", "Bob": "Sal Brandt", "Cy": "Dr. Tobias Wren", "Dee": "Nell Harrow"}
    ann, bob, *others = (keeper.seat(name, plays=investigator) for name, investigator in cast.items())
    for seat in (bob, *others):
        seat.socket()
    screen.goto(keeper.link)
    phone.goto(ann.link)
    tap(screen, "Open The Night Exchange")
    tap(screen, "Begin", exact=False)
    tap(screen.get_by_role("group", name="Miriam’s letter"), "Give to all")
    expect(story(phone)).to_contain_text("Miriam’s letter")
    bob.say("She said she would meet us. Miriam is never late.")
    server.dice += [18]
    bob.say(".ra Psychology")
    keeper.say("/w Bob He keeps his back to the telephone.")
    keeper.say("/ask Listen @Ada")
    server.dice += [52]
    answer(phone, "Roll")
    expect(story(screen)).to_contain_text("Listen 45")
    screen.get_by_role("group", name="The wires").scroll_into_view_if_needed()
    save("keeper.png", shot(screen))
    shots = [shot(phone)]
    answer(phone, "Spend 7 Luck")
    expect(story(phone)).to_contain_text("leaving 53")
    for name in ("Sheet", "Journal"):
        tab(phone, name)
        shots.append(shot(phone))
    save("phones.png", *shots)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = ThreadServer(Path(folder))
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            play(
                site,
                browser.new_page(viewport={"width": 1366, "height": 768}, **LOOK),
                browser.new_page(**PHONE, **LOOK),
            )
        finally:
            site.stop()
