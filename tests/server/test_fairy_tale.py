"""A whole match of the fairy-tale game over gRPC."""

import asyncio
from random import Random

from adjudicator import v1 as pb
from adjudicator.catalog.decks import shipped_decks
from adjudicator.catalog.registry import GameRegistry
from adjudicator.client import AsyncClient, random_move
from tests.conftest import TOKEN
from tests.server.support import run

DECKS = shipped_decks(GameRegistry(), "fairy_tale")


def test_the_shipped_decks_play_a_whole_match_whose_bundle_verifies(own_server, cli, tmp_path):
    async def play(client, match_id, deck):
        dice = Random(0)
        async with await client.join(match_id, DECKS[deck].read_bytes()) as seat:
            async for decision in seat.decisions():
                await seat.submit(random_move(decision, dice))
            return seat.view.result

    async def match():
        async with AsyncClient(own_server.address, TOKEN) as organiser:
            made = await organiser.create_match("fairy_tale")
            return await asyncio.gather(
                play(organiser.with_token(made.token_a), made.match.id, "fableune"),
                play(organiser.with_token(made.token_b), made.match.id, "ignaria"),
            )

    a, b = run(match())
    assert a == b and a.ending in (pb.ENDING_RULE, pb.ENDING_DRAW)
    own_server.restart(cold=True)
    audited = cli("audit", "--server", own_server.address, "--json")
    assert [line["verdict"] for line in audited.lines] == ["sound"]
    [audit], bundle = audited.lines, tmp_path / "match.bundle"
    assert cli("export", audit["match"], "--server", own_server.address, "-o", bundle).status == 0
    [verified] = cli("verify", bundle, "--key", own_server.data / "public-key.pem", "--json").lines
    assert (verified["ok"], verified["moves"]) == (True, audit["moves"])
