"""Real Chromium, the one on PATH or in LANTHORN_CHROMIUM, with a separate profile for each person."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.other_engines import window  # noqa: F401  A fixture.

BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
"""The first opens a page three times as quickly, since it draws no window round it."""
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
MUTE = """{
  const { getItem } = Storage.prototype;
  Storage.prototype.getItem = function (key) {
    return key.startsWith("lanthorn.volume.") ? "0" : getItem.call(this, key);
  };
}"""
"""Making the module's ambiences takes longer than playing through it."""

expect.set_options(timeout=20_000)


def find_chromium():
    names = (os.environ.get("LANTHORN_CHROMIUM", ""), *BROWSERS)
    return next(filter(None, map(shutil.which, names)), None)


@pytest.fixture(scope="session")
def browser():
    if (path := find_chromium()) is None:
        pytest.fail("The browser tests need Chromium on PATH, or its path in LANTHORN_CHROMIUM.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def visit(browser):
    """Opens a link on somebody's own device. The test fails if any page throws, or breaks its security policy."""
    contexts, faults = [], []

    def open_page(link, *, phone=False, muted=False, **options):
        usual = {"color_scheme": "dark", "reduced_motion": "reduce"}
        contexts.append(browser.new_context(**usual | (PHONE if phone else LAPTOP) | options))
        page = contexts[-1].new_page()
        if muted:
            page.add_init_script(MUTE)
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        page.goto(link)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
