"""The pages in WebKit and Firefox: one short path each, and the rest under `make browsers`."""

import os
from contextlib import closing

import pytest
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select

from adjudicator import v1 as pb
from adjudicator.client import Client
from tests.conftest import TOKEN, Server
from tests.server.support import PASS, eventually, fresh
from tests.server.test_tls import certify
from tests.web import webdriver
from tests.web.proxy import Proxy
from tests.web.support import dealt, play
from tests.web.tapping import MY_TURN, bot, create

pytestmark = pytest.mark.xdist_group("other browsers")
main_path = pytest.mark.skipif(not os.environ.get("ALL_PATHS"), reason="make browsers runs it")


@pytest.fixture(scope="module", params=["webkit", "firefox"])
def tab(request):
    with getattr(webdriver, request.param)() as driver:
        yield webdriver.Tab(driver)


def sign_in(tab, web, address=""):
    tab.open(f"{web}/icon.svg")
    tab.driver.execute_script("sessionStorage.clear(); localStorage.setItem('language', 'en')")
    tab.open(f"{web}/{address}")
    tab.type("input[type=password]", TOKEN + Keys.ENTER)


def confirm(tab, name):
    tab.click(name)
    tab.type("textarea", "because")
    tab.click("Confirm")


def test_a_judge_answers_a_call_and_follows_play(server, tab):
    match = dealt(server, labels={"event": (event := fresh())})
    match.call("CallJudge", "b", message="助けて")
    sign_in(tab, server.web)
    tab.click(event, ".calls .match")
    tab.see(".call q", "助けて")
    confirm(tab, "Answer the call")
    tab.see(".caption", "answers the call")
    match.submit("a", PASS)
    tab.see(".caption", "a: Pass")
    assert match.view().calling == []


@main_path
def test_stepping_viewpoints_a_rewind_a_what_if_and_japanese(server, tab):
    match = dealt(server, "holobeat")
    play(match, 12)
    sign_in(tab, server.web, f"#match={match.id}&as=b&step=5")
    tab.see(".caption", "Step 5 of")
    tab.type(".steps [aria-current]", Keys.ARROW_RIGHT)
    tab.see(".caption", "Step 6 of")
    tab.click("Judge", ".switch button")
    tab.click("", ".table button.card")
    tab.click("Close")
    tab.click("Act…")
    tab.click("What if")
    tab.click("Try this move")
    tab.see(".tried li")
    tab.click("Close")
    tab.click("Act…")
    tab.click("Rewind")
    tab.type("textarea", "because")
    tab.click("Preview")
    tab.see(".preview .board")
    tab.click("Confirm")
    tab.see(".caption", "rewinds to step 6")
    tab.click("日本語")
    tab.see(".caption", "ステップ")


@main_path
def test_a_lost_reply_and_a_silent_network(server, tab):
    match = dealt(server)
    with closing(Proxy(server)) as proxy:
        sign_in(tab, proxy.web, f"#match={match.id}")
        proxy.losing = "ActOnMatch"
        tab.click("Act…")
        confirm(tab, "Penalty")
        tab.see(".error", "Finding out")
        proxy.losing = ""
        tab.see(".caption", "warns a")
        proxy.go_silent()
        match.submit("a", pb.Move(kind="concede"))
        tab.see(".trouble", "Not live")
        proxy.recover()
        tab.see(".who .state", "b wins")
    assert len(match.entries("act")) == 1


@main_path
def test_a_player_joins_and_plays_to_the_end(server, tab):
    created = create(server)
    with bot(server, created, moves=0):
        sign_in(tab, server.web)
        tab.open(f"{server.web}/play.html#token={created.tokens['a']}")
        tab.click("", ".sheet .answers button")
        while "ending" not in tab.see(f"{MY_TURN}, .dock .ending").get_attribute("class"):
            tab.click("", ".dock .answers .primary")
            eventually(
                lambda: tab.driver.execute_script(
                    "return !document.querySelector(arguments[0])", MY_TURN
                )
            )
    with Client(server.address, TOKEN) as organiser:
        updates = list(organiser.replay(created.match.id))
    assert updates[-1].result.winner == "a"
    assert any(each.seat == "a" and each.HasField("move") for each in updates)


@main_path
def test_the_organiser_creates_a_tournament(server, tab):
    sign_in(tab, server.web)
    tab.click("Tournaments", "a")
    tab.click("New tournament")
    tab.type("input[required]", name := fresh())
    Select(tab.see("select[required]")).select_by_visible_text("Burn of Highlander")
    tab.see("details", "Clocks")
    tab.click("", "button[type=submit]")
    tab.see("h1", name)


@main_path
def test_the_one_file_replay(server, tab, cli, tmp_path):
    match = dealt(server)
    match.submit("a", PASS)
    path = tmp_path / "replay.html"
    assert cli("replay", match.id, "--server", server.address, "--html", path).status == 0
    tab.open(path.as_uri())
    tab.see(".caption", "Step 4 of 4")
    tab.click("‹")
    tab.see(".caption", "Step 3 of 4")


@main_path
def test_the_console_over_tls(tab, tmp_path):
    cert, key = certify(tmp_path / "server")
    with (
        closing(Server(tmp_path / "data", "--tls-cert", cert, "--tls-key", key)) as server,
        Client(f"https://{server.address}", TOKEN, ca=cert.read_bytes()) as organiser,
    ):
        created = organiser.create_match("highlander")
        sign_in(tab, f"https://{server.web_address}", f"#match={created.match.id}")
        tab.click("Act…")
        confirm(tab, "Void the match")
        tab.see(".standing", "void")
