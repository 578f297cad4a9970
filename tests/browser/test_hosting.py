"""Looking after tables on the host's page."""

from playwright.sync_api import expect

from tests.browser.page import dialog, story, submit, tap


def look_after(host, choice):
    tap(host, "Look after The Lantern Club")
    tap(dialog(host), choice, exact=False)


def test_the_host_archives_a_table_deletes_it_and_brings_it_back_from_its_backup(server, visit, tmp_path):
    keeper = server.found(name="The Lantern Club")
    keeper.say("The lamp gutters.")
    host, ann = visit(server.host_link), visit(keeper.seat("Ann", plays="Ada Marsh").link, phone=True)

    look_after(host, "Archive")
    host.get_by_text("Archived (1)").click()
    ann.get_by_role("navigation").get_by_role("button", name="Story").click()
    expect(ann.get_by_text("This table is archived")).to_be_visible()
    ann.reload()
    expect(ann.get_by_text("This table is archived")).to_be_visible()
    expect(ann.get_by_label("Message", exact=True)).to_be_hidden()

    look_after(host, "Delete")
    with host.expect_download() as download:
        tap(host, "Back up first")
    download.value.save_as(tmp_path / "club.lanthorn")
    submit(host)
    expect(host.get_by_text("Make your first table")).to_be_visible()
    expect(ann.get_by_text("The host has deleted it")).to_be_visible()

    host.locator("input[type=file]").set_input_files(tmp_path / "club.lanthorn")
    expect(dialog(host).get_by_role("listitem")).to_have_text(["Keeper", "Ann"])
    expect(story(ann)).to_contain_text("The lamp gutters.")
