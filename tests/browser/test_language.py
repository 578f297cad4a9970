"""The page starts in the browser's language, and anybody can choose another."""

from playwright.sync_api import expect

from tests.browser.page import dialog, menu, story, tap
from tests.french import french  # noqa: F401


def catalogues_fetched(page):
    return page.evaluate("performance.getEntriesByType('resource').filter((it) => /catalogue/.test(it.name)).length")


def test_the_page_fetches_a_catalogue_only_for_another_language(server, visit, french):  # noqa: F811
    server.found(name="Jeudi")
    for locale, code, label in (
        ("fr-CA", "fr", "Jeudi : ouvrir"),
        ("nl", "en", "Open Jeudi"),
        ("en-GB", "en", "Open Jeudi"),
    ):
        page = visit(server.host_link, locale=locale)
        expect(page.get_by_role("button", name=label)).to_be_visible()
        expect(page.locator("html")).to_have_attribute("lang", code)
        assert catalogues_fetched(page) == (locale != "en-GB")


def test_a_new_seat_takes_the_browsers_language_and_the_page_then_follows_the_seat(server, visit):
    keeper = server.found()
    keeper.do({"type": "pass-time"})
    page = visit(keeper.link, locale="en-XA")
    expect(story(page)).to_contain_text("1⟦ hour passes.⟧")
    page.reload()
    expect(story(page)).to_contain_text("1⟦ hour passes.⟧")
    keeper.do({"type": "set-language", "language": "en"})
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(story(page)).to_contain_text("1 hour passes.")


def test_a_language_chosen_at_the_door_is_the_seats_until_it_chooses_again(server, visit, french):  # noqa: F811
    keeper = server.found()
    keeper.do({"type": "pass-time"})
    page = visit(keeper.invite_link)
    tap(page, "Language")
    tap(dialog(page), "Français")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    page.get_by_label("Your name").fill("Ann")
    tap(page, "Join the table")
    expect(story(page)).to_contain_text("Une heure passe.")
    page.get_by_label("Message", exact=True).fill(".ra tendre")
    expect(page.get_by_label("Completions")).to_contain_text("Tendre l’oreille")
    menu(page, "Language")
    tap(dialog(page), "English")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(story(page)).to_contain_text("1 hour passes.")
