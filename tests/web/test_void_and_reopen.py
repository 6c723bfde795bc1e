"""Voiding and reopening a match from the console."""

import pytest
from playwright.sync_api import expect

from adjudicator import v1 as pb
from tests.conftest import TOKEN
from tests.server.support import RawMatch
from tests.web.support import act, button, sign_in

pytestmark = pytest.mark.xdist_group("console")


def test_a_judge_voids_a_match_and_reopens_it_for_a_late_player(server, page):
    match = RawMatch(server, joining="a")
    sign_in(page, server, TOKEN, f"#match={match.id}&as=judge")
    act(page, "Void the match")
    button(page, "Confirm").click()
    expect(page.locator(".caption")).to_contain_text("voids the match")
    expect(page.locator(".standing")).to_have_text("void")
    act(page, "Reopen for a late player")
    expect(button(page, "Void the match")).to_have_count(0)
    button(page, "Confirm").click()
    expect(page.locator(".standing")).to_have_text("waiting for players")
    match.join("b")
    assert match.view().status == pb.STATUS_RUNNING
