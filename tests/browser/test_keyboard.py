"""An evening from the host's link to an epilogue, with no mouse."""

from playwright.sync_api import expect

from tests.browser.page import dialog, story

MOST_TABS = 20
"""What takes more presses than this is as good as out of reach."""


def reach(target, key="Tab"):
    expect(target.first).to_be_visible()
    element = target.first.element_handle()
    for _press in range(MOST_TABS + 1):
        if element.evaluate("(element) => element === document.activeElement"):
            return
        target.page.keyboard.press(key)
    raise AssertionError(f"{MOST_TABS} presses of {key} do not lead to {target}.")


def press(where, name, key="Tab"):
    reach(button := where.get_by_role("button", name=name), key)
    button.page.keyboard.press("Enter")


def enter(box, text):
    """Into a field that has the focus by itself."""
    expect(box).to_be_focused()
    box.page.keyboard.insert_text(text)
    box.page.keyboard.press("Enter")


def menu(page, words):
    expect(dialog(page)).to_be_hidden()
    page.keyboard.press("Control+k")
    enter(dialog(page).get_by_role("searchbox"), words)


def to_the_story(page):
    expect(dialog(page)).to_be_hidden()
    page.keyboard.press("Escape")
    expect(box := page.get_by_label("Message", exact=True)).to_be_focused()
    return box


def answer(page, label):
    to_the_story(page)
    press(page.locator(".prompts"), label, "Shift+Tab")


def test_an_evening_by_keyboard(server, visit):
    keeper = visit(server.host_link, muted=True)
    press(keeper, "Make the table")
    press(keeper, "Open The Night Exchange")
    menu(keeper, "invite")
    ann = visit(keeper.get_by_label("Link", exact=True).input_value(), muted=True)
    keeper.keyboard.press("Escape")
    reach(name := ann.get_by_label("Your name"))
    enter(name, "Ann")
    press(ann, "Play Ada Marsh")

    menu(keeper, "go to module")
    press(keeper, "Begin")
    press(keeper.get_by_role("group", name="Miriam’s letter"), "Give to all")
    expect(story(ann)).to_contain_text("Miriam’s letter")
    enter(to_the_story(ann), "I read it twice.")
    expect(story(keeper)).to_contain_text("I read it twice.")

    menu(keeper, "ask for a roll")
    enter(dialog(keeper).get_by_label("Skill", exact=True), "Listen")
    server.dice += [50]
    answer(ann, "Roll")
    answer(ann, "Spend 5 Luck")
    expect(story(keeper)).to_contain_text("5 Luck")

    to_the_story(keeper)
    press(keeper, "Add a character")
    press(dialog(keeper), "New NPC")
    enter(dialog(keeper).get_by_label("Name", exact=True), "Lineman")
    to_the_story(keeper)
    press(keeper.get_by_role("article", name="Lineman"), "Lineman")
    expect(keeper.get_by_role("region", name="Sheet")).to_be_focused()
    menu(keeper, "start a fight")
    reach(dialog(keeper).get_by_label("Lineman"))
    keeper.keyboard.press("Space")
    keeper.keyboard.press("Enter")
    server.dice += [90, 90]
    expect(ann.get_by_role("region", name="Fight", exact=True)).to_be_visible()
    menu(ann, "go to fight")
    press(ann.locator(".fighters"), "Attack")
    expect(story(keeper)).to_contain_text("Neither Ada Marsh nor Lineman lands a blow.")
    menu(keeper, "go to fight")
    press(keeper.locator(".fighters"), "Attack")
    server.dice += [90, 90]
    answer(ann, "Dodge")
    expect(story(keeper)).to_contain_text("Dodge 40")
    menu(keeper, "go to fight")
    press(keeper, "End the fight")

    # The module is taken up where it was left.
    menu(keeper, "go to module")
    reach(keeper.locator(".module-text").get_by_role("heading", name="The last train"))
    menu(keeper, "end the story")
    press(dialog(keeper), "End the story")
    press(dialog(keeper), "Overrule", "Shift+Tab")
    expect(ann.get_by_text("The story has ended.")).to_be_visible()
    menu(ann, "epilogue")
    expect(dialog(ann).get_by_role("textbox")).to_be_focused()
    ann.keyboard.insert_text("She never prints it.")
    press(dialog(ann), "epilogue")
    expect(story(keeper)).to_contain_text("She never prints it.")
