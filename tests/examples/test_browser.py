"""The browser page, in Chromium, served from an origin of its own."""

import re
from contextlib import closing
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect, sync_playwright

from adjudicator.client import move
from tests.conftest import ROOT, TIMEOUT, Server
from tests.examples.conftest import GAMES, REGISTRY, Match, program

MARKUP = "<img src=x onerror=alert(1)>"
# Under a Ruler with its printed life, a random match of Gate Ruler takes some 800 moves.
FRAIL = """
- id: frail
  name: Frail
  type: ruler
  atk: 3
  stk: 3
  rules: {life: 2, hand: 2, energy: 3, readies: 2, draws: 2, summons: 2}
"""

pytestmark = pytest.mark.xdist_group("browser")


@pytest.fixture(scope="module")
def origin():
    files = partial(SimpleHTTPRequestHandler, directory=ROOT / "examples/browser")
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as site:
        Thread(target=site.serve_forever).start()
        yield f"http://127.0.0.1:{site.server_port}"
        site.shutdown()


@pytest.fixture(scope="module")
def server(tmp_path_factory, origin):
    cards = tmp_path_factory.mktemp("cards") / "gate_ruler"
    cards.mkdir()
    (cards / "frail.yaml").write_text(FRAIL)
    flags = ("--allow-origin", origin, "--cards", cards)
    with closing(Server(tmp_path_factory.mktemp("web") / "data", *flags, forked=True)) as own:
        yield own


# No wider than the module, because Playwright keeps this thread's event loop running.
@pytest.fixture(scope="module")
def browser():
    chromium = program("chromium")
    with sync_playwright() as playwright:
        expect.set_options(timeout=TIMEOUT * 1000)
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def sit(browser, origin):
    """Opens the page, and joins a match."""
    errors = []

    def join(match, seat, locale="en"):
        page = browser.new_page(locale=locale)
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(origin)
        deck = "".join(path.read_text(encoding="utf-8") for path in match.decks[seat])
        form = {"server": match.server.web, "match": match.id, "token": match.tokens[seat]}
        for name, value in {**form, "deck": deck}.items():
            page.fill(f"[name={name}]", value)
        page.click("#join button")
        return page

    yield join
    for context in browser.contexts:
        context.close()
    assert errors == []


@pytest.mark.parametrize("game", GAMES)
def test_the_page_plays(server, sit, python, tmp_path, game):
    match = Match(server, game)
    if game == "gate_ruler":
        knights = (REGISTRY.folder(game) / "decks/knight.txt").read_text("utf-8")
        (deck := tmp_path / "deck.txt").write_text(knights.replace("K-11 ナイト", "Frail"), "utf-8")
        match.decks = {"a": [deck], "b": [deck]}
    python("examples/bot.py", *match.arguments("b"))
    page = sit(match, "a")
    page.get_by_role("switch").check()
    expect(page.locator("#status")).to_contain_text(re.compile(r"^(. wins|draw)\b"))
    assert page.inner_text("#status").split()[0] == match.fair_winner()
    assert page.inner_text("#problem") == ""


def test_a_person_fills_a_slot_and_is_told_of_a_refusal(server, sit, cli):
    match = Match(server, "highlander", first="b")
    page = sit(match, "a", "ja")
    expect(page.locator("#status")).to_contain_text("参加待ち")
    with match.client("b") as client, client.join(match.id) as b:
        deal = ("correct", match.id, "--move", "盾=a.hand", "--move", "銃=b.hand", "--yes")
        assert cli("judge", *deal, "--reason", MARKUP, "--server", server.address).status == 0
        expect(page.locator("#notice")).to_contain_text(MARKUP)
        next(b.decisions())
        b.submit(move("play", card="銃"))
    option = page.locator(".option", has=page.get_by_role("button", name="盾"))
    option.locator(".picked button").click()
    option.get_by_role("button", name="盾").click()
    expect(page.get_by_role("alert")).to_contain_text("指定は0つです")
    option.get_by_role("button", name="+ 銃").click()
    option.get_by_role("button", name="盾").click()
    expect(page.locator("#status")).to_contain_text("bの判断待ち")
    *_, last = (update for update in match.log() if update.HasField("move"))
    assert (last.seat, [pick.slot for pick in last.move.picks]) == ("a", ["card", "target"])
    assert not last.HasField("refusal")


def test_the_page_outlasts_a_restart_and_a_lost_reply(server, sit):
    match = Match(server, "highlander", first="b")
    page = sit(match, "a")
    expect(page.locator("#status")).to_contain_text("waiting for players")
    server.restart()
    with match.client("b") as client, client.join(match.id) as b:
        b.submit(move("pass"))
    page.route("**/SubmitMove", lambda route: (route.fetch(), route.abort()), times=1)
    with page.expect_response("**/SubmitMove") as retried:
        page.get_by_role("button", name="Pass").click()
    moves = [update for update in match.log() if update.seat == "a" and update.HasField("move")]
    assert [update.step for update in moves] == [retried.value.json()["receipt"]["step"]]
