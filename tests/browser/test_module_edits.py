"""Editing a module in mid-story, loading a namesake, and playing one that marks no scene or ending."""

from playwright.sync_api import expect

from tests.browser.page import answer, dialog, story, submit, tab, tap
from tests.browser.test_module import card, choose_file, pane
from tests.play.test_module_edits import BELL, DUST, HOUSE, OTHER
from tests.scenario.reading import png
from tests.server.test_modules import revision, upload
from tests.serving import done


def table_with(server, visit, text):
    table = server.found()
    ann = visit(table.seat("Ann", plays="Ada Marsh").link, phone=True)
    table.seat("Bob", plays="Sal Brandt")
    done(upload(table, {"notes.md": text.encode(), "cellar.png": png()}))
    return table, visit(table.link), ann


def test_ticks_and_copies_follow_an_edit_and_a_namesake_is_asked_about(server, visit):
    table, keeper, ann = table_with(server, visit, HOUSE)
    tap(pane(keeper), "Read aloud")
    tap(card(keeper, "The letter"), "Give to…")
    tap(dialog(keeper), "Ada Marsh")
    tap(dialog(keeper), "Close")
    expect(story(ann)).to_contain_text("Friday")

    edited = HOUSE.replace(BELL, DUST + BELL).replace("Friday", "Monday").replace("The letter", "The note")
    done(upload(table, {"notes.md": edited.encode()}, edits=revision(table)))
    expect(pane(keeper).get_by_role("group").filter(has_text="Dust")).not_to_contain_text("✓")
    expect(pane(keeper).get_by_role("group").filter(has_text="A bell")).to_contain_text("✓")
    expect(card(keeper, "The note")).to_contain_text("The players have an earlier text")
    answer(keeper, "Update their copies")
    expect(story(ann)).to_contain_text("Monday")

    tab(keeper, "Journal")
    tap(keeper.get_by_role("region", name="Journal"), "Edit")
    dialog(keeper).get_by_label("What it says").fill("Come alone.")
    submit(keeper)
    tab(keeper, "Module")
    card(keeper, "The note").get_by_text("as you edited it in the Journal").click()
    expect(card(keeper, "The note").get_by_text("Come alone.")).to_be_visible()

    tap(pane(keeper), "Modules")
    choose_file(keeper, "Choose files or a zip", "notes.md", OTHER.encode())
    expect(pane(keeper)).to_contain_text("far out at sea")
    keeper.reload()
    tap(pane(keeper), "Modules")
    answer(keeper, "A different story")
    tap(pane(keeper).get_by_role("listitem").filter(has_text="The butler waits"), "Return to it")
    expect(card(keeper, "The note")).to_contain_text("✓ Ada Marsh")


def test_a_book_that_marks_no_scene_is_begun_and_ended_with_nothing_typed(server, visit):
    text = f"# Notes\n\n{BELL}![[cellar.png]]\n\n## Ending: They flee\n\nThe house burns."
    _, keeper, ann = table_with(server, visit, text)
    expect(pane(keeper)).to_contain_text("Begin the story")
    tap(keeper, "Begin the story")
    expect(story(ann)).to_contain_text("The story begins.")
    tap(card(keeper, "They flee"), "Choose this ending")
    expect(keeper.locator(".notices")).to_contain_text("The story could end here.")
    tap(card(keeper, "They flee"), "Not this ending")
    expect(keeper.locator(".notices")).to_be_empty()
    tap(pane(keeper), "Progress")
    tap(pane(keeper), "End the story")
    submit(keeper)
    expect(story(ann)).to_contain_text("The Keeper closes the book.")


def test_a_plain_picture_becomes_a_covered_map_with_nothing_typed(server, visit):
    table, keeper, ann = table_with(server, visit, "# Notes\n\n![[cellar.png]]")
    tap(pane(keeper), "Show…")
    tap(dialog(keeper), "A map")
    dialog(keeper).get_by_label("Start it covered").check()
    submit(keeper)
    expect(story(ann)).to_contain_text("A map")
    assert [scene["covered"] for scene in table.view["scenes"].values()] == [True]
