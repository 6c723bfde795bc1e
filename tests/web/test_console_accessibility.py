"""Each of the console's screens, reached by keyboard alone and checked with axe-core."""

import pytest
from playwright.sync_api import expect

from tests.conftest import TOKEN
from tests.server.support import PASS
from tests.web.support import check_with_axe, dealt

pytestmark = pytest.mark.xdist_group("console")


def press(page, words):
    """Tabs to the control that begins with these words, and presses Enter on it."""
    for _ in range(200):
        name = page.evaluate(
            "(node = document.activeElement).matches('a, button') && node.textContent"
        )
        if name and name.startswith(words):
            page.wait_for_selector(":focus:not([aria-disabled], [aria-disabled] *)")
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {words!r}")


def test_every_screen(own_server, phone):
    page, keys = phone, phone.keyboard
    page.set_viewport_size({"width": 1024, "height": 768})
    match = dealt(
        own_server, players={"a": "Ann"}, labels={"event": "Cup", "round": "1", "table": "1"}
    )
    dealt(own_server, labels={"event": "Cup", "round": "1", "table": "2"})
    match.submit("a", PASS)
    match.call("CallJudge", "a", message="Help")

    def check(selector):
        page.locator(selector).first.wait_for()
        check_with_axe(page)

    page.goto(own_server.web)
    check(".sign-in")
    keys.type(f"{TOKEN}\n")
    check(".calls")
    press(page, "Whole round")
    press(page, "Extend time")
    check("dialog[open] form")
    keys.press("Escape")
    press(page, "Cup")
    check(".ready .call")

    press(page, "Answer the call")
    keys.type("Seen")
    match.act(note={})
    press(page, "Confirm")
    check(".meanwhile li")
    press(page, "Confirm anyway")
    expect(page.locator(".call, dialog")).to_have_count(0)

    press(page, "Act…")
    check(".menu")
    press(page, "Rewind")
    keys.press("Tab")
    keys.press("Tab")
    keys.type("Wrong card")
    press(page, "Preview")
    check(".preview .board")
    keys.press("Escape")
    for name, selector in (("Correct the table", ".change"), ("What if", ".what-if .board")):
        press(page, "Act…")
        press(page, name)
        check(selector)
        keys.press("Escape")
        expect(page.locator(":focus")).to_have_text("Act…")
