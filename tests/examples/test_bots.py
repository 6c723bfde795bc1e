"""The Python bot and the Node client, against a real server."""

import pytest

from adjudicator.client import move
from tests.conftest import finish
from tests.examples.conftest import GAMES, Match

BOT = "examples/node/bot.mjs"
CHECKED = "tests/examples/checked_seat.mjs"


@pytest.mark.parametrize("game", GAMES)
def test_the_python_bot_plays(server, python, game):
    match = Match(server, game)
    bots = [python("examples/bot.py", *match.arguments(seat)) for seat in "ab"]
    assert [finish(bot) for bot in bots] == [(0, f"Winner: {match.fair_winner()}\n", "")] * 2


@pytest.mark.parametrize("game", GAMES)
def test_the_node_client_plays_and_keeps_a_true_view(server, node, game):
    match = Match(server, game)
    bot, checked = node(BOT, *match.arguments("a")), node(CHECKED, *match.arguments("b"))
    assert finish(checked) == (0, "", "")
    assert finish(bot) == (0, f"Winner: {match.fair_winner()}\n", "")


def test_the_node_client_outlasts_a_restart_and_a_rewind(own_server, node, cli, tmp_path):
    match = Match(own_server, "highlander", life=1000, first="a")
    key, receipts, bundle = own_server.data / "public-key.pem", tmp_path / "r", tmp_path / "b"
    bot = node(BOT, *match.arguments("a"), "--key", key, "--receipts", receipts)
    with match.client("b") as client, client.join(match.id) as b:
        for count, decision in zip(range(6), b.decisions(), strict=False):
            if count == 1:
                own_server.restart()
            if count == 3:
                rewind = ("rewind", match.id, "--step", 3, "--reason", "Again", "--yes")
                assert cli("judge", *rewind, "--server", own_server.address).status == 0
                while not b.next_update().HasField("act"):
                    pass
            else:
                b.submit(decision.options[0].default_move)
        next(b.decisions())
        b.submit(move("concede"))
    assert finish(bot) == (0, "Winner: a\n", "")
    requests = [update for update in match.log() if update.seat == "a"]
    assert len(receipts.read_text().splitlines()) == len(requests)
    cli("export", match.id, "-o", bundle, "--server", own_server.address)
    assert cli("verify", bundle, "--key", key, "--receipt", receipts).status == 0


def test_the_node_client_notices_a_wrong_key_and_a_swapped_move(server, own_server, node):
    match = Match(server, "highlander", first="b")
    fooled = finish(node(BOT, *match.arguments("a"), "--key", own_server.data / "public-key.pem"))
    assert fooled == (1, "", "the receipt for step 2 is not signed with the server's key\n")
    swapped = finish(node(CHECKED, *match.arguments("b"), "--swap"))
    assert "the receipt for step 4 is for a request other than the one sent" in swapped.err


def test_the_node_client_says_what_is_wrong_with_a_deck(server, node):
    match = Match(server, "holobeat")
    failed = finish(node(BOT, *match.arguments("a")[:3]))
    assert (failed.status, "[deck." in failed.err) == (1, True)
