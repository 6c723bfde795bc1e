"""The dry run of an upgrade, and stores from a newer version."""

import shutil
import signal
import sqlite3
from contextlib import closing
from uuid import UUID

import pytest

from adjudicator import v1 as pb
from adjudicator.engine.errors import InvalidInput
from adjudicator.maintenance.upgrade_check import open_tournaments
from adjudicator.referee.rulebook_cache import RulebookCache
from adjudicator.storage.readonly_store import reading
from tests import both_stores, conftest
from tests.conftest import ROOT
from tests.maintenance.test_backup import contents
from tests.postgres import sql
from tests.server.support import PASS, RawMatch, only_on
from tests.tournaments.support import PLAIN, RawTournament

ASKS = "    move = await t.ask("

store, database = both_stores.store, both_stores.database


@pytest.fixture
def upgrade(tmp_path, monkeypatch):
    """From then on, cold commands and servers run a copy of the code, with Highlander edited."""

    def edit(old, new):
        for package in ("adjudicator", "rulebooks"):
            shutil.copytree(ROOT / package, tmp_path / "next" / package, dirs_exist_ok=True)
        path = tmp_path / "next/rulebooks/highlander/flow.py"
        text = path.read_text("utf-8")
        assert old in text
        path.write_text(text.replace(old, new), "utf-8")
        monkeypatch.setattr(conftest, "ROOT", tmp_path / "next")

    return edit


def check(cli, server, *flags):
    return cli("check-upgrade", "--data", server.data, *flags, ADJUDICATOR_DATABASE=server.database)


def held(cause, match):
    return {"match": match, "tournament": "", "verdict": "held", "cause": cause}


def everything(server):
    """All that a stopped server has stored."""
    if not server.database:
        return contents(server.data)
    names = server.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    return contents(server.data), {n: server.sql(f"SELECT xmin, * FROM {n}") for [n] in names}


def test_it_names_the_matches_that_a_changed_rule_then_holds(own_server, cli, cold_cli, upgrade):
    matches = [RawMatch(own_server), RawMatch(own_server), RawMatch(own_server, joining="a")]
    matches.append(ended := RawMatch(own_server))
    for match in (matches[1], ended):
        match.submit("a", PASS)
    ended.act(declare="a")
    same = check(cli, own_server)
    assert same.status == 0 and "3 of 3" in same.out

    # The seat whose turn it isn't now loses its chance to respond.
    upgrade("seat = t.priority\n", "seat = t.turn\n")
    found = check(cold_cli, own_server, "--json")
    cause = "this code rules step 4 differently from the log"
    assert found.status == 1
    assert found.lines == [held(cause, match=matches[1].id)]
    assert not matches[1].entries("hold")
    own_server.restart(cold=True)
    for match in matches:
        match.connect()
    assert [m.view().status == pb.STATUS_HELD for m in matches] == [False, True, False, False]


@only_on("sqlite")
def test_a_fault_shows_no_hidden_card(own_server, cold_cli, upgrade):
    match = RawMatch(own_server)
    upgrade(ASKS, f"    raise KeyError([card.face.id for card in t.hand[seat]])\n{ASKS}")
    [found] = check(cold_cli, own_server, "--json").lines
    cause = "this code fails on the latest moves (KeyError)"
    assert found == held(cause, match=match.id)


@only_on("sqlite")
def test_a_dropped_game_holds_even_matches_that_have_not_begun(
    own_server, cold_cli, upgrade, tmp_path
):
    ids = [RawMatch(own_server, joining=joining).id for joining in ("ab", "")]
    upgrade(ASKS, ASKS)
    shutil.rmtree(tmp_path / "next/rulebooks/highlander")
    found = check(cold_cli, own_server, "--json").lines
    assert [line["match"] for line in found] == ids
    assert all("can't play highlander@" in line["cause"] for line in found)


def test_a_tournament_between_its_rounds_needs_its_game_and_its_log(own_server, cli):
    waiting, closed, damaged = (RawTournament(own_server, 2, rounds=1) for _ in range(3))
    closed.pair()
    closed.act(table=1, enter_result={"wins": [1, 0]})
    closed.act(close=PLAIN)
    same = check(cli, own_server)
    assert same.status == 0 and "2 of 2 open tournaments" in same.out

    spoil = "UPDATE tournament_entries SET state = ? WHERE tournament_id = ? AND number = 2"
    own_server.sql(spoil, b"\xff", damaged.id)

    def lacking(name):
        raise InvalidInput(f"there is no rulebook {name}")

    with reading(own_server.data, own_server.database) as store:
        assert open_tournaments(store, RulebookCache(lacking)) == {
            waiting.id: ("held", "this version can't play highlander@1 as pinned"),
            damaged.id: ("unreadable", "its log can't be read (DecodeError)"),
        }
    found = check(cli, own_server, "--json")
    assert [(line["match"], line["tournament"]) for line in found.lines] == [("", damaged.id)]
    assert found.status == 1


@pytest.mark.parametrize("index", ["kept", "lost"])
def test_it_finds_an_unreadable_log_and_writes_nothing(own_server, cli, index):
    damaged, _ = RawMatch(own_server), RawMatch(own_server)
    own_server.stop()
    spoil = "UPDATE stored_events SET state = ? WHERE originator_id = ? AND originator_version = 2"
    own_server.sql(spoil, b"\xff", UUID(damaged.id).hex)
    if index == "lost":
        own_server.sql("DELETE FROM matches")
    (own_server.data / "public-key.pem").unlink()
    before = everything(own_server)
    found = check(cli, own_server, "--json")
    assert [(line["match"], line["verdict"]) for line in found.lines] == [
        (damaged.id, "unreadable")
    ]
    assert (found.status, everything(own_server)) == (1, before)


def test_no_store_is_no_pass(database, cli, tmp_path):
    refused = cli("check-upgrade", "--data", tmp_path, "--database", database)
    assert refused.status == 2 and "no store" in refused.err
    assert list(tmp_path.iterdir()) == []
    assert not database or sql(database, "SELECT to_regclass('matches')") == [(None,)]


def assert_refused(cli, *commands):
    for command in commands:
        refused = cli(*command)
        assert refused.status == 2 and "format 3, from a newer" in refused.err, command


@only_on("sqlite")
@pytest.mark.parametrize("crashed", [False, True])
def test_a_newer_sqlite_store_is_refused_untouched(own_server, cluster, cli, tmp_path, crashed):
    RawMatch(own_server)
    with closing(sqlite3.connect(own_server.data / "matches.sqlite3")) as newer:
        newer.execute("PRAGMA user_version=3")
    own_server.stop(signal.SIGKILL if crashed else signal.SIGTERM)
    before, data, url = everything(own_server), ("--data", own_server.data), cluster.new_database()
    assert_refused(
        cli,
        ("check-upgrade", *data),
        ("rotate-key", *data),
        ("backup", *data, "-o", tmp_path / "copy"),
        ("migrate", *data, "--database", url),
    )
    assert everything(own_server) == before and not (tmp_path / "copy").exists()
    assert sql(url, "SELECT to_regclass('matches')") == [(None,)]
    assert_refused(cli, ("serve", *data, "--listen", "127.0.0.1:0"))
    assert everything(own_server) == before


@only_on("postgres")
def test_a_newer_database_is_refused_untouched(own_server, cli, tmp_path):
    own_server.stop()
    own_server.sql("UPDATE store_format SET version = 3")
    own_server.sql("DROP TABLE labels")
    conftest.Server(tmp_path / "sqlite", forked=True).close()
    before, database = everything(own_server), ("--database", own_server.database)
    source = contents(tmp_path / "sqlite")
    assert_refused(
        cli,
        ("check-upgrade", *database),
        ("migrate", "--data", tmp_path / "sqlite", *database),
        ("serve", "--data", own_server.data, "--listen", "127.0.0.1:0", *database),
    )
    assert (everything(own_server), contents(tmp_path / "sqlite")) == (before, source)
