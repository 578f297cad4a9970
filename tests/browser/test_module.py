"""The Keeper's module screen, and the shipped module from its opening to the epilogues."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.page import answer, dialog, menu, story, submit, tab, tap
from tests.scenario.reading import png, zipped


def pane(page):
    return page.get_by_role("region", name="Module", exact=True)


def card(page, title):
    return pane(page).get_by_role("group", name=title, exact=True).first


def turn_to(page, title):
    tap(pane(page), "Outline")
    tap(page.get_by_role("navigation", name="Outline"), title, exact=False)
    expect(pane(page).get_by_role("heading", name=title).first).to_be_in_viewport()


def tick(page, event):
    tap(pane(page), "Progress", exact=False)
    box = pane(page).locator(".module-leaf").get_by_label(event)
    box.click()
    expect(box).to_be_checked()
    tap(pane(page), "Progress", exact=False)


def call_for(page, phrase, whom):
    tap(pane(page), phrase, exact=False)
    tap(dialog(page), whom)
    expect(dialog(page)).to_be_hidden()


def choose_file(page, button, name, data):
    with page.expect_file_chooser() as chooser:
        tap(pane(page), button)
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def test_a_new_keeper_reaches_the_opening_scene_in_three_clicks(server, visit):
    keeper = visit(server.host_link)
    tap(keeper, "Make the table")
    tap(keeper, "Open The Night Exchange")
    tap(keeper, "Begin", exact=False)
    expect(story(keeper)).to_contain_text("The train leaves you on a plank platform")
    expect(card(keeper, "Upper Sallow, dusk")).to_be_in_viewport()


def test_the_night_exchange_is_played_from_its_opening_to_the_chronicle(server, visit):
    table = server.found("seventh")
    ann = visit(table.seat("Ann", plays="Ada Marsh").link, phone=True, muted=True)
    table.seat("Bob", plays="Sal Brandt")
    keeper = visit(table.link, muted=True)
    tap(keeper, "Open The Night Exchange")
    tap(keeper, "Begin", exact=False)
    tap(card(keeper, "Miriam’s letter"), "Give to all")
    tick(keeper, "The investigators reach Upper Sallow")
    expect(story(ann)).to_contain_text("Miriam’s letter")

    # Only Ada hears the wires.
    call_for(keeper, "Listen roll", "Ada Marsh")
    server.dice += [5]
    answer(ann, "Roll")
    tap(card(keeper, "The wires"), "Give to…")
    tap(dialog(keeper), "Ada Marsh")
    tap(dialog(keeper), "Close")
    expect(card(keeper, "The wires")).to_contain_text("✓ Ada Marsh")
    tap(card(keeper, "The Sallow valley"), "Show the map")

    tap(card(keeper, "The telephone exchange"), "Show the scene")
    tap(card(keeper, "Three answers"), "Give to all")
    tap(card(keeper, "Line thirteen"), "Read aloud")
    expect(story(ann)).to_contain_text("My dear. You came.")
    call_for(keeper, "SAN 0/1D3", "Ada Marsh")
    server.dice += [10]
    answer(ann, "Roll")
    tick(keeper, "Line thirteen rings")

    for scene in ("Miriam’s room", "The cottage infirmary", "The Sallow Free Library", "The gatehouse on the dam"):
        tap(card(keeper, scene), "Show the scene")
    tap(pane(keeper), "Progress", exact=False)
    unfound = pane(keeper).get_by_role("region", name="Still unfound")
    for clue in ("Where Miriam went", "It cannot bear its own voice"):
        tap(unfound.get_by_role("listitem").filter(has_text=clue), "Give to all")
        expect(unfound).not_to_contain_text(clue)
    tap(pane(keeper), "Progress", exact=False)
    tick(keeper, "They learn where Miriam went")

    turn_to(keeper, "Sallow Ford")
    tap(card(keeper, "Sallow Ford"), "Show the scene")
    server.dice += [2]
    call_for(keeper, "1D4 damage", "Sal Brandt")
    pane(keeper).get_by_role("link", name="The Emptied").click()
    tap(card(keeper, "The Emptied"), "Bring to the table")
    dialog(keeper).get_by_label("How many").fill("2")
    submit(keeper)
    expect(keeper.get_by_role("region", name="Party")).to_contain_text("The Emptied 2")
    tap(pane(keeper), "Back")
    expect(pane(keeper).get_by_role("heading", name="Sallow Ford")).to_be_in_viewport()
    tick(keeper, "They go down into Sallow Ford")

    tap(card(keeper, "Under the meeting house"), "Show the scene")
    tick(keeper, "They meet the Other Party")
    pane(keeper).get_by_role("searchbox").fill("wet stocking")
    keeper.keyboard.press("Enter")
    expect(card(keeper, "The howl")).to_be_in_viewport()
    tap(card(keeper, "The howl"), "Read this ending")
    tick(keeper, "Midnight comes")
    tap(keeper.locator(".notices"), "End the story")

    tap(ann, "Write Ada Marsh’s epilogue")
    dialog(ann).get_by_role("textbox").fill("She has the telephone taken out.")
    submit(ann)
    tap(keeper, "Write Sal Brandt’s epilogue")
    dialog(keeper).get_by_role("textbox").fill("He answers nothing, ever again.")
    submit(keeper)
    expect(story(ann)).to_contain_text("He answers nothing")
    menu(ann, "chronicle")
    with ann.expect_download() as download:
        dialog(ann).locator("button[type=submit]").click()
    chronicle = Path(download.value.path()).read_text(encoding="utf-8")
    for told in (
        "plank platform",
        "I have been saving it up",
        "wet stocking",
        "telephone taken out",
        "answers nothing",
    ):
        assert told in chronicle
    for secret in ("Answerer", "Long distance", "The photograph", "Midnight comes"):
        assert secret not in chronicle

    tap(pane(keeper), "Choose the next module")
    choose_file(keeper, "Choose files or a zip", "thaw.md", b"# The Thaw\n\nSpring.")
    expect(story(ann)).to_contain_text("The story goes on.")


def test_a_pasted_module_is_live_at_a_hack_table_and_keeps_its_progress_when_edited(server, visit):
    table = server.found("hack")
    ann = visit(table.seat("Ann", plays="Ada Marsh").link, phone=True)
    keeper = visit(table.link)
    text = (
        "# Fog\n\nA Listen roll hears oars. SAN 1/1D6 <img src=x onerror=alert(1)>\n## Pier\n> [!clue] A glove\n> Wet."
    )
    tap(keeper, "Write or paste one")
    pane(keeper).get_by_role("textbox").fill(text)
    keeper.reload()
    expect(pane(keeper).get_by_role("textbox")).to_have_value(text)
    tap(keeper, "Save and open")
    expect(pane(keeper)).to_contain_text("<img src=x onerror=alert(1)>")

    tap(pane(keeper), "Listen roll reveal")
    submit(keeper)
    expect(story(ann)).to_contain_text("Oars.")
    tap(pane(keeper), "SAN 1/1D6")
    expect(dialog(keeper)).to_contain_text("d6 stress")
    tap(dialog(keeper), "Ada Marsh")
    expect(ann.locator(".prompts")).to_contain_text("Sanity")
    tap(card(keeper, "A glove"), "Give to all")

    tap(pane(keeper), "Edit")
    pane(keeper).get_by_role("textbox").fill(text.replace("Fog", "Mist") + "\n\n")
    choose_file(keeper, "Add pictures or audio", "bay.png", png())
    expect(pane(keeper).get_by_role("textbox")).to_have_value(text.replace("Fog", "Mist") + "\n\n![[bay.png]]")
    tap(pane(keeper), "Save")
    expect(pane(keeper).get_by_role("heading", name="Mist")).to_be_visible()
    expect(card(keeper, "A glove")).to_contain_text("Everyone has it")
    tap(pane(keeper), "Show…")
    tap(dialog(keeper), "A handout")
    dialog(keeper).get_by_role("textbox").fill("The bay")
    submit(keeper)
    tab(ann, "Journal")
    expect(ann.get_by_role("region", name="Journal")).to_contain_text("The bay")

    tap(pane(keeper), "Modules")
    choose_file(keeper, "Load an edited copy", "mist.zip", zipped({"../mist.md": "x"}))
    expect(pane(keeper).get_by_role("alert")).to_contain_text("points outside its folder")
