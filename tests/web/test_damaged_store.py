"""The console after a restore from backup, and on a match whose audit finds damage."""

import pytest
from playwright.sync_api import expect

from tests.client.test_restore import restore_to_step_3
from tests.conftest import TOKEN
from tests.server.support import RawMatch
from tests.web.support import button, sign_in

pytestmark = pytest.mark.xdist_group("console")


def test_a_page_that_is_ahead_of_the_backup_reads_the_match_again(own_server, browser):
    match = RawMatch(own_server)
    match.act(declare="a")
    # Not the fixture `page`, to which a lost connection is an error.
    with browser.new_context(locale="en-GB") as context:
        sign_in(page := context.new_page(), own_server, TOKEN, f"#match={match.id}&as=spectator")
        expect(page.locator(".caption")).to_contain_text("declares")
        restore_to_step_3(own_server, match)
        match.act(void={})
        expect(page.locator(".standing")).to_have_text("void")


def test_a_finding_is_in_the_language_of_the_page(own_server, page):
    match = RawMatch(own_server)
    own_server.sql("UPDATE matches SET summary = ?", b"\xff")
    sign_in(page, own_server, TOKEN, f"#match={match.id}&as=spectator")
    button(page, "日本語").click()
    button(page, "監査:未検証").click()
    expect(page.get_by_role("dialog")).to_contain_text("索引にあるこの対戦の行")
