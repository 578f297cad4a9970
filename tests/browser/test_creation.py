import io

from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.page import answer, choose, dialog, menu, story, submit, tab, tap


def go_on(page, step):
    tap(dialog(page), "Next")
    expect(dialog(page).get_by_role("heading", name=step, exact=True)).to_be_visible()


def write(page, label, text):
    box = dialog(page).get_by_role("textbox", name=label)
    box.fill(text)
    box.blur()


def photograph():
    Image.new("RGB", (8, 8), "teal").save(picture := io.BytesIO(), "PNG")
    return {"name": "me.png", "mimeType": "image/png", "buffer": picture.getvalue()}


def test_an_investigator_made_on_a_phone_is_printed_shaken_and_the_better_for_a_gunfight(server, visit):
    seat = server.found("seventh")
    keeper, ann = visit(seat.link), visit(seat.seat("Ann").link, phone=True)
    wizard = dialog(ann)

    tap(ann, "Make an investigator")
    write(ann, "Name", "Ida Quill")
    go_on(ann, "Characteristics")
    server.dice += [4] * 24
    tap(wizard, "Roll the dice")
    expect(wizard).to_contain_text("Sanity 60")
    go_on(ann, "Age")
    write(ann, "Age", "44")
    expect(wizard).to_contain_text("This age takes 5 points")
    tap(wizard, "Lower STR")
    server.dice += [90, 5, 10, 1]
    tap(wizard, "Roll for EDU")
    go_on(ann, "Occupation")
    choose(ann, "Journalist")
    wizard.get_by_label("Persuade, Charm").select_option("Charm")
    go_on(ann, "Skills")
    write(ann, "Library Use", "70")
    write(ann, "Credit Rating", "20")
    expect(wizard.get_by_role("status")).to_have_text("230 left of 300")
    expect(wizard).not_to_contain_text("this occupation needs")

    ann.reload()
    tap(ann, "Go on making Ida Quill")
    expect(wizard.get_by_role("textbox", name="Library Use")).to_have_value("70")
    go_on(ann, "Interests")
    wizard.get_by_role("searchbox").fill("Language (Welsh)")
    tap(wizard, "Add it")
    write(ann, "Language (Welsh)", "41")
    go_on(ann, "Belongings")
    choose(ann, ".38 revolver")
    go_on(ann, "Story")
    wizard.get_by_label("Portrait").set_input_files(photograph())
    expect(wizard.locator(".likeness img")).to_be_visible()
    tap(wizard, "Fill the gaps")
    go_on(ann, "Ready")
    expect(wizard).to_contain_text("The rest will be lost")
    submit(ann)
    expect(story(keeper)).to_contain_text("Ann plays Ida Quill")
    expect(ann.locator(".sheet .portrait img")).to_be_visible()

    (page,) = PdfReader(io.BytesIO(ann.pdf(format="A4"))).pages
    printed = " ".join(page.extract_text().split())
    assert all(words in printed for words in ("Ida Quill", "Language (Welsh) 41 20 / 8", ".38 revolver", "$40"))
    assert "Menu" not in printed

    tap(keeper, "Sanity roll")
    dialog(keeper).get_by_label("Loss").first.fill("0/1D6")
    submit(keeper)
    server.dice += [80, 3]
    answer(ann, "Roll")
    expect(ann.locator(".sheet .gauges")).to_contain_text("57/99")

    seat.do({"type": "new-character", "name": "Cultist", "role": "npc"})
    seat.say(".st dex30 hp5 @Cultist")
    menu(keeper, "Start a fight")
    choose(keeper, "Cultist")
    submit(keeper)
    cultist = ann.locator(".fight").get_by_role("listitem", name="Cultist")
    server.dice += [15, 6]
    ann.locator(".fight").get_by_label(".38 revolver").check()
    tap(cultist, "Attack")
    expect(cultist).to_contain_text("unconscious")
    tap(keeper, "End the fight")

    tab(ann, "Sheet")
    expect(ann.locator(".sheet")).to_contain_text("Firearms (Handgun) ✓")
    menu(keeper, "Development phase")
    submit(keeper)
    server.dice += [88, 6]
    answer(ann, "Roll to improve")
    expect(ann.locator(".sheet")).to_contain_text("Firearms (Handgun) 26")


def test_a_hack_investigator_is_allowed_by_the_keeper(server, visit):
    seat = server.found("hack")
    keeper, ann = visit(seat.link), visit(seat.seat("Ann").link, phone=True)
    wizard = dialog(ann)

    tap(ann, "Make an investigator")
    tap(wizard, "Suggest a name")
    go_on(ann, "Characteristics")
    choose(ann, "Type them in")
    write(ann, "Fortitude", "50")
    expect(wizard).to_contain_text("Fortitude is 50, and must be from 18 to 45.")
    tap(wizard, "Roll for Luck")
    go_on(ann, "Occupation")
    choose(ann, "Drifter")
    go_on(ann, "Skills")
    tap(wizard, "Stealth", exact=False)
    tap(wizard, "Climb", exact=False)
    go_on(ann, "Interests")
    choose(ann, "Teaching")
    tap(wizard, "Ready")
    tap(wizard, "Ask the Keeper to allow it")
    answer(keeper, "Allow it")
    expect(wizard).to_be_hidden()
    expect(ann.locator(".sheet")).to_contain_text("Climb 70")
