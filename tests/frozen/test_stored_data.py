"""Stored data opens. Each folder here was written by a release, with keys made for it alone."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import psycopg
import pytest

from adjudicator.client import Client, Ending, ServiceError, Status, random_move
from tests.conftest import TOKEN, Server

FORMATS = sorted(path.parent for path in Path(__file__).parent.glob("*/manifest.json"))
GAMES = [
    pytest.param(folder, name, id=f"{folder.name}-{name}")
    for folder in FORMATS
    for name in json.loads((folder / "manifest.json").read_text())["games"]
]
pytestmark = pytest.mark.xdist_group("frozen")


def manifest(folder):
    return json.loads((folder / "manifest.json").read_text())


def fill_postgres(url, folder, store):
    """The same rows, in the tables as that release made them on PostgreSQL."""
    with psycopg.connect(url) as target, closing(sqlite3.connect(store)) as source:
        target.execute((folder / "postgres.sql").read_text())
        for [table] in source.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
            with target.cursor().copy(f"COPY {table} FROM STDIN") as copy:
                for row in source.execute(f"SELECT * FROM {table}"):
                    copy.write_row(row)
        target.execute("SELECT setval('matches_number_seq', max(number)) FROM matches")
    store.unlink()


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def reopened(request, tmp_path_factory):
    """A server on a copy of each release's store."""
    servers = {}
    for folder in FORMATS:
        data = shutil.copytree(folder / "store", tmp_path_factory.mktemp("frozen") / "data")
        for file in data.iterdir():
            file.chmod(0o600)
        url = ""
        if request.param == "postgres":
            url = request.getfixturevalue("cluster").new_database()
            fill_postgres(url, folder, data / "matches.sqlite3")
        servers[folder] = Server(data, database=url, forked=True)
    yield servers
    for server in servers.values():
        server.close()
        assert server.stderr == ""


def verified(cli, folder, bundle, receipts):
    key = folder / "store/public-key.pem"
    ran = cli("verify", bundle, "--key", key, "--receipt", receipts, "--json")
    [found] = ran.lines
    assert (found["ok"], found["problems"]) == (True, [])
    assert found["receipts"] == len(receipts.read_text().splitlines())
    return found["moves"]


def test_every_game_is_here():
    assert len({game.values[1].partition("@")[0] for game in GAMES}) >= 5


@pytest.mark.parametrize(("folder", "name"), GAMES)
def test_a_bundle_replays_and_verifies_with_its_receipts(cli, folder, name):
    bundle, receipts = folder / f"{name}.bundle", folder / f"{name}.finished.receipts"
    assert verified(cli, folder, bundle, receipts) == manifest(folder)["games"][name]["moves"]
    assert "Result: a wins" in cli("replay", bundle, "--as", "judge").out


@pytest.mark.parametrize(("folder", "name"), GAMES)
def test_a_running_match_goes_on_to_a_sound_bundle(reopened, cli, tmp_path, folder, name):
    game, dice = manifest(folder)["games"][name], Random(1)
    receipts = shutil.copyfile(folder / f"{name}.running.receipts", tmp_path / "receipts")
    # Less the two joins.
    moves_before = len(receipts.read_text().splitlines()) - 2
    key = (folder / "store/public-key.pem").read_bytes()
    with Client(reopened[folder].address, TOKEN, public_key=key, receipts=receipts) as organiser:
        seats = {
            s: organiser.with_token(t).join(game["running"]) for s, t in game["tokens"].items()
        }
        for _ in range(3):
            view = organiser.get(game["running"]).view
            assert view.status == Status.STATUS_RUNNING
            seat = seats[view.decision.seat]
            seat.submit(random_move(next(seat.decisions()), dice))
        seats["a"].concede()
        (bundle := tmp_path / "bundle").write_bytes(organiser.export(game["running"]))
    assert verified(cli, folder, bundle, receipts) == moves_before + 4


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_a_store_is_whole(reopened, cli, folder):
    stored, address = manifest(folder), reopened[folder].address
    ids = {game[kind] for game in stored["games"].values() for kind in ("finished", "running")}
    audits = cli("audit", "--server", address, "--json").lines
    assert {line["match"] for line in audits if line["ok"]} == {*ids, stored["timed_out"]}
    filters = ("--label", "event=frozen", "--player", "ﾗﾝﾀﾞﾑ")
    assert {
        line["match"] for line in cli("matches", "--server", address, *filters, "--json").lines
    } == ids
    with Client(address, stored["judge"]) as judge:
        view = judge.get(stored["timed_out"], viewpoint="judge").view
        assert view.result.ending == Ending.ENDING_TIME
        with pytest.raises(ServiceError, match="revoked"):
            judge.with_token(stored["revoked_judge"]).get(stored["timed_out"])
