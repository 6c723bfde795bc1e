"""A broken game stops only itself, and each command says why it is not there."""

import json
import shutil
import subprocess
from contextlib import closing

import pytest

from adjudicator import __version__
from adjudicator.catalog.registry import BrokenGame, GameRegistry
from adjudicator.client import Client, ClientError
from tests.conftest import COMMAND, TIMEOUT, TOKEN, Server, environment
from tests.installing import install, install_copy
from tests.server.connect import post

OURS = GameRegistry().games
# By game: the source of its one module, and a part of the cause that is given.
SOURCES = {
    "exits": ("import sys\nprint('bye')\nsys.exit(0)", "exits.py:3: SystemExit"),
    "misspelt": ("def (:", "SyntaxError"),
    "needy": ("import no_such_library", "No module named 'no_such_library'"),
    "raises": ("\n{}['key']", "raises.py:2: KeyError: 'key'"),
    "empty": ("", "names no game"),
}
# By game: the file that is spoilt in a copy of one of ours, its content, and the cause.
DATA = {
    "bad_yaml": ("cards.yaml", "- [", "cards.yaml:2: not valid YAML"),
    "bad_card": ("cards.yaml", "- {name: X, nonsense: 1}", "nonsense: no such field"),
    "bad_rules": ("rules.yaml", "- 1", "can't be loaded"),
    "bad_game": ("game.yaml", "[1]", "can't be loaded"),
}
CAUSES = {game: each[-1] for game, each in (SOURCES | DATA).items()} | {
    "gone": "No module named 'gone'",
    "twice": "one-game and other-game each bring",
    "Bad@Id": "lower-case letters",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    for game, (source, _) in SOURCES.items():
        (site / f"{game}.py").write_text(source)
        install(site, game, game)
    for game, (name, content, _) in DATA.items():
        (install_copy(site, game) / name).write_text(content)
    install(site, "gone", "gone:game")
    install(site, "Bad@Id", "empty", "bad-id")
    for package in ("one-game", "other-game"):
        install(site, "twice", "empty", package)
    return site


def command(site, *arguments):
    """Unlike the `cli` fixture, it allows a traceback."""
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        env=environment(PYTHONPATH=str(site)),
        capture_output=True,
        encoding="utf-8",
        timeout=TIMEOUT,
    )


def offered(server):
    return [game["id"] for game in post(server, "ListRulebooks", "", {})["games"]]


def test_games_lists_each_with_its_package_or_its_error(site, cli):
    listed = cli("games", "--json", PYTHONPATH=str(site))
    games = {line["id"]: line for line in listed.lines}
    assert listed.status == 0 and games.keys() == {*OURS, *CAUSES}
    assert games["gate_ruler"] == {
        "id": "gate_ruler",
        "editions": ["2022", "2023-01-27"],
        "seats": [2, 2],
        "package": "adjudicator",
        "version": __version__,
        "error": None,
    }
    assert (games["exits"]["package"], games["exits"]["version"]) == ("exits-game", "0.3")
    for game, cause in CAUSES.items():
        assert f"the game {game} can't be loaded" in games[game]["error"]
        assert cause in games[game]["error"]


def test_a_package_with_malformed_entry_points_stops_no_other(tmp_path, cli):
    install(tmp_path, "torn", "torn:game\na line with no value")
    listed = cli("games", "--json", PYTHONPATH=str(tmp_path))
    assert [(line["id"], line["error"]) for line in listed.lines] == [(id, None) for id in OURS]
    assert "torn-game has a malformed entry point" in listed.err


def test_cards_for_a_broken_game_stop_no_other(site, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(site)
    (tmp_path / "set.yaml").write_text("{rulebook: raises, cards: []}")
    registry = GameRegistry(cards=tmp_path, offered=["highlander", "raises"])
    assert registry.working() == ["highlander"]
    for _ in range(2):
        with pytest.raises(BrokenGame, match="KeyError"):
            registry.get("raises")


def test_the_server_and_its_tools_go_on_without_them(site, tmp_path, monkeypatch, cli):
    monkeypatch.setenv("PYTHONPATH", str(site))
    with (
        closing(Server(tmp_path / "data", forked=True)) as server,
        Client(server.address, TOKEN) as client,
    ):
        assert offered(server) == OURS
        client.create_match("highlander")
        with pytest.raises(ClientError, match=r"exits can't be loaded.*SystemExit"):
            client.create_match("exits")
    upgrade = cli("check-upgrade", "--data", server.data)
    schemas = cli("schema", "all", tmp_path / "schemas")
    assert (upgrade.status, schemas.status) == (0, 0) and "1 of 1" in upgrade.out
    written = {path.name.partition(".")[0] for path in (tmp_path / "schemas").iterdir()}
    assert written == {*OURS, "case"}
    for said in (server.stderr, upgrade.err, schemas.err):
        assert all(f"the game {game} can't be loaded" in said for game in CAUSES)


def test_a_server_offers_the_chosen_games_and_plays_on_the_others(tmp_path, cli):
    with closing(Server(tmp_path / "data", forked=True)) as server:
        with Client(server.address, TOKEN) as client:
            created = client.create_match("highlander")
        server.flags = ("--game", "holobeat", "--game", "fairy_tale")
        server.restart()
        with Client(server.address, TOKEN) as client:
            assert offered(server) == ["fairy_tale", "holobeat"]
            with pytest.raises(ClientError, match="expected fairy_tale, holobeat"):
                client.create_match("highlander")
            for token in (created.token_a, created.token_b):
                with Client(server.address, token) as seat:
                    seat.join(created.match.id).close()
            assert client.get(created.match.id).view.decision.seat
    refused = cli("serve", "--data", tmp_path / "data", "--game", "nonsense")
    assert refused.status == 2 and "unknown rulebook 'nonsense'" in refused.err


def test_an_honest_bundle_is_unverified_without_its_game(tmp_path, monkeypatch, cli):
    site, bundle = tmp_path / "site", tmp_path / "match.bundle"
    folder = install_copy(site, "guest")
    monkeypatch.setenv("PYTHONPATH", str(site))
    with closing(Server(tmp_path / "data", forked=True)) as server:
        there = ("--server", server.address, "--json")
        [played] = cli("simulate", "guest", "--matches", 1, *there).lines
        assert cli("export", played["match"], "-o", bundle, *there).status == 0

    def verified():
        return cli("verify", bundle, "--key", server.data / "public-key.pem", "--json").lines[0]

    assert verified()["verdict"] == "sound"
    (folder / "__init__.py").write_text("raise SystemExit('on strike')")
    broken = verified()
    shutil.rmtree(site)
    for found, cause in ((broken, "on strike"), (verified(), "unknown rulebook 'guest'")):
        [problem] = found["problems"]
        assert found["verdict"] == "unverified" and cause in problem
        assert "the game guest" in problem and "package guest-game, version 0.3" in problem


FAULT = """
def spoil(create):
    def slip(game, kind, *more, **keywords):
        print("not JSON")
        return {}[f"secret {kind}"]
    return slip

from adjudicator.engine.game import Game
Game.create = spoil(Game.create)
"""


@pytest.fixture
def faulty(tmp_path):
    """A site with a game that raises as it deals, and names a hidden card in doing so."""
    with (install_copy(tmp_path / "site", "faulty") / "__init__.py").open("a") as source:
        source.write(FAULT)
    return tmp_path / "site"


def test_rule_and_simulate_give_the_author_a_traceback(faulty, site, tmp_path):
    (case := tmp_path / "case.yaml").write_text("rulebook: faulty")
    ruled = command(faulty, "rule", case)
    simulated = command(faulty, "simulate", "faulty", "--matches", 1, "--json")
    assert (ruled.returncode, simulated.returncode) == (2, 1)
    assert ruled.stdout == "" and "KeyError" in json.loads(simulated.stdout)["fault"]
    for said in (ruled.stderr, simulated.stderr):
        assert "Traceback" in said and "in slip" in said and "KeyError: 'secret" in said
    assert 'raises.py", line 2' in command(site, "simulate", "raises").stderr


@pytest.mark.parametrize(("game", "has_frames"), [("copied", True), ("highlander", False)])
def test_an_impossible_position_shows_only_an_authors_frames(tmp_path, game, has_frames):
    install_copy(tmp_path / "site", "copied")
    position = "{procedure: resolve_chain, chain: [gun]}"
    (case := tmp_path / "case.yaml").write_text(f"rulebook: {game}\nposition: {position}")
    said = command(tmp_path / "site", "rule", case).stderr
    assert "play can't go on from this position" in said
    assert ("Traceback" in said) == has_frames


def test_the_server_logs_a_faults_frames_but_not_its_words(faulty, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(faulty))
    server = Server(tmp_path / "data", forked=True)
    with closing(server), Client(server.address, TOKEN) as client:
        created = client.create_match("faulty")
        for token in (created.token_a, created.token_b):
            with Client(server.address, token) as seat:
                seat.join(created.match.id).close()
    [held] = [line for line in server.stderr.splitlines() if "is held at step 3" in line]
    assert "KeyError" in held and "faulty/__init__.py" in held and " slip" in held
    assert "secret" not in server.stderr
