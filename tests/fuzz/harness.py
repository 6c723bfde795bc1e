"""Runs a fuzzer: a few fixed inputs by default, or `FUZZ=N` fresh ones for each test."""

import io
import os
import re
import signal
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, Phase, given, note, settings
from hypothesis import strategies as st

from adjudicator.catalog.registry import GameRegistry
from adjudicator.cli import main

REGISTRY = GameRegistry()
LONG = int(os.environ.get("FUZZ") or 0)
# Of CPU, and only ever reached by an input that would otherwise hang.
HANG_SECONDS = 20
MAX_COMPLAINT = 2_000

for_each_game = pytest.mark.parametrize("game", REGISTRY.games)


def fuzzer(inputs: int):
    """Gives a test `dice`, from which it makes one input."""
    chosen = settings(
        max_examples=LONG or inputs,
        derandomize=not LONG,
        database=None,
        deadline=None,
        # A smaller seed is no smaller an input.
        phases=[Phase.generate],
        print_blob=True,
        suppress_health_check=list(HealthCheck),
    )
    return lambda test: chosen(given(dice=st.randoms(use_true_random=True))(test))


class Hang(BaseException):
    """Not an `Exception`, which a reader would turn into a verdict."""


@contextmanager
def watched():
    def stop(*_):
        raise Hang

    before = signal.signal(signal.SIGPROF, stop)
    signal.setitimer(signal.ITIMER_PROF, HANG_SECONDS)
    try:
        yield
    except Hang:
        pytest.fail("the reader hangs")
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)


def saved(path, content: str | bytes):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def noted(path, content: str | bytes):
    """Saves an input, which a failure then shows."""
    note(f"{path}: {content[:4000]!r}")
    return saved(path, content)


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


def command(*arguments) -> Outcome:
    """Runs a command in this process. It must give a result, or else one short complaint."""
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
    with watched(), redirect_stdout(out), redirect_stderr(err):
        status = main(list(map(str, arguments)))
    outcome = Outcome(status, *(each.buffer.getvalue().decode() for each in (out, err)))
    assert status in (0, 1, 2)
    assert outcome.err.count("\n") == (status == 2)
    # An escape stands for one character.
    assert len(re.sub(r"\\[xuU][0-9a-f]+", "?", outcome.err)) < MAX_COMPLAINT
    assert "an argument is not valid" not in outcome.err
    assert "\x1b[2J" not in outcome.out + outcome.err
    return outcome
