"""`replay --html`, and the layout data that it and the console draw from."""

from base64 import b64encode

import pytest
from playwright.sync_api import expect

from adjudicator.catalog.registry import GameRegistry
from adjudicator.client import move
from adjudicator.engine.definitions import Board, Definitions
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.validation import validated
from adjudicator.record.pinning import pin, read_definitions, unpin
from adjudicator.web.replay_page import replay_page
from adjudicator.wording.names import Names
from tests.server.support import PASS
from tests.web.support import MARKUP, button, dealt, zone

pytestmark = pytest.mark.xdist_group("offline")


@pytest.fixture
def exported(server, tmp_path):
    match = dealt(server, players={"a": MARKUP})
    match.submit("a", move("play", card="refused-of-a"))
    match.submit("b", move("play", card="refused-of-b"))
    match.call("CallJudge", "b", message="call-of-b")
    match.act(note={}, reason=MARKUP)
    match.submit("a", PASS)
    bundle = tmp_path / "match.bundle"
    bundle.write_bytes(match.call("ExportMatch", "organiser").bundle)
    return match, bundle, tmp_path / "appeal.html"


def test_the_file_opens_on_the_last_step_and_asks_for_nothing(server, exported, cli, page):
    match, bundle, out = exported
    key, requests = server.data / "public-key.pem", []
    assert cli("replay", bundle, "--html", out, "--as", "a", "--key", key).status == 0
    page.on("request", lambda request: requests.append(request.url))
    page.goto(out.as_uri())
    expect(page.locator(".caption")).to_have_text("Step 6 of 6 a: Pass")
    expect(page.locator("h1")).to_contain_text(MARKUP)
    expect(button(page, "Audit: sound")).to_be_visible()
    hand = match.view("a").table.zones["a.hand"]
    expect(zone(page, "a.hand").locator("button.card:not(.back)")).to_have_count(hand.size)
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".account blockquote")).to_have_text(MARKUP)
    assert requests == [out.as_uri()]


def test_the_file_holds_only_what_its_viewpoint_may_see(exported, cli):
    match, bundle, out = exported
    cards, zones = (
        GameRegistry().get("highlander").definitions.cards,
        match.view("organiser").table.zones,
    )
    hidden = [cards[card.kind] for key in ("b.hand", "deck") for card in zones[key].cards]
    secrets = ["refused-of-b", "call-of-b"]
    secrets += [f'"{word}"' for card in hidden for word in (card.id, card.name)]
    assert cli("replay", bundle, "--html", out).status == 0
    assert all(secret in out.read_text() for secret in secrets)
    assert cli("replay", bundle, "--html", out, "--as", "a").status == 0
    text = out.read_text()
    assert "refused-of-a" in text
    assert [secret for secret in secrets if secret in text] == []
    opening = match.entries("opening")[0].opening
    for secret in (opening.seed, opening.salt):
        assert secret.hex() not in text and b64encode(secret).decode() not in text


def test_the_page_never_replaces_its_bundle(exported, cli):
    _, bundle, _ = exported
    assert cli("replay", bundle, "--html", bundle).status == 2
    assert cli("replay", bundle, "--html", bundle.parent / "no" / "such.html").status == 2


def test_a_rulebook_with_no_board_still_has_every_zone_drawn(exported, page):
    match, _, out = exported
    found = match.call("GetMatch", "a", include_rulebook=True)
    found.rulebook.ClearField("board")
    assert unpin(found.rulebook.SerializeToString()).definitions.board == Board()
    names = Names(read_definitions(found.rulebook))
    out.write_text(replay_page(found.match, found.rulebook, names, match.replay("a"), "a", "en"))
    page.goto(out.as_uri())
    expect(page.locator("[data-zone]")).to_have_count(len(found.view.table.zones))


@pytest.mark.parametrize("game", GameRegistry().games)
def test_a_shipped_board_places_every_zone_once_and_is_pinned(game):
    definitions = GameRegistry().get(game).definitions
    board = unpin(pin(definitions).data).definitions.board
    assert board == definitions.board
    assert sorted(sum(board.middle + board.side, ())) == sorted(definitions.zones)


def test_a_board_may_name_only_the_games_zones():
    fields = dict(GameRegistry().get("highlander").definitions)
    fields = {name: fields[name] for name in Definitions.model_fields}
    with pytest.raises(InvalidInput, match="hnad"):
        validated(Definitions, fields | {"board": {"side": [["hnad"]]}})
