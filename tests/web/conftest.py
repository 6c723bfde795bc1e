"""Chromium, driven by Playwright. Any error in a page's console fails the test."""

import os
import shutil

import pytest

from tests.conftest import TIMEOUT
from tests.web.tapping import PHONE

FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@pytest.fixture(scope="module")
def browser():
    """Not for the session: while Playwright runs, no other test could start an event loop."""
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("chromium is not on PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=TIMEOUT * 250)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture
def page(browser):
    with browser.new_context(locale="en-GB", has_touch=True) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("console", lambda said: said.type == "error" and errors.append(said.text))
        yield page
        assert errors == []


@pytest.fixture
def phone(browser):
    """A page at the narrowest width. A request may fail, but a script may not."""
    with browser.new_context(locale="en-GB", has_touch=True, viewport=PHONE) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("console", lambda said: "Security" in said.text and errors.append(said.text))
        yield page
        assert errors == []
        assert not page.locator(".bad-receipt").count(), "an honest receipt failed its check"
