"""The console's list of matches, on a busy floor."""

import pytest
from playwright.sync_api import expect

from adjudicator import v1 as pb
from tests.conftest import TOKEN
from tests.server.support import eventually
from tests.web.support import button, dealt, sign_in

pytestmark = pytest.mark.xdist_group("console")


def test_a_search_finds_what_a_judge_types_and_one_tap_clears_it(own_server, page):
    for name, event, table in (
        ("サクラ", "Spring Cup", "17"),
        ("Ann", "Spring Cup", "170"),
        ("Bo", "Winter Open", "８"),
    ):
        dealt(own_server, players={"a": name}, labels={"event": event, "table": table})
    sign_in(page, own_server, TOKEN)
    rows = page.locator(".match")
    for field, typed, names in (
        ("Table", "１７", ["サクラ"]),
        ("Table", "8", ["Bo"]),
        ("Player or event", "さくら", ["サクラ"]),
        ("Player or event", "cup spr", ["サクラ", "Ann"]),
    ):
        page.get_by_label(field).fill(typed)
        expect(rows).to_have_count(len(names))
        expect(rows).to_contain_text(names)
        button(page, "Clear").tap()
        expect(rows).to_have_count(3)
        expect(page.get_by_label(field)).to_have_value("")


def test_calls_and_held_matches_come_first_from_every_page(own_server, page):
    def pages_of_one(route):
        route.continue_(post_data=route.request.post_data_json | {"pageSize": 1})

    page.route("**/ListMatches", pages_of_one)
    dealt(own_server, labels={"table": "1"})
    held = [dealt(own_server, labels={"table": n}, clocks={"round_seconds": 0.01}) for n in "23"]
    for table in "45":
        dealt(own_server, labels={"table": table}).call("CallJudge", "a")
    eventually(lambda: all(match.view().status == pb.STATUS_HELD for match in held))
    sign_in(page, own_server, TOKEN)
    places = page.locator(".match .place")
    expect(places).to_have_text([f"Table {n}" for n in "45231"])
    page.get_by_label("Table").fill("9")
    expect(places).to_have_text([f"Table {n}" for n in "4523"])

    page.locator(".match", has_text="Release the hold").first.click()
    button(page, "Release the hold").click()
    page.get_by_label("Reason").fill("play on")
    button(page, "Confirm").click()
    expect(page.locator(".hold")).to_have_count(0)
    assert held[0].view().status == pb.STATUS_RUNNING
