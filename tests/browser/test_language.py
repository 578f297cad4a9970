"""The page starts in the browser's language."""

from playwright.sync_api import expect

from tests.browser.page import story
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
