"""Losing one's mind under each rule set, by tapping, with the Keeper on a laptop and the player on a phone."""

from playwright.sync_api import expect

from tests.browser.page import answer, choose, dialog, menu, story, submit, tab, tap


def sit_down(server, visit, rules):
    keeper = server.found(rules)
    ann = keeper.seat("Ann", plays="Ada Marsh")
    keeper.say(".st san60 @Ada")
    return visit(keeper.link), visit(ann.link, phone=True)


def fill(page, **fields):
    for label, text in fields.items():
        dialog(page).get_by_label(label.replace("_", " ")).first.fill(text)


def test_a_sanity_loss_runs_through_the_int_roll_to_a_bout(server, visit):
    keeper, ann = sit_down(server, visit, "seventh")
    tap(keeper, "Sanity roll")
    fill(keeper, Loss="1/1D6", What_for="The thing in the well")
    choose(keeper, "It is of the Mythos")
    submit(keeper)
    server.dice += [80, 5, 30, 7, 9, 4, 2]
    answer(ann, "Roll")
    expect(ann.locator(".prompts")).to_contain_text("Roll INT")
    answer(ann, "Roll")
    expect(story(ann)).to_contain_text("temporarily insane, for 7 hours")
    answer(keeper, "Play it out")
    expect(story(ann)).to_contain_text("gains a phobia: Deep water")
    expect(keeper.get_by_role("article", name="Ada Marsh")).to_contain_text("5 of 12 lost today")
    answer(keeper, "End the bout")
    tab(ann, "Sheet")
    expect(ann.get_by_text("It lasts 7 hours more")).to_be_visible()


def test_a_spell_is_defined_taught_thought_better_of_and_cast(server, visit):
    keeper, ann = sit_down(server, visit, "seventh")
    menu(keeper, "Define a spell")
    fill(keeper, Name="Call the Tide", Magic_points="1D6+2", What_it_does="The sea comes, however far it is.")
    submit(keeper)
    tab(keeper, "Magic")
    tap(keeper, "Teach")
    choose(keeper, "Ada Marsh", "They simply know it")
    submit(keeper)
    tab(ann, "Sheet")
    tap(ann, "Cast Call the Tide")
    tap(ann, "Close")
    server.dice += [4, 10]
    tap(ann, "Cast Call the Tide")
    expect(dialog(ann)).to_contain_text("It costs 1D6+2 magic points.")
    submit(ann)
    expect(story(keeper)).to_contain_text("Call the Tide takes effect.")
    expect(story(keeper).get_by_text("magic points, leaving")).to_have_count(1)
