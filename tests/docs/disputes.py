"""Stages the matches that the judge's guide is about, and sees what its commands do to them."""

import pytest

from adjudicator import v1 as pb
from adjudicator.client import Client, Refused, move


class Desk:
    def __init__(self, reader, organiser, keeper):
        self.follow, self.terminal = reader.follow, reader.terminal
        self.folder, self.organiser, self._keeper = self.terminal.folder, organiser, keeper

    def seat_players(self, **clocks):
        created = self.organiser.create_match("highlander", options={"first": "a"}, clocks=clocks)
        self.terminal.variables["MATCH"] = self.id = created.match.id
        self.terminal.save("token-b", created.token_b)
        a = self.organiser.with_token(created.token_a).join(self.id)
        return a, self._keeper.with_token(created.token_b).join(self.id)

    def log(self):
        return self.organiser.replay(self.id, viewpoint="judge")


def judging(reader, request):
    terminal = reader.terminal
    terminal.run("make serve")
    terminal.placeholders["JUDGE_TOKEN"] = reader.follow("Get your token", limit=1).split()[-1]
    printed = reader.follow("Get your token", "Find the match", "Act on a whole round")
    assert "Matches: 0." in printed and "Done: 1. Skipped: 0." in printed
    results = (terminal.folder / "results.csv").read_text("utf-8-sig")
    assert '"Player-1","Player-2","waiting"' in results

    address = terminal.variables["SERVER"]
    with (
        Client(
            address, (terminal.folder / "data/organiser-token").read_text().strip()
        ) as organiser,
        Client(address, receipts=terminal.folder / "receipts-b.jsonl") as keeper,
    ):
        desk = Desk(reader, organiser, keeper)
        i_answered_in_time(desk)
        the_shuffle_was_rigged(desk)
        that_card_should_have_been_negated(desk)


def i_answered_in_time(desk):
    a, b = desk.seat_players(decision_seconds=0.01)
    assert list(b.decisions()) == []
    with pytest.raises(Refused):
        a.submit(move("pass"))
    a.call_judge("I answered in time")
    desk.follow('"I answered in time"')
    acts = [(u.judge, u.act.WhichOneof("kind"), u.status) for u in desk.log() if u.act.reason]
    assert acts == [
        ("head-judge", "rewind", pb.STATUS_RUNNING),
        ("head-judge", "answer_call", pb.STATUS_RUNNING),
    ]


def the_shuffle_was_rigged(desk):
    _, b = desk.seat_players(decision_seconds=0)
    b.concede()
    printed = desk.follow('"The shuffle was rigged"')
    assert "sound" in printed.lower() and "b disputes the shuffle" in printed
    assert desk.organiser.export(desk.id) == (desk.folder / "match.bundle").read_bytes()


def that_card_should_have_been_negated(desk):
    a, b = desk.seat_players(decision_seconds=0)
    zones = desk.log()[-1].table.zones
    moves = [f"{card.kind}=deck" for hand in ("a.hand", "b.hand") for card in zones[hand].cards]
    moves += ["銃=a.hand", "爆=a.hand", "盾=b.hand", "魔=b.hand"]
    flags = " ".join(f"--move {each}" for each in moves)
    desk.terminal.run(
        f"adjudicator judge correct $MATCH {flags} --reason Staged --yes --server $SERVER"
    )
    for seat, made in [
        (a, move("play", card="銃")),
        (b, move("play", card="盾", target="銃")),
        (a, move("play", card="爆", target="盾")),
        (b, move("pass")),
        (a, move("pass")),
    ]:
        next(seat.decisions())
        seat.submit(made)
    b.call_judge("That card should have been negated")
    desk.follow('"That card should have been negated"')
    next(a.decisions())
    assert (a.view.table.values["b.life"].number, a.view.table.zones["b.hand"].size) == (10, 0)
