"""Moving a store from SQLite to PostgreSQL."""

import shutil
import signal
import sqlite3
from contextlib import closing

import psycopg
import pytest
from google.protobuf.json_format import MessageToJson

from adjudicator.maintenance import move_to_postgres
from adjudicator.storage import moved_note
from adjudicator.storage.errors import StoreUnavailable
from tests.conftest import Server
from tests.maintenance.test_backup import contents
from tests.ports import reserve_port
from tests.postgres import sql
from tests.server.support import PASS, RawMatch


@pytest.fixture
def url(cluster):
    return cluster.new_database()


@pytest.fixture(scope="module")
def crashed(tmp_path_factory):
    with closing(Server(tmp_path_factory.mktemp("crashed") / "data", forked=True)) as server:
        RawMatch(server)
    return server.data


@pytest.fixture
def data(crashed, tmp_path):
    """The folder of a server that was killed with one match in play."""
    return shutil.copytree(crashed, tmp_path / "data")


def events_in(url):
    return sql(url, "SELECT count(*) FROM stored_events")[0][0]


def test_everything_moves_and_play_goes_on(own_server, url, cli, cold_cli, tmp_path):
    data, names = own_server.data, {"players": {"a": "葵\0"}, "labels": {"round": "1\0"}}
    match = RawMatch(own_server, creation=names | {"clocks": {"decision_seconds": 600}})
    ids = [match.id, *(RawMatch(own_server, joining="").id for _ in range(4))]
    judge, revoked = match.add_judge(), match.add_judge()
    match.call("RevokeJudge", "organiser", name=revoked)
    own_server.restart()
    match.connect()
    first = match.submit("a", PASS, "key", decision := match.view().decision.id).receipt
    own_server.stop()
    tables = ["definitions", "judges", "keyring", "heartbeat", "outages", "matches", "labels"]
    with closing(sqlite3.connect(f"file:{data}/matches.sqlite3?mode=ro", uri=True)) as old:
        rows = {table: old.execute(f"SELECT * FROM {table}").fetchall() for table in tables}
        events = old.execute("SELECT * FROM stored_events").fetchall()

    done = cold_cli("migrate", "--data", data, "--json", ADJUDICATOR_DATABASE=url)
    assert done.lines == [{"matches": 5, "file": str(data / "matches.sqlite3.moved")}]
    for table in tables:
        assert sorted(sql(url, f"SELECT * FROM {table}")) == sorted(rows[table]) != []
    copied = [(id.hex, *rest) for id, *rest in sql(url, "SELECT * FROM stored_events")]
    assert sorted(copied) == sorted(events)

    own_server.database = url
    own_server.start()
    match.connect()
    assert match.submit("a", PASS, "key", decision).receipt == first
    second = match.submit("b", PASS).receipt
    [(began, ended)] = sql(url, "SELECT * FROM outages ORDER BY began DESC LIMIT 1")
    assert began == rows["heartbeat"][0][1]
    played = next(entry.time for entry in match.entries("submission"))
    assert match.entries("downtime")[-1].downtime == ended - max(began, played)
    match.act(judge, note={})
    assert list(match.call("ListJudges", "organiser").names) == [judge]
    ids.append(RawMatch(own_server).id)
    remote = ("--server", own_server.address, "--json")
    assert [(a["match"], a["ok"]) for a in cli("audit", *remote).lines] == [(i, True) for i in ids]
    search = {"labels": names["labels"], "player": "葵", "include_total": True}
    assert match.call("ListMatches", "organiser", **search).total == 1
    (kept := tmp_path / "receipts").write_text(MessageToJson(first) + MessageToJson(second))
    cli("export", match.id, "-o", tmp_path / "bundle", *remote)
    key = data / "public-key.pem"
    assert cli("verify", tmp_path / "bundle", "--key", key, "--receipt", kept).status == 0


def test_the_old_copy_is_kept_whole_and_cannot_be_served_or_moved_again(data, url, cluster, cli):
    move_to_postgres.migrate(data, url)
    with closing(sqlite3.connect(data / "matches.sqlite3.moved")) as old:
        assert old.execute("SELECT count(*) FROM stored_events").fetchall() == [(3,)]
    before = contents(data)
    refused = cli("serve", "--data", data, "--listen", "127.0.0.1:0")
    assert refused.status == 2 and "has moved to PostgreSQL" in refused.err
    with pytest.raises(StoreUnavailable, match="already moved"):
        move_to_postgres.migrate(data, cluster.new_database())
    assert "--database" in cli("check-upgrade", "--data", data).err
    assert "pg_dump" in cli("backup", "--data", data, "-o", data.with_name("copy")).out
    assert contents(data) == before


def test_a_store_in_use_does_not_move(server, url, cli):
    refused = cli("migrate", "--data", server.data, "--database", url)
    assert refused.status == 2 and "server is already using" in refused.err
    assert sql(url, "SELECT to_regclass('stored_events')") == [(None,)]


def test_a_database_that_a_server_has_used_is_refused(data, url, cli, tmp_path):
    with closing(Server(tmp_path / "other", database=url, forked=True)) as other:
        other.stop(signal.SIGTERM)
    before = contents(data)
    refused = cli("migrate", "--data", data, "--database", url)
    assert refused.status == 2 and "already has rows" in refused.err
    assert (contents(data), events_in(url)) == (before, 0)


@pytest.mark.parametrize(
    ("in_postgresql", "cause"),
    [
        ("ALTER TABLE matches ADD CHECK (status < 0)", "can be run again"),
        (
            "CREATE FUNCTION spoil() RETURNS trigger LANGUAGE plpgsql AS "
            "'BEGIN NEW.state = substr(NEW.state, 2); RETURN NEW; END'; CREATE TRIGGER spoil "
            "BEFORE INSERT ON stored_events FOR EACH ROW EXECUTE FUNCTION spoil()",
            "stored_events differs",
        ),
    ],
    ids=["fails late", "differs"],
)
def test_a_bad_copy_changes_neither_store(data, url, in_postgresql, cause):
    with closing(move_to_postgres.PostgresDatabase(url)) as database:
        database.create_tables()
    sql(url, in_postgresql)
    before = contents(data)
    with pytest.raises(StoreUnavailable, match=cause):
        move_to_postgres.migrate(data, url)
    assert (contents(data), events_in(url)) == (before, 0)


@pytest.mark.parametrize("damage", ["due = 'soon'", "summary = 7"])
def test_a_damaged_row_stops_the_move(data, url, damage):
    with closing(sqlite3.connect(data / "matches.sqlite3")) as store, store:
        store.execute(f"UPDATE matches SET {damage}")
    with pytest.raises(StoreUnavailable, match="table matches"):
        move_to_postgres.migrate(data, url)
    assert events_in(url) == 0


@pytest.mark.parametrize(
    ("owner", "after", "note", "committed"),
    [
        (moved_note.os, "link", None, 0),
        (moved_note, "begin", moved_note.UNDER_WAY, 0),
        (psycopg.Connection, "commit", moved_note.UNDER_WAY, 3),
    ],
    ids=["link", "note", "commit"],
)
def test_a_move_cut_short_can_be_run_again(data, url, monkeypatch, owner, after, note, committed):
    step = getattr(owner, after)

    def crash(*arguments):
        step(*arguments)
        if (data / "matches.sqlite3.moved").exists():
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(owner, after, crash)
        move_to_postgres.migrate(data, url)
    assert (events_in(url), moved_note.note_at(data / "matches.sqlite3")) == (committed, note)
    assert move_to_postgres.migrate(data, url) == 1
    assert (events_in(url), moved_note.note_at(data / "matches.sqlite3")) == (3, moved_note.DONE)


@pytest.mark.parametrize("password", ["hunter", "a@hunter", "hunter/hunter", "%hunter"])
def test_the_password_is_never_printed(data, cli, password):
    with reserve_port() as port:
        url = f"postgresql://me:{password}@127.0.0.1:{port.getsockname()[1]}/matches"
        refused = cli("migrate", "--data", data, "--database", url)
    assert refused.status == 2 and "hunter" not in refused.out + refused.err
