"""A Keeper on a laptop and a player on a phone, with a handout and a map."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from lanthorn.play.scenes.commands import MakeScene
from tests.browser.page import choose, dialog, menu, story, submit, tab, tap
from tests.serving import done


def png():
    file = io.BytesIO()
    Image.new("RGB", (600, 400), "tan").save(file, "PNG")
    return file.getvalue()


def fill_in(page, title):
    dialog(page).get_by_label("Title").fill(title)
    picture = {"name": "butler-did-it.png", "mimeType": "image/png", "buffer": png()}
    dialog(page).locator("[type=file]").set_input_files(picture)


def spot(page, across, down):
    """A point of the map on the screen, by fractions of its width and height."""
    box = page.locator(".canvas").bounding_box()
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    page.mouse.up()


def fingers(page):
    """Gives a function that puts fingers down, moves them or, with none, lifts them."""
    device = page.context.new_cdp_session(page)

    def touch(kind, *points):
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        device.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})

    return touch


def token(page, name):
    return page.locator(".canvas").get_by_label(name)


def expect_at(page, name, x, y):
    """To the nearest hundredth of the map."""
    element = token(page, name).element_handle()
    near = "([{style}, x, y]) => Math.hypot(parseFloat(style.left) - x, parseFloat(style.top) - y) < 1"
    page.wait_for_function(near, arg=[element, x, y])


@pytest.fixture
def seats(server):
    keeper = server.found()
    return keeper, keeper.seat("Ann", plays="Ada Marsh")


def test_a_handout_goes_to_one_phone_is_shown_round_and_ends_in_the_chronicle(seats, visit):
    bob = seats[0].seat("Bob")
    keeper, ann = visit(seats[0].link), visit(seats[1].link, phone=True)
    menu(keeper, "New handout")
    fill_in(keeper, "Photograph")
    dialog(keeper).get_by_label("What it says").fill("On the back: <b>1911</b>")
    choose(keeper, "Ann (Ada Marsh)")
    submit(keeper)
    expect(story(ann).get_by_role("article")).to_contain_text("On the back: <b>1911</b>")
    expect(story(ann).locator("img")).to_be_visible()
    assert "butler" not in ann.content() and "findings" not in bob.view
    tab(keeper, "Journal")
    expect(keeper.get_by_text("Known to Ann")).to_be_visible()

    tab(ann, "Journal")
    tap(ann, "Show to the others")
    submit(ann)
    expect(keeper.get_by_text("Everyone has this")).to_be_visible()
    tap(ann, "Chronicle")
    with ann.expect_download() as download:
        submit(ann)
    assert download.value.suggested_filename == "The Lantern Club.html"
    keeper.goto("about:blank")
    keeper.set_content(download.value.path().read_text(encoding="utf-8"))
    expect(keeper.get_by_role("article")).to_contain_text("On the back: <b>1911</b>")
    expect(keeper.get_by_role("img")).to_have_js_property("naturalWidth", 600)


def test_the_keeper_uncovers_a_map_and_a_player_explores_it_by_touch(seats, visit):
    keeper, ann = visit(seats[0].link), visit(seats[1].link, phone=True)
    menu(keeper, "New scene")
    fill_in(keeper, "The crypt")
    choose(keeper, "It is a map", "Start it covered")
    submit(keeper)
    tap(keeper, "Add tokens")
    dialog(keeper).get_by_label("Or a marker").fill("Ghoul")
    submit(keeper)
    drag(keeper, spot(keeper, 0.5, 0.5), spot(keeper, 0.2, 0.2))
    expect_at(keeper, "Ghoul", 20, 20)
    tap(keeper, "Reveal token")

    tap(ann, "The crypt", exact=False)
    tap(ann, "Place my token")
    expect(ann.locator(".token")).to_have_count(1)
    tap(keeper, "Uncover")
    drag(keeper, spot(keeper, 0.05, 0.05), spot(keeper, 0.4, 0.6))
    expect_at(ann, "Ghoul", 20, 20)

    touch = fingers(ann)
    touch("Start", spot(ann, 0.5, 0.5))
    touch("Move", spot(ann, 0.3, 0.4))
    expect_at(keeper, "Ada Marsh", 30, 40)
    touch("Move", spot(ann, 0.3, 0.7))
    touch("End")
    expect_at(keeper, "Ada Marsh", 30, 70)
    tap(ann, "Ping")
    ann.touchscreen.tap(*spot(ann, 0.8, 0.8))
    expect(keeper.locator(".ping")).to_have_text("Ann")

    touch("Start", spot(ann, 0.6, 0.2), spot(ann, 0.7, 0.2))
    touch("Move", spot(ann, 0.5, 0.2), spot(ann, 0.8, 0.2))
    touch("End")
    ann.wait_for_function("() => document.querySelector('.canvas').offsetWidth > 2.5 * innerWidth")


def test_a_map_is_played_by_keyboard(seats, visit):
    picture = done(seats[0].post("pictures", under="internal", content=png()))["picture"]
    seats[0].do(MakeScene("The crypt", picture, is_map=True, covered=True))
    keeper = visit(seats[0].link)
    tab(keeper, "Scene")
    tap(keeper, "Place the party")
    token(keeper, "Ada Marsh").press("ArrowLeft")
    tap(keeper, "Uncover")
    for key in "+", "+", *["ArrowRight"] * 10, "Enter":
        keeper.keyboard.press(key)
    submit(keeper)
    expect(keeper.locator(".veil polygon")).to_have_count(1)
    view = seats[0].view
    ((ada,), (cover,)) = view["tokens"].values(), view["covers"].values()
    edges = sorted(x for x, _ in cover["areas"][0]["outline"])
    assert (ada["x"], ada["y"]) == (4750, 5000)
    assert edges[0] > 5000 and edges[-1] == 10_000
