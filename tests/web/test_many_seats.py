"""The console, with a game for two to six."""

import pytest
from playwright.sync_api import expect

from adjudicator.client import move
from tests.conftest import TOKEN
from tests.high_cards.fixtures import high_cards, high_cards_server  # noqa: F401
from tests.server.support import RawMatch
from tests.web.support import button, play, sign_in
from tests.web.test_console import act

pytestmark = pytest.mark.xdist_group("console")


def test_the_viewers_own_row_is_last(high_cards_server, page, cli, tmp_path):  # noqa: F811
    names = dict(zip("abcde", ["Aoi", "Ben", "Chie", "Dai", "Emi"], strict=True))
    creation = {"rulebook": "high_cards", "seat_count": 5, "players": names}
    creation["clocks"] = {"decision_seconds": 600, "bank_seconds": 60}
    match = RawMatch(high_cards_server, joining="", creation=creation)
    match.tokens |= match.created.tokens
    for seat in names:
        match.join(seat)
    play(match, 3)
    match.submit("b", move("concede"))
    sign_in(page, high_cards_server, TOKEN)
    expect(page.locator(".players .seat")).to_have_text([*names])
    page.locator("a.match").click()
    rows = page.locator(".table .player .seat")
    expect(rows).to_have_text([*"bcdea"])
    expect(page.locator(".table .out")).to_have_text("b is out by concession, in place 5")
    expect(page.locator(".standing")).to_contain_text("e 1:00")
    button(page, "d").click()
    expect(rows).to_have_text([*"eabcd"])
    expect(page.locator('.table [data-zone$=".hand"] button.card')).to_have_count(3)

    act(page, "Declare the places")
    for seat, place in {"a": 2, "c": 1, "d": 2, "e": 4}.items():
        page.get_by_label(f"{seat} {names[seat]}").fill(str(place))
    button(page, "Confirm").click()
    expect(page.locator(".standing")).to_contain_text("places: 1. c, 2. a, 2. d, 4. e, 5. b")
    expect(page.locator(".table .placed")).to_have_text([f"place {n}" for n in (4, 2, 5, 1, 2)])

    file, at = tmp_path / "replay.html", ("--server", high_cards_server.address)
    assert cli("replay", match.id, "--as", "c", "--html", file, *at).status == 0
    page.goto(file.as_uri())
    expect(rows).to_have_text([*"deabc"])
