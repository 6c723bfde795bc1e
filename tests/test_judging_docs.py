"""Runs the commands on docs/judging.md, and finds in their output the lines that the page shows."""

import re
import shlex
import subprocess

import pytest

from adjudicator import v1 as pb
from adjudicator.client import Client, Refused, move
from tests.conftest import COMMAND, ROOT, TIMEOUT, TOKEN, environment

PAGE = (ROOT / "docs/judging.md").read_text(encoding="utf-8")
_, *PARTS = re.split(r"(?m)^## (.*)\n", PAGE)
SECTIONS = dict(zip(PARTS[::2], PARTS[1::2], strict=True))
DISPUTES = [title for title in SECTIONS if title.startswith('"')]


def timeless(text):
    return re.sub(r"\d\d:\d\d:[\d.]+[-+]\d\d:\d\d|[\d.]+ s\b", "TIME", text).splitlines()


class Desk:
    """A judge's terminal, in the folder that holds the server's `data`."""

    def __init__(self, server, organiser, keeper):
        self.folder, self.organiser, self._keeper = server.data.parent, organiser, keeper
        (server.data / "organiser-token").write_text(TOKEN)
        self.variables = {"SERVER": server.address}
        added = self.shell("adjudicator judges add Ito --server $SERVER")
        self.variables["ADJUDICATOR_TOKEN"] = added.split()[-1]

    def shell(self, script):
        script = f'adjudicator() {{ {shlex.join(COMMAND)} "$@"; }}\n{script}'
        done = subprocess.run(
            ["sh", "-euc", script],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            env=environment(**self.variables),
            cwd=self.folder,
            timeout=TIMEOUT,
        )
        assert (done.returncode, done.stderr) == (0, ""), script + done.stdout
        return done.stdout

    def follow(self, title):
        printed = ""
        for kind, block in re.findall(r"(?ms)^```(\w+)\n(.*?)^```", SECTIONS[title]):
            if kind == "sh":
                printed += (latest := self.shell(block))
            else:
                lines = iter(timeless(latest))
                assert all(line in lines for line in timeless(block)), latest
        return printed

    def seat_players(self, **clocks):
        created = self.organiser.create_match("highlander", options={"first": "a"}, clocks=clocks)
        self.variables["MATCH"] = self.id = created.match.id
        (self.folder / "token-b").write_text(created.token_b)
        a = self.organiser.with_token(created.token_a).join(self.id)
        return a, self._keeper.with_token(created.token_b).join(self.id)

    def log(self):
        return self.organiser.replay(self.id, viewpoint="judge")


@pytest.fixture
def desk(own_server, tmp_path):
    with (
        Client(own_server.address, TOKEN) as organiser,
        Client(own_server.address, receipts=tmp_path / "receipts-b.jsonl") as keeper,
    ):
        yield Desk(own_server, organiser, keeper)


def test_the_commands_outside_the_disputes(desk):
    printed = "".join(desk.follow(title) for title in SECTIONS if title not in DISPUTES)
    assert "Matches: 0." in printed and "Done: 1. Skipped: 0." in printed
    assert '"Player-1","Player-2","waiting"' in (desk.folder / "results.csv").read_text("utf-8-sig")
    assert len(DISPUTES) == 3


def test_i_answered_in_time(desk):
    a, b = desk.seat_players(decision_seconds=0.01)
    assert list(b.decisions()) == []
    with pytest.raises(Refused):
        a.submit(move("pass"))
    a.call_judge("I answered in time")
    desk.follow('"I answered in time"')
    acts = [(u.judge, u.act.WhichOneof("kind"), u.status) for u in desk.log() if u.act.reason]
    assert acts == [("Ito", "rewind", pb.STATUS_RUNNING), ("Ito", "answer_call", pb.STATUS_RUNNING)]


def test_the_shuffle_was_rigged(desk):
    _, b = desk.seat_players(decision_seconds=0)
    b.concede()
    printed = desk.follow('"The shuffle was rigged"')
    assert "sound" in printed.lower() and "b disputes the shuffle" in printed
    assert desk.organiser.export(desk.id) == (desk.folder / "match.bundle").read_bytes()


def test_that_card_should_have_been_negated(desk):
    a, b = desk.seat_players(decision_seconds=0)
    zones = desk.log()[-1].table.zones
    moves = [f"{card.kind}=deck" for hand in ("a.hand", "b.hand") for card in zones[hand].cards]
    moves += ["銃=a.hand", "爆=a.hand", "盾=b.hand", "魔=b.hand"]
    flags = " ".join(f"--move {each}" for each in moves)
    desk.shell(f"adjudicator judge correct $MATCH {flags} --reason Staged --yes --server $SERVER")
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
