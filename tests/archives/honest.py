"""Tournaments that are really played on a server, and all that they leave in people's hands."""

import subprocess
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from adjudicator import v1 as pb
from adjudicator.auth.signing_keys import SigningKeys
from adjudicator.catalog.decks import shipped_decks
from adjudicator.catalog.registry import GameRegistry
from adjudicator.record.crypto import Signer
from tests.conftest import TIMEOUT, TOKEN, Server, launch
from tests.tournaments.support import CONCEDE, PLAIN, RawTournament

DECKS = [path.read_bytes() for path in shipped_decks(GameRegistry(), "holobeat").values()]
SECRET_CALL = "I think that my opponent is cheating"
MEMBER_ID = "M-20417"
MARKUP = "<img src=x onerror=alert(1)>"
Penalty = pb.TournamentEntry.Penalty


class Event(RawTournament):
    """It keeps every receipt, and seats join before a match ends, so that decks are shuffled."""

    def __init__(self, *arguments, **format):
        self.receipts = []
        super().__init__(*arguments, **format)

    def call(self, method, role=TOKEN, /, **fields):
        reply = super().call(method, role, **fields)
        if method in ("JoinMatch", "SubmitMove", "CallJudge"):
            self.receipts.append(reply.receipt)
        return reply

    def lose(self, player):
        view = self.player(player)
        for each in view.tables[-1].players:
            self.call("JoinMatch", each, match_id=view.match_id, random=each.encode())
        self.call("SubmitMove", player, match_id=view.match_id, move=CONCEDE)
        return view.match_id

    def add_random(self, round):
        for player in self.players[:3]:
            self.call("AddRandom", player, round=round, random=f"{player} {round}".encode())

    def checkpoint(self, player):
        return self.player(player).proof.checkpoint.encode()

    def export(self, role=TOKEN):
        return b"".join(part.chunk for part in self.call("ExportTournament", role))


class Played(NamedTuple):
    id: str
    # The organiser's archive once it is closed, and the standings that the server gave.
    archive: bytes
    standings: list
    # One player's, oldest first.
    checkpoints: list
    receipts: list
    # Other honest archives of it, by name.
    copies: dict


class Samples(NamedTuple):
    plain: Played
    eventful: Played
    public_pem: bytes
    # The operator's own.
    signer: Signer


@cache
def play_samples() -> Samples:
    with TemporaryDirectory() as folder:
        with closing(Server(Path(folder, "data"), forked=True)) as server:
            plain, eventful = play_plain(server), play_eventful(server)
        assert "Traceback" not in server.stderr
        keys = SigningKeys.read((server.data / "signing-key.pem").read_bytes())
    return Samples(plain, eventful, keys.public_pem, Signer(keys.private))


def play_plain(server) -> Played:
    """Four players with decks, two Swiss rounds and a final, in which nobody decides anything."""
    event = Event(server, rulebook="holobeat", top=2)
    for number in range(4):
        event.register(f"Player {number}", deck=pb.DeckList(data=DECKS[number % len(DECKS)]))
    checkpoints = []
    for round in (1, 2, 3):
        event.add_random(round)
        tables = event.pair()
        checkpoints.append(event.checkpoint(event.players[0]))
        event.finish(tables)
        checkpoints.append(event.checkpoint(event.players[0]))
    event.act(close=PLAIN)
    event.act(release=PLAIN)
    standings = list(event.view().standings)
    return Played(event.id, event.export(), standings, checkpoints, event.receipts, {})


def play_eventful(server) -> Played:
    """Best of 3 on a round clock, with byes, drops, corrections and a new key half way."""
    event = Event(server, 4, best_of=3, rounds=3, top=3, clocks={"round_seconds": 3_000})
    event.register(MARKUP, member_id=MEMBER_ID, idempotency_key=f"enter {MEMBER_ID}")
    players, copies = event.players, {}
    copies["unpaired"] = event.export()
    event.add_random(1)
    event.pair()
    one, two, _ = event.pair(players[:2], players[2:4], players[4:], again=True, reason="late bus")
    first = one.matches[0].id
    event.call("CallJudge", players[0], match_id=first, message=SECRET_CALL)
    event.rule(first, answer_call=pb.Act.Plain())
    event.rule(first, penalty=pb.Act.Penalty(seat="a"))
    event.lose(players[1])
    event.lose(players[1])
    # The series is open again at 1-1.
    event.rule(first, declare="b")
    event.rule(two.matches[0].id, declare="draw")
    event.rule(event.player(players[2]).match_id, void=pb.Act.Plain())
    copies["running"] = event.export()
    event.finish([one, two])
    checkpoints = [event.checkpoint(players[0])]

    server.stop()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": None}
    assert launch(["rotate-key", "--data", server.data], forked=False, **quiet).wait(TIMEOUT) == 0
    server.start()
    event.connect(server)

    event.register("Latecomer")
    event.add_random(2)
    paper, forfeited, played = event.pair()
    event.act(table=paper.table, enter_result=pb.SeriesScore(wins=[1, 1], draws=1), reason=MARKUP)
    event.act(player=forfeited.players[0], penalty=Penalty.KIND_MATCH_LOSS)
    event.act(table=forfeited.table, clear_result=PLAIN)
    event.act(player=forfeited.players[1], penalty=Penalty.KIND_MATCH_LOSS)
    event.finish([played])
    event.call("DropPlayer", players[3])
    event.finish(event.pair())
    event.act(player=players[5], penalty=Penalty.KIND_DISQUALIFICATION)
    event.finish(event.pair())
    event.finish(event.pair())
    event.act(close=PLAIN)
    event.act(reopen=PLAIN, reason="an appeal")
    event.rule(first, note=pb.Act.Plain())
    event.act(close=PLAIN)
    checkpoints.append(event.checkpoint(players[0]))
    archive = event.export()
    event.act(release=PLAIN)
    copies["callers_copy"], copies["opponents_copy"] = map(event.export, players[:2])
    standings = list(event.view().standings)
    return Played(event.id, archive, standings, checkpoints, event.receipts, copies)
