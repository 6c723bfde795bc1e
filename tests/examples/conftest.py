"""What the examples need, and matches for them to play."""

import os
import shutil
import subprocess
from contextlib import ExitStack

import pytest

from adjudicator import v1 as pb
from adjudicator.catalog.decks import shipped_decks
from adjudicator.catalog.registry import GameRegistry
from adjudicator.client import Client
from tests.conftest import ROOT, TOKEN, missing

REGISTRY = GameRegistry()
# A random match of Gate Ruler takes some 800 moves.
GAMES = [pytest.param(g, marks=[pytest.mark.slow] * (g == "gate_ruler")) for g in REGISTRY.games]
# Random play with more life can run out of attacks, and never end.
OPTIONS = {"highlander": {"life": 2}}


def program(name):
    places = [os.environ["PATH"], ROOT / ".tools", *ROOT.glob(".tools/**/bin")]
    found = shutil.which(name, path=os.pathsep.join(map(str, places)))
    return found or missing(f"{name}, on PATH or in .tools/")


class Match:
    def __init__(self, server, game, **options):
        self.server = server
        with self.client() as organiser:
            made = organiser.create_match(
                game, options=OPTIONS.get(game, {}) | options, clocks={"decision_seconds": 0}
            )
        self.id = made.match.id
        self.tokens = {"a": made.token_a, "b": made.token_b}
        decks = list(shipped_decks(REGISTRY, game).values())
        self.decks = {"a": decks[:1], "b": decks[-1:]}

    def client(self, seat=None):
        return Client(self.server.address, self.tokens[seat] if seat else TOKEN)

    def arguments(self, seat):
        return [self.server.address, self.id, self.tokens[seat], *self.decks[seat]]

    def log(self):
        with self.client() as organiser:
            return organiser.replay(self.id, viewpoint="judge")

    def fair_winner(self):
        """The winner of a match that was played to its end without one illegal move."""
        log = self.log()
        assert [update.refusal for update in log if update.HasField("refusal")] == []
        assert log[-1].result.ending in (pb.ENDING_RULE, pb.ENDING_DRAW)
        return log[-1].result.winner


@pytest.fixture
def node():
    """Starts Node with some arguments."""
    binary = program("node")
    if not (ROOT / "examples/node/node_modules").exists():
        missing("npm ci --prefix examples/node")
    with ExitStack() as stack:

        def start(*arguments):
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
            process = stack.enter_context(subprocess.Popen([binary, *arguments], cwd=ROOT, **pipes))
            stack.callback(process.kill)
            return process

        yield start
