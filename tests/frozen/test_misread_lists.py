"""A match whose deck list release 1.0.0 misread plays on, and only such a match is unverified."""

from contextlib import closing
from random import Random

import pytest

from adjudicator.client import Client, Refused, move, random_move
from tests.conftest import ROOT, TOKEN, Server
from tests.frozen.release import Release

RED = (ROOT / "rulebooks/holobeat/decks/red-starter.txt").read_text("utf-8")
*MAIN, LAST = RED.strip().splitlines()
LISTS = {
    "\n".join([*MAIN, "Sideboard:", LAST]): "unverified",
    f"Leo\n大会名: 店舗大会\n{RED}\n// Sideboard\n合計 50枚": "sound",
}


def test_its_lists_and_refusals_are_judged_fairly(tmp_path, cli):
    (folder := tmp_path / "release").mkdir()
    data, verdicts, tokens = tmp_path / "data", {}, {}
    with Release(folder).serving(data) as address, Client(address, TOKEN) as organiser:
        for text, verdict in LISTS.items():
            created = organiser.create_match("holobeat")
            verdicts[created.match.id], tokens[created.match.id] = verdict, dict(created.tokens)
            for seat in "ab":
                organiser.with_token(created.tokens[seat]).join(created.match.id, text.encode())
        # It knew no English names in moves, and its refusals of them are in the log.
        created = organiser.create_match("highlander")
        verdicts[id := created.match.id] = "sound"
        seats = {seat: organiser.with_token(created.tokens[seat]).join(id) for seat in "ab"}
        asked = seats[organiser.get(id).view.decision.seat]
        next(asked.decisions())
        for card in organiser.rulebook("highlander").cards[:15]:
            with pytest.raises(Refused):
                asked.submit(move("play", card=f"{card.english.replace(' ', '-')}!"))

    with closing(Server(data, forked=True)) as server, Client(server.address, TOKEN) as organiser:
        for id, held in tokens.items():
            seats = {seat: organiser.with_token(held[seat]).join(id) for seat in "ab"}
            for number in range(6):
                asked = seats[organiser.get(id).view.decision.seat]
                asked.submit(random_move(next(asked.decisions()), Random(number)))
        audits = cli("audit", "--server", server.address, "--json").lines
    assert {line["match"]: line["verdict"] for line in audits} == verdicts
