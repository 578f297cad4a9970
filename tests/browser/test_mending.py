"""Looking over a converted module, and mending it with nothing typed."""

from playwright.sync_api import expect

from tests.browser.page import story, tab, tap
from tests.browser.test_module import card, pane
from tests.server.test_modules import upload
from tests.serving import done

FILLER = "\n\n".join(f"The wheel turns for the {number}th time." for number in range(4, 30))
MILL = f"""\
# The Mill

## Outside

{FILLER}

### and so on

A Listen roll is no use here. The door hangs open. Somebody overhears the miller.

<!-- doubtful: This table may have been a list. -->

| 1D4 | Sound |
|-|-|
| 1-3 | Rats |
| 4 | Chains |

## Inside

{FILLER}
"""
EDGES = """([pane, words]) => {
  const walker = document.createTreeWalker(pane, NodeFilter.SHOW_TEXT);
  while (!walker.nextNode().data.includes(words));
  const range = new Range(), at = walker.currentNode.data.indexOf(words);
  range.setStart(walker.currentNode, at);
  range.setEnd(walker.currentNode, at + words.length);
  const lines = [...range.getClientRects()], first = lines[0], last = lines.at(-1);
  return [first.left + 1, first.top + first.height / 2, last.right - 1, last.top + last.height / 2];
}"""


def opened(server, visit, **options):
    table = server.found()
    done(upload(table, {"mill.md": MILL.encode()}))
    return visit(table.link, **options)


def drag_over(page, words):
    left, top, right, bottom = page.evaluate(EDGES, [page.locator(".module-text").element_handle(), words])
    page.mouse.move(left, top)
    page.mouse.down()
    page.mouse.move(right, bottom, steps=3)
    page.mouse.up()


def bar(page):
    return page.get_by_role("group", name="Change the selected words")


def test_a_keeper_follows_a_doubt_and_mends_what_is_there(server, visit):
    keeper = opened(server, visit)
    tap(pane(keeper), "Report")
    tap(pane(keeper), "This table may have been a list.", exact=False)
    heading = pane(keeper).get_by_role("heading", name="and so on")
    expect(heading).to_be_in_viewport()
    keeper.locator(".module-text").evaluate("text => text.scrollTop -= 150")
    above = pane(keeper).get_by_text("for the 29th time").first
    place = above.bounding_box()["y"]

    drag_over(keeper, "and so on")
    tap(bar(keeper), "Plain text")
    expect(heading).to_be_hidden()
    drag_over(keeper, "overhears")
    tap(bar(keeper), "Roll…")
    tap(bar(keeper), "Listen")
    expect(pane(keeper).get_by_role("button", name="overhears")).to_be_visible()
    drag_over(keeper, "overhears")
    tap(bar(keeper), "Plain text")
    expect(pane(keeper).get_by_role("button", name="overhears")).to_be_hidden()
    drag_over(keeper, "The door hangs open")
    bar(keeper).get_by_role("button", name="Read-aloud").dblclick()
    expect(card(keeper, "The door hangs open")).to_be_in_viewport()
    assert abs(above.bounding_box()["y"] - place) < 2

    server.dice += [4]
    tap(pane(keeper), "Roll 1D4 in secret")
    expect(story(keeper)).to_contain_text("Chains")
    tap(pane(keeper), "Report")
    tap(pane(keeper), "Dismiss")
    expect(pane(keeper)).to_contain_text("Nothing looks doubtful.")
    tap(pane(keeper), "1 Read-aloud passages")
    tap(keeper.get_by_role("navigation", name="Read-aloud passages"), "The door hangs open", exact=False)
    expect(card(keeper, "The door hangs open")).to_be_in_viewport()


def test_words_are_selected_and_mended_by_keyboard(server, visit):
    keeper = opened(server, visit)
    pane(keeper).get_by_role("heading", name="Inside").focus()
    for key in ("Shift+ArrowDown", "ArrowDown", "ArrowDown"):
        keeper.keyboard.press(key)
    expect(bar(keeper)).to_be_visible()
    for key in ("Tab", "Tab", "Tab", "Tab", "Enter"):
        keeper.keyboard.press(key)
    inside = keeper.locator("[data-section='top/inside']")
    expect(inside.get_by_role("group", name="The wheel turns for the 5th time")).to_contain_text("Clue")

    inside.get_by_text("for the 7th time").select_text()
    expect(bar(keeper)).to_be_visible()
    for key in ("ArrowRight", "ArrowRight", "Control+Shift+ArrowRight", "Enter", "Enter"):
        keeper.keyboard.press(key)
    expect(pane(keeper).get_by_role("heading", name="wheel turns", exact=True)).to_be_visible()


def test_words_are_mended_by_touch(server, visit):
    keeper = opened(server, visit, phone=True)
    tab(keeper, "Module")
    pane(keeper).get_by_text("for the 6th time").first.select_text()
    bar(keeper).get_by_role("button", name="Handout").tap()
    expect(card(keeper, "The wheel turns for the 6th time")).to_contain_text("Handout")
