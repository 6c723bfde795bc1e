"""The organiser's screens and the public page."""

import re

import pytest
from playwright.sync_api import expect

from adjudicator.catalog.registry import GameRegistry
from tests.conftest import TOKEN
from tests.web.organising import (
    confirm,
    link,
    open_player,
    open_table,
    open_tournament,
    submit,
    upload,
)
from tests.web.proxy import Proxy
from tests.web.support import MARKUP, button, check_with_axe, sign_in
from tests.web.tapping import FAULTS, hurry, saved, shipped

pytestmark = pytest.mark.xdist_group("organiser")

NAMES = ["Aoi", "Ben", "Cho", "Dan", "Emi", "Finn", "サクラ"]


@pytest.fixture
def event(organiser):
    """Aoi plays Ben at table 1, and サクラ plays a name with markup at table 2."""
    event = organiser.create_tournament("highlander", "Cup", clocks={"round_seconds": 3000})
    ids = [event.register(name).id for name in ("Aoi", "Ben", "サクラ", MARKUP)]
    event.pair([ids[:2], ids[2:]])
    return event


def test_eight_players_go_from_the_roster_to_a_sound_archive(server, organiser, page, phone, cli):
    sign_in(page, server, TOKEN)
    hurry(page)
    link(page, "Tournaments").click()
    button(page, "New tournament").click()
    page.get_by_label("Name", exact=True).fill("Spring Cup")
    page.locator("dialog[open] select").first.select_option(index=_index_of(page, "grid_battle"))
    page.get_by_label("Swiss rounds").fill("1")
    page.get_by_label("Players in the cut").fill("2")
    page.get_by_label("Open deck lists").wait_for()
    check_with_axe(page)
    confirm(page)

    button(page, "Import a roster").click()
    rows = [f"{name},village" for name in NAMES] + ["Aoi,1 No Such Card"]
    upload(page, "Roster (CSV)", "\r\n".join(["名前,デッキ", *rows]), "cp932")
    confirm(page)
    expect(page.locator(".faulty")).to_contain_text("Row 2 has the same name")
    check_with_axe(page)
    button(page, "Mend").click()
    page.get_by_label("Name", exact=True).fill("Gus")
    submit(page)
    expect(page.locator("dialog[open] .error")).to_contain_text("No Such Card")
    page.get_by_role("textbox", name="Deck list").fill(shipped("grid_battle")[0])
    confirm(page)
    expect(page.get_by_text("8 entered, 0 already in, 0 to mend")).to_be_visible()

    link(page, "Print slips").click()
    expect(page.locator(".slip .qr")).to_have_count(8)
    check_with_axe(page)
    slips = [page.locator(f".slip {part}").all_inner_texts() for part in ("h2", ".address")]
    links = dict(zip(*slips, strict=True))
    button(page, "Pair round 1").click()
    confirm(page)
    event = organiser.tournament(page.url.split("=")[1].split("&")[0])
    [first, *others] = tables = event.get().rounds[0].tables

    def join(table, at):
        token = links[table.names[at]].partition("#token=")[2]
        return organiser.with_token(token).join(table.matches[0].id)

    phone.goto(links[first.names[0]])
    hurry(phone)
    with join(first, 1) as opponent:
        expect(phone.locator("h1")).to_have_text("Round 1, table 1")
        phone.locator(".table").wait_for()
        opponent.call_judge("My opponent has notes.")
        expect(page.locator(".seating.waits")).to_contain_text("Calling a judge")
        check_with_axe(page)
        open_table(page, 1)
        page.get_by_role("link", name="Match 1").click()
        button(page, "Answer the call").click()
        confirm(page, "The notes are put away.")
        page.go_back()
        opponent.concede()
    for table in others:
        with join(table, 0), join(table, 1) as loser:
            loser.concede()
    expect(page.get_by_text("All results are in")).to_be_visible()

    open_table(page, 1, "Correct the result")
    page.get_by_role("combobox").select_option(label=f"{first.names[1]} wins 1–0")
    confirm(page, "The notes were outside help.")
    button(phone, "Results and standings").tap()
    expect(phone.locator(".results")).to_contain_text("lost 0–1")
    winners = {first.names[1], *(table.names[0] for table in tables[1:])}
    # The four winners are level in everything, so they rank as they entered.
    finalists = [name for name in [*NAMES, "Gus"] if name in winners][:2]
    button(page, "Make the cut").click()
    expect(page.locator(".seeds li")).to_have_text(finalists)
    confirm(page)
    expect(page.locator(".now h2")).to_have_text("Round 2 · Final")
    open_table(page, 1, "Enter a result")
    page.get_by_role("combobox").select_option(label=f"{finalists[1]} wins 1–0")
    confirm(page, "Played on paper.")

    button(page, "Close the tournament").click()
    confirm(page)
    link(page, "Record").click()
    button(page, "Reopen…").click()
    confirm(page, "To check a score.")
    button(page, "Close…").click()
    confirm(page)
    button(page, "Release to the players").click()
    page.get_by_role("checkbox").check()
    confirm(page)
    sheet = saved(page, "Standings (CSV)").read_text(encoding="utf-8-sig")
    assert f'"{finalists[1]}"' in sheet.splitlines()[1]
    archive = saved(page, "Download the archive")
    [found] = cli("verify", archive, "--key", server.data / "public-key.pem", "--json").lines
    assert (found["verdict"], found["matches"]) == ("sound", 5)
    assert [line["name"] for line in found["standings"][:2]] == finalists[::-1]
    button(page, "Audit").click()
    expect(page.locator("dialog[open] .success")).to_contain_text("Sound")
    check_with_axe(page)


def _index_of(page, game):
    values = page.locator("dialog[open] select").first.evaluate(
        "(list) => [...list].map(({ value }) => value)"
    )
    return [value.partition("@")[0] for value in values].index(game)


def test_an_act_from_a_stale_picture_says_what_changed(server, event, phone):
    open_tournament(phone, server, event)
    meanwhile = phone.locator(".meanwhile")

    def attempt():
        phone.get_by_label("Reason").fill("Mine.")
        submit(phone)

    open_table(phone, 1, "Extend time")
    phone.get_by_label("Minutes").wait_for()
    event.extend(1, 120, reason="Theirs.")
    attempt()
    expect(meanwhile).to_contain_text("already gained 2:00")
    phone.keyboard.press("Escape")

    open_table(phone, 1, "Enter a result")
    phone.get_by_role("combobox").select_option(label="Aoi wins 1–0")
    event.enter_result(1, [0, 1], reason="Theirs.")
    attempt()
    expect(meanwhile).to_contain_text("Ben wins")
    assert event.get().rounds[0].tables[0].score.wins == [0, 1]
    confirm(phone)
    assert event.get().rounds[0].tables[0].score.wins == [1, 0]

    open_table(phone, 1, "Penalty: Ben")
    event.penalise(event.players()[1].id, "warning", reason="Slow play.")
    attempt()
    expect(meanwhile).to_contain_text("Slow play.")
    assert len(event.players()[1].penalties) == 1
    assert not phone.evaluate(FAULTS)
    phone.keyboard.press("Escape")

    open_table(phone, 1)
    phone.get_by_role("link", name="Match 1").click()
    button(phone, "Act…").click()
    button(phone, "Penalty").click()
    expect(phone.locator(".penalties")).to_contain_text("Slow play.")


def test_a_lost_reply_warns_once_and_a_dead_network_shows(server, event, phone, request):
    proxy = Proxy(server)
    request.addfinalizer(proxy.close)
    open_tournament(phone, proxy, event, tab="players")
    open_player(phone, "Aoi", "Penalty")
    phone.get_by_label("Reason").fill("Late.")
    proxy.losing = "ActOnTournament"
    submit(phone)
    expect(phone.get_by_text("No answer yet.")).to_be_visible()
    phone.keyboard.press("Escape")
    proxy.losing = ""
    expect(phone.locator(".outbox")).to_contain_text("Done.")
    assert [each.reason for each in event.players()[0].penalties] == ["Late."]
    phone.context.set_offline(True)
    expect(phone.get_by_text("Not live.")).to_be_visible()


def test_a_judge_of_one_tournament_is_offered_only_a_judges_acts(server, event, page, phone):
    open_tournament(page, server, event, tab="judges")
    button(page, "Add a judge").click()
    page.get_by_label("Name", exact=True).fill("Mika")
    confirm(page)
    open_tournament(phone, server, event, page.get_by_label("Token").input_value(), "judges")
    expect(phone.locator(".tabs a")).to_have_text(["Tables", "Players", "Standings", "Record"])
    expect(button(phone, "Pairing…")).to_have_count(0)
    link(phone, "Players").click()
    phone.get_by_label("Find a player").fill("さくら")
    phone.locator("button.entry").click()
    expect(phone.locator("dialog[open] .menu button")).to_have_text(["Penalty", "Drop"])
    button(phone, "Drop").click()
    confirm(phone)
    assert [each.name for each in event.players() if each.dropped] == ["サクラ"]
    page.keyboard.press("Escape")
    button(page, "Revoke").click()
    confirm(page)
    expect(phone.get_by_text("has revoked this token")).to_be_visible()


def test_a_round_is_paired_again_from_a_file_after_its_preview(server, organiser, page):
    event = organiser.create_tournament("highlander", "Cup")
    ids = [event.register(name).id for name in ("Aoi", "Ben", "Cho")]
    event.pair([ids[:2], ids[2:]])
    open_tournament(page, server, event)
    button(page, "Pairing…").click()
    button(page, "Pair it again from a file").click()
    upload(page, "Pairings", "Cho,Aoi\nBen\n")
    page.get_by_label("Reason").fill("Seated so.")
    submit(page)
    expect(page.locator(".preview bdi")).to_have_text(["Cho", "Aoi", "Ben"])
    confirm(page)
    link(page, "Print pairings").click()
    expect(page.locator(".by-name tbody tr")).to_have_text(["Aoi1Cho", "Ben–Bye", "Cho1Aoi"])


def test_a_ban_holds_and_links_tokens_and_results_can_be_redone(server, organiser, page):
    cards, deck = GameRegistry().get("grid_battle").definitions.cards, shipped("grid_battle")[0]
    card = next(each.name for each in cards.values() if each.name in deck or each.english in deck)
    sign_in(page, server, TOKEN, "#tournaments")
    hurry(page)
    button(page, "New tournament").press("Enter")
    page.get_by_label("Name", exact=True).fill("Banned")
    page.locator("dialog[open] select").first.select_option(index=_index_of(page, "grid_battle"))
    page.get_by_label("Banned cards").fill(card)
    confirm(page)
    button(page, "Register a player").press("Enter")
    page.keyboard.type("Aoi")
    page.get_by_label("Or a deck that comes").select_option(index=1)
    page.get_by_label("Name", exact=True).press("Enter")
    expect(page.locator("dialog[open] .error")).to_contain_text("banned")
    page.get_by_role("textbox", name="Deck list").fill("")
    confirm(page)
    expect(page.locator("button.entry")).to_have_text("AoiNo deck")

    event = organiser.create_tournament("grid_battle", "Cup")
    aoi, _ = event.register("Aoi"), event.register("Ben", "village")
    page.goto(f"{server.web}/#tournament={event.id}")
    expect(page.locator("h1")).to_have_text("Cup")
    open_player(page, "Aoi", "Give a deck")
    page.get_by_label("Or a deck that comes").select_option(index=1)
    confirm(page)
    open_player(page, "Aoi", "Reissue the link")
    confirm(page)
    given = page.get_by_label("Link", exact=True).input_value()
    assert given == event.players()[0].link != aoi.link
    page.keyboard.press("Escape")
    event.pair()
    open_table(page, 1, "Broadcast token")
    confirm(page)
    assert page.get_by_label("Token", exact=True).input_value().startswith("broadcast.")
    page.keyboard.press("Escape")
    event.enter_result(1, [1, 0], reason="By mistake.")
    page.get_by_text("By a judge").click()
    button(page, "Clear the result").click()
    confirm(page, "It was another table's.")
    assert not event.get().rounds[0].tables[0].score.finished


def test_the_large_clocks_follow_a_whole_rounds_extension(server, event, page, phone):
    phone.goto(event.spectator_link)
    open_tournament(page, server, event)
    button(page, "Whole round…").click()
    button(page, "Extend time").click()
    page.get_by_label("Seconds").fill("600")
    confirm(page, "Fire alarm.")
    for each in (page, phone):
        expect(each.locator(".round-clock b")).to_have_text(re.compile(r"5[5-9]:\d\d"))


def test_the_public_page_is_live(server, event, phone):
    phone.goto(event.spectator_link)
    expect(phone.locator(".pairings bdi")).to_have_text(["Aoi", "Ben", "サクラ", MARKUP])
    expect(phone.get_by_role("timer")).to_contain_text("49:")
    event.enter_result(1, [0, 1], reason="On paper.")
    expect(phone.locator(".ranking tbody th").first).to_have_text("Ben")
    expect(phone.get_by_text("Tables still playing: 1")).to_be_visible()
    assert not phone.evaluate(FAULTS)
    check_with_axe(phone)
    phone.get_by_label("Find a player").fill("\N{FULLWIDTH DIGIT TWO}")
    expect(phone.locator(".pairings .number")).to_have_text(["2"])
    phone.context.set_offline(True)
    expect(phone.get_by_text("Not live.")).to_be_visible()
