"""The console behind a proxy that loses replies and goes silent."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from adjudicator import v1 as pb
from tests.conftest import TOKEN
from tests.server.support import fresh
from tests.web.proxy import Proxy
from tests.web.support import act, button, dealt, sign_in

pytestmark = pytest.mark.xdist_group("console")


@pytest.fixture
def proxy(server):
    with closing(Proxy(server)) as started:
        yield started


def test_the_page_finds_out_whether_an_act_with_a_lost_reply_landed(server, proxy, phone):
    match = dealt(server)
    sign_in(phone, proxy, TOKEN, f"#match={match.id}")
    act(phone, "Penalty")
    proxy.losing = "ActOnMatch"
    button(phone, "Confirm").click()
    expect(phone.locator("dialog[open] .error")).to_contain_text("Finding out whether it was done")
    button(phone, "Close").click()
    expect(phone.locator(".outbox")).to_contain_text("Penalty No answer yet")
    proxy.losing = ""
    expect(phone.locator(".outbox")).to_contain_text("Penalty Done.")
    assert len(match.entries("act")) == 1


def test_a_silent_connection_is_not_live_and_then_reconnects(server, proxy, phone):
    match = dealt(server, labels={"event": (event := fresh())})
    listing = phone.context.new_page()
    sign_in(phone, proxy, TOKEN, f"#match={match.id}")
    sign_in(listing, proxy, TOKEN)
    listing.get_by_label("Player or event").fill(event)
    row = listing.locator(f'[data-key="{match.id}"]')
    states = (phone.locator(".who .state"), row.locator(".state"))
    for state in states:
        expect(state).to_have_text("running")

    proxy.go_silent()
    match.submit("a", pb.Move(kind="concede"))
    for page, state in zip((phone, listing), states, strict=True):
        expect(page.locator(".trouble")).to_contain_text("Not live")
        expect(state).to_be_hidden()
    proxy.recover()
    for page, state in zip((phone, listing), states, strict=True):
        expect(state).to_have_text("b wins by concession")
        expect(page.locator(".trouble")).to_have_count(0)
