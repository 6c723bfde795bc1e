"""An answer that comes late never takes the console from where its user has gone meanwhile."""

import pytest
from playwright.sync_api import expect

from adjudicator.client import Client
from tests.conftest import TOKEN
from tests.web.organising import link, open_tournament, submit
from tests.web.support import act, button, dealt, held_back, sign_in

pytestmark = pytest.mark.xdist_group("organiser")


@pytest.fixture
def event(server):
    with Client(server.address, TOKEN) as organiser:
        event = organiser.create_tournament("highlander", "Cup")
        for name in ("Aoi", "Ben"):
            event.register(name)
        yield event


def test_a_form_stays_until_the_screen_shows_its_act(server, event, page):
    open_tournament(page, server, event, tab="players")
    button(page, "Pair round 1").click()
    with held_back(page, "GetTournament"):
        submit(page)
        expect(button(page, "Done. Updating…")).to_be_disabled()
        # Read in the page, since a stale screen would be gone before the test could look.
        page.evaluate("""() => document.querySelector("dialog").addEventListener("close", () => {
          window.atClosing = [document.querySelector(".now h2").textContent, location.hash];
        })""")
    link(page, "Print pairings").click()
    assert page.evaluate("atClosing") == ["Round 1 of 1", f"#tournament={event.id}&tab=tables"]
    expect(page.locator(".by-name tbody th")).to_have_text(["Aoi", "Ben"])


@pytest.mark.parametrize("late", ["PairRound", "GetTournament"])
def test_whoever_closes_a_form_and_goes_on_stays_there(server, event, page, late):
    open_tournament(page, server, event, tab="players")
    button(page, "Pair round 1").click()
    with held_back(page, late):
        with page.expect_request(f"**/{late}"):
            submit(page)
        button(page, "Close").click()
        link(page, "Standings").click()
    expect(page.locator(".now h2")).to_have_text("Round 1 of 1")
    button(page, "Public page").click()
    expect(page.locator("dialog[open] .qr")).to_be_visible()
    assert page.url.endswith("&tab=standings")


def test_a_token_that_is_shown_only_once_reaches_whoever_has_left(server, event, page):
    open_tournament(page, server, event, tab="judges")
    button(page, "Add a judge").click()
    page.get_by_label("Name", exact=True).fill("Mika")
    with held_back(page, "AddJudge"):
        with page.expect_request("**/AddJudge"):
            submit(page)
        button(page, "Close").click()
        link(page, "Tournaments").click()
        expect(page.locator("h1")).to_have_text("Tournaments")
    expect(page.get_by_label("Token")).not_to_be_empty()


def test_a_late_answer_leaves_a_judge_at_the_step_that_they_read(server, page):
    match = dealt(server)
    sign_in(page, server, TOKEN, f"#match={match.id}&as=judge")
    act(page, "Note")
    with held_back(page, "ActOnMatch"):
        with page.expect_request("**/ActOnMatch"):
            submit(page)
        button(page, "Close").click()
        page.keyboard.press("Home")
    expect(page.locator(".outbox")).to_contain_text("Done.")
    match.act(note={})
    expect(page.locator(".caption")).to_contain_text("Step 1 of 5")
