"""Drives the organiser's screens."""

from playwright.sync_api import expect

from tests.conftest import TOKEN
from tests.web.support import button, sign_in
from tests.web.tapping import hurry


def open_tournament(page, server, event, token=TOKEN, tab="tables"):
    sign_in(page, server, token, f"#tournament={event.id}&tab={tab}")
    hurry(page)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def upload(page, label, text, encoding="utf-8"):
    file = {"name": "sheet.csv", "mimeType": "text/csv", "buffer": text.encode(encoding)}
    page.get_by_label(label).set_input_files(file)


def submit(page):
    page.locator("dialog[open] form:not([aria-disabled]) [type=submit]").click()


def confirm(page, reason=None):
    if reason:
        page.get_by_label("Reason").fill(reason)
    submit(page)
    expect(page.locator("dialog form")).to_have_count(0)


def open_table(page, number, act=None):
    page.locator(".seating", has=page.locator(f".number:text-is('{number}')")).click()
    if act:
        button(page, act).click()


def open_player(page, name, act):
    page.locator("button.entry", has_text=name).click()
    button(page, act).click()
