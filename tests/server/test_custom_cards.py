"""An organiser's cards on a real server, and what a match keeps of them when they change."""

from contextlib import closing

import pytest

from adjudicator.client import move
from adjudicator.record.codec import read_value
from tests.conftest import Server
from tests.server.support import PASS, RawMatch

LIFE = 100


def cannon(damage):
    return f"- {{id: cannon, name: 砲, effect: [{{do: damage, amount: {damage}}}]}}"


@pytest.fixture
def card_file(tmp_path):
    path = tmp_path / "highlander" / "set.yaml"
    path.parent.mkdir()
    path.write_text(cannon(7), encoding="utf-8")
    return path


@pytest.fixture
def server(tmp_path, card_file):
    with closing(Server(tmp_path / "data", "--cards", card_file.parent, forked=True)) as own:
        yield own
    assert own.stderr == ""


@pytest.fixture
def new_match(server):
    matches = []

    def create():
        matches.append(RawMatch(server, life=LIFE))
        return matches[-1]

    yield create
    for match in matches:
        match.channel.close()


def fire(match):
    """Pass until the cannon is drawn, play it, and return the life that it took."""
    for _ in range(200):
        view = match.view("organiser")
        seat = view.decision.seat
        if any(card.kind == "cannon" for card in view.table.zones[f"{seat}.hand"].cards):
            break
        match.submit(seat, PASS)
    assert not match.submit(seat, move("play", card="cannon")).HasField("refusal")
    while match.view().table.zones["chain"].size:
        match.submit(match.view().decision.seat, PASS)
    values = match.view().table.values
    return sum(LIFE - read_value(values[f"{each}.life"]) for each in "ab")


def pool(match):
    rulebook = match.call("GetMatch", "a", include_rulebook=True).rulebook
    return {card.id: card for card in rulebook.cards}


@pytest.mark.parametrize("change", ["edited", "deleted", "no folder"])
def test_a_match_keeps_the_cards_that_it_began_with(cli, server, card_file, new_match, change):
    stored, running = new_match(), new_match()
    assert fire(stored) == 7
    stored.submit("a", move("concede"))
    replay, printed = stored.replay("a"), pool(running)
    assert printed["cannon"].origin == "original"

    card_file.write_text(cannon(9) if change == "edited" else "[]", encoding="utf-8")
    if change == "no folder":
        server.flags = ()
    server.restart()
    for match in (stored, running):
        match.channel.close()
        match.connect()

    assert stored.replay("a") == replay
    assert pool(running) == printed
    assert fire(running) == 7
    if change == "edited":
        assert fire(new_match()) == 9
    else:
        assert "cannon" not in pool(new_match())
    audit = cli("audit", "--json", "--server", server.address)
    assert [line["verdict"] for line in audit.lines] == ["sound"] * 3


def test_an_edit_does_nothing_until_the_server_restarts(card_file, new_match):
    card_file.write_text("not: cards", encoding="utf-8")
    assert fire(new_match()) == 7
