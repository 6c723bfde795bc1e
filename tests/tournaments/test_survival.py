"""A crash, a race between two servers, a backup and the move to PostgreSQL."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from copy import copy
from uuid import UUID

import grpc
import pytest

from adjudicator.storage.errors import StoreUnavailable
from adjudicator.storage.tournament_store import TournamentStore
from adjudicator.tournaments.match_sync import MatchSync
from tests.conftest import Server
from tests.server.support import eventually, fails, in_process, only_on, run
from tests.tournaments.support import CONCEDE, PLAIN, RawTournament


def through(server, event):
    (other := copy(event)).connect(server)
    return other


@only_on("sqlite")
@pytest.mark.parametrize(
    ("owner", "step"),
    [
        (TournamentStore, "reports"),
        (TournamentStore, "append"),
        (TournamentStore, "match_summaries"),
        (MatchSync, "_make"),
        (TournamentStore, "delete_reports"),
    ],
)
def test_the_next_server_finishes_what_one_left_undone(
    owner, step, database, tmp_path, monkeypatch
):
    """The first server gets no further than this step in taking in a result."""

    def stop(*_):
        raise StoreUnavailable("it went no further")

    def begin(server):
        event = RawTournament(server, 2, best_of=3)
        [table] = event.pair()
        monkeypatch.setattr(owner, step, stop)
        event.call("SubmitMove", table.players[1], match_id=table.matches[0].id, move=CONCEDE)
        with fails("UNAVAILABLE", "no further"):
            event.view()
        return event

    def go_on(server, event):
        # Nobody asks about the tournament: the server finds the report by itself.
        query = server.match_service.store.database.query
        eventually(lambda: not query("SELECT 1 FROM reports"))
        assert len(query("SELECT id FROM matches")) == 2
        event.connect(server)
        assert (event.score()[0], len(event.entries("result"))) == ([1, 0], 1)

    async def main():
        async with in_process(tmp_path / "data", database) as (server, _):
            event = await asyncio.to_thread(begin, server)
        monkeypatch.undo()
        async with in_process(tmp_path / "data", database) as (server, _):
            await asyncio.to_thread(go_on, server, event)

    run(main())


@only_on("postgres")
def test_two_servers_pair_a_round_once_and_take_each_result_once(server, second):
    event = RawTournament(server, 8, best_of=3)
    sides = [event, through(second, event)]
    following = sides[1].call("FollowTournament", "public")

    def pair(side):
        with suppress(grpc.RpcError):
            return side.pair()

    with ThreadPoolExecutor(4) as threads:
        for _ in range(2):
            [tables] = filter(None, threads.map(pair, sides * 2))
            list(threads.map(lambda side, table: side.finish([table]), sides * 2, tables))
    kinds = [each.entry.WhichOneof("kind") for each in event.log()]
    assert [kinds.count(kind) for kind in ("pairing", "match", "result")] == [2, 16, 16]
    assert [next(following).entry.WhichOneof("kind") for _ in kinds] == kinds
    following.cancel()
    assert len(event.call("ListMatches", labels={"tournament": event.id}).matches) == 16
    assert sides[0].view().standings == sides[1].view().standings

    sides[0].act(close=PLAIN)
    with fails("FAILED_PRECONDITION", "closed"):
        sides[1].rule(tables[0].matches[0].id, declare="draw")


@only_on("postgres")
def test_a_ruling_that_races_the_closing_is_not_lost(database, tmp_path, monkeypatch):
    closing_entry, ruling = MatchSync.closing, []

    async def overtaken(self, live):
        entry = await closing_entry(self, live)
        if ruling:
            await asyncio.to_thread(ruling.pop())
        return entry

    def race(one, other):
        event = RawTournament(one, 2)
        _, b = event.pair()[0].players
        match_id = event.lose(b)
        event.view()
        # The ruling is stored after the seals are read, and its report is found after the closing.
        monkeypatch.setattr(TournamentStore, "reports", lambda *_: [])
        monkeypatch.setattr(MatchSync, "closing", overtaken)
        ruling.append(lambda: through(other, event).rule(match_id, declare="b"))
        event.act(close=PLAIN)
        monkeypatch.undo()
        assert event.score() == ([0, 1], 0, b)
        kinds = [each.entry.WhichOneof("kind") for each in event.log()]
        assert kinds[-5:] == ["closing", "reopening", "result", "series", "closing"]
        assert event.entries("closing")[1].closing.seals[0].entries == 3

    async def main():
        async with (
            in_process(tmp_path / "data", database) as (one, _),
            in_process(tmp_path / "data", database) as (other, _),
        ):
            await asyncio.to_thread(race, one, other)

    run(main())


@only_on("sqlite")
def test_a_tournament_goes_on_from_a_backup_and_on_postgres(own_server, cluster, cli, tmp_path):
    event = RawTournament(own_server, 4, best_of=3)
    tables = event.pair()
    event.lose(tables[0].players[0])
    before, copied, url = event.log(), tmp_path / "copy", cluster.new_database()
    assert cli("backup", "--data", own_server.data, "-o", copied).status == 0
    own_server.stop()
    assert cli("migrate", "--data", own_server.data, "--database", url).status == 0
    own_server.database = url
    own_server.start()
    with closing(Server(copied, forked=True)) as restored:
        for server in (restored, own_server):
            event.connect(server)
            assert event.log() == before
            event.finish(tables)
            assert len(event.pair()) == 2
            newer = RawTournament(server)
            listed = event.call("ListTournaments").tournaments
            assert [each.id for each in listed] == [newer.id, event.id]


@only_on("sqlite")
def test_a_damaged_match_stops_only_its_own_table(own_server):
    event = RawTournament(own_server, 4)
    damaged, sound = event.pair()
    own_server.stop()
    match_id = damaged.matches[0].id
    own_server.sql("UPDATE matches SET summary = ? WHERE id = ?", b"\xff", match_id)
    own_server.sql(
        "UPDATE stored_events SET state = ? WHERE originator_id = ?", b"\xff", UUID(match_id).hex
    )
    own_server.start()
    event.connect(own_server)
    event.finish([sound])
    event.act(table=1, enter_result={"wins": [1, 0]})
    assert len(event.pair()) == 2
