"""A game written with the SDK of release 1.1 goes on working. Mend the SDK, and never the game."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.installing import install_project

PROJECT = Path(__file__).with_name("smugglers")


@pytest.fixture
def run(tmp_path):
    install_project(tmp_path, PROJECT)

    def run(*arguments, typed=""):
        done = subprocess.run(
            [sys.executable, "-m", "adjudicator", *arguments],
            env={**os.environ, "PYTHONPATH": str(tmp_path)},
            input=typed,
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def test_its_case_holds(run):
    assert "As expected." in run("rule", PROJECT / "smugglers_game/cases/seized.yaml")


def test_five_seats_play_it_to_the_end(run):
    summary = run("simulate", "smugglers", "--seats", "5", "--matches", "5")
    assert "0 stopped at the move cap, 0 faults" in summary


def test_a_player_has_its_japanese_and_its_default_stop(run):
    shown = run("play", "smugglers", "--seed", "3", "--lang", "ja", "--stops", typed="stops\n")
    assert "密輸人" in shown
    assert "[x] cart" in shown
