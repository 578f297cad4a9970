"""What people do on the page, in their own terms."""

from playwright.sync_api import expect


def tap(where, name, *, exact=True):
    where.get_by_role("button", name=name, exact=exact).first.click()


def tab(page, name):
    page.get_by_role("navigation").get_by_role("button", name=name).click()


def dialog(page):
    return page.get_by_role("dialog")


def story(page):
    return page.locator("[role=log]")


def menu(page, label):
    """Find something in the command palette, and choose it."""
    tap(page, "Menu")
    dialog(page).get_by_role("searchbox").fill(label)
    tap(dialog(page), label, exact=False)


def choose(page, *labels):
    """Tick choices in the open form."""
    for label in labels:
        dialog(page).get_by_label(label).first.check()


def submit(page):
    """Send the open form, and wait for it to be accepted."""
    dialog(page).locator("button[type=submit]").click()
    expect(dialog(page)).to_be_hidden()


def answer(page, label):
    tap(page.locator(".prompts"), label, exact=False)


def say(page, text):
    page.get_by_label("Message", exact=True).fill(text)
    tap(page, "Send")
