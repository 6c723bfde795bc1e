"""new-game and check-game as commands. tests/docs takes a new game on to a served match."""

import os
import subprocess
import sys

import pytest

from tests.installing import install_project


@pytest.mark.parametrize("id", ["Upper", "9lives", "a@b", "../up", "x" * 65, ""])
def test_an_id_that_no_command_could_name_is_refused(cli, tmp_path, id):
    refused = cli("new-game", tmp_path / "game", "--id", id)
    assert refused.status == 2 and "lower-case" in refused.err
    assert not (tmp_path / "game").exists()


def test_it_writes_over_no_file_and_takes_no_other_packages_id(cli, tmp_path):
    (tmp_path / "README.md").write_text("mine")
    for folder, id, cause in (
        (tmp_path, "fresh", "README.md already exists"),
        (tmp_path / "README.md", "fresh", "can't write in"),
        (tmp_path / "new", "highlander", "the package adjudicator has a game highlander"),
    ):
        refused = cli("new-game", folder, "--id", id)
        assert refused.status == 2 and cause in refused.err
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("README.md", "mine")]


def test_a_game_that_does_not_load_fails_the_first_check(cli, tmp_path):
    [written] = cli("new-game", tmp_path / "game", "--id", "two-words", "--json").lines
    assert written["package"] == "two-words-game"
    install_project(site := tmp_path / "site", tmp_path / "game")
    (site / "two_words_game" / "rules.yaml").write_text("- [")
    checked = cli("check-game", "two-words", "--json", PYTHONPATH=str(site))
    [line] = checked.lines
    assert (checked.status, line["check"], line["ok"]) == (1, "loads", False)
    assert "rules.yaml" in line["problem"]
    assert cli("check-game", "nonsense").status == 2


def test_check_game_prints_one_traceback_for_a_fault_that_fails_every_check(cli, tmp_path):
    cli("new-game", tmp_path / "game", "--id", "faulty")
    install_project(site := tmp_path / "site", tmp_path / "game")
    code = site / "faulty_game" / "__init__.py"
    code.write_text(code.read_text("utf-8").replace("t.shuffle(t.stock)", "t.pool['x']"), "utf-8")
    # Not through `cli`, which takes any traceback for a failure.
    command = [sys.executable, "-m", "adjudicator", "check-game", "faulty"]
    environment = {**os.environ, "PYTHONPATH": str(site)}
    checked = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")
    assert checked.stdout.count("KeyError in deal") > 2
    assert checked.stderr.count("Traceback") == 1
