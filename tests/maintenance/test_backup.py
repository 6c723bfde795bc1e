"""Backups: of a server in play, and all the ways in which one can fail."""

import asyncio
import resource
import signal
import sqlite3
import subprocess
from contextlib import closing

import pytest

from adjudicator.client import AsyncClient, move, random_move
from adjudicator.maintenance import backup
from tests.conftest import COMMAND, ROOT, TIMEOUT, TOKEN, Server, environment
from tests.server.support import PASS, RawMatch, run, stored_links


def contents(folder):
    """SQLite's shared memory aside, in which every reader leaves a mark."""
    return {p.name: p.read_bytes() for p in folder.iterdir() if not p.name.endswith("-shm")}


def joining(client, made):
    return [client.with_token(token).join(made.match.id) for token in (made.token_a, made.token_b)]


def test_a_backup_under_play_has_every_earlier_receipt_and_can_be_served(own_server, cli, tmp_path):
    copy, moved, copied = tmp_path / "copy", asyncio.Semaphore(0), asyncio.Event()

    async def play(seat):
        async for decision in seat.decisions():
            await seat.submit(move("concede") if copied.is_set() else random_move(decision))
            moved.release()

    async def main():
        async with AsyncClient(own_server.address, TOKEN) as organiser:
            for _ in range(4):
                made.append(await organiser.create_match("highlander", options={"life": 1_000_000}))
            seats = [await seat for each in made for seat in joining(organiser, each)]
            async with asyncio.TaskGroup() as tasks:
                for seat in seats:
                    tasks.create_task(play(seat))
                for _ in range(100):
                    await moved.acquire()
                earlier = [receipt for seat in seats for receipt in seat.receipts]
                command = ("backup", "--data", own_server.data, "-o", copy, "--json")
                done = await asyncio.to_thread(cli, *command)
                copied.set()
            return earlier, done

    async def play_on(restored):
        async with AsyncClient(restored.address, TOKEN) as organiser:
            for each in made:
                seats = {s.name: s for s in await asyncio.gather(*joining(organiser, each))}
                seat = seats[seats["a"].view.decision.seat]
                await seat.submit(random_move(await anext(seat.decisions())))

    made, idle = [], RawMatch(own_server)
    judge = idle.add_judge()
    earlier, done = run(main())
    assert done.lines == [{"folder": str(copy), "matches": 5}]
    assert {path.name: path.stat().st_mode & 0o777 for path in (copy, *copy.iterdir())} == {
        "copy": 0o700,
        "matches.sqlite3": 0o600,
        "signing-key.pem": 0o600,
        "token-secret": 0o600,
        "public-key.pem": 0o644,
    }
    with closing(Server(copy, forked=True)) as restored:
        ids = {receipt.match_id for receipt in earlier}
        stored = {link.sealed.hash for id in ids for link in stored_links(restored, id)}
        assert {receipt.entry_hash for receipt in earlier} <= stored
        idle.server = restored
        idle.connect()
        assert not idle.submit("a", PASS).HasField("refusal")
        idle.act(judge, note={})
        run(play_on(restored))
        audit = cli("audit", "--server", restored.address, "--json")
        assert [line["ok"] for line in audit.lines] == [True] * 5


def test_writes_during_the_copy_neither_wait_nor_restart_it(own_server, tmp_path, monkeypatch):
    match, copy_pages, left = RawMatch(own_server), backup.copy_pages, []

    class Interrupted:
        def __init__(self, store):
            self.store = store

        def backup(self, copy, **_):
            self.store.backup(copy, pages=4, progress=self.between_steps)

        def between_steps(self, status, remaining, total):
            assert not left or remaining < left[-1]
            left.append(remaining)
            match.act(note={})

    monkeypatch.setattr(backup, "copy_pages", lambda s, *to: copy_pages(Interrupted(s), *to))
    assert backup.back_up(own_server.data, tmp_path / "copy") == 1
    assert len(match.log()) == 3 + len(left) > 5
    with closing(sqlite3.connect(tmp_path / "copy/matches.sqlite3")) as copy:
        assert copy.execute("SELECT count(*) FROM stored_events").fetchall() == [(3,)]


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_a_stopped_store_is_copied_and_left_as_it_was(own_server, cli, tmp_path, how):
    RawMatch(own_server)
    own_server.stop(how)
    before = contents(own_server.data)
    done = cli("backup", "--data", own_server.data, "-o", tmp_path / "copy")
    assert done.status == 0 and "Matches: 1." in done.out
    assert contents(own_server.data) == before


def test_a_backup_never_overwrites(server, cli, tmp_path):
    (tmp_path / "empty").mkdir()
    (tmp_path / "file").write_text("kept")
    (tmp_path / "link").symlink_to("nowhere")
    for name in ("empty", "file", "link"):
        refused = cli("backup", "--data", server.data, "-o", tmp_path / name)
        assert refused.status == 2 and "already exists" in refused.err
    refused = cli("backup", "--data", server.data, "-o", tmp_path / "absent/copy")
    assert refused.status == 2 and "absent: No such file" in refused.err
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["empty", "file", "link"]


def zero_a_page(store):
    with store.open("r+b") as file:
        file.seek(4096)
        file.write(bytes(4096))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda store: store.unlink(), "matches.sqlite3 is missing"),
        (lambda store: store.write_bytes(b""), "not a store"),
        (lambda store: store.write_bytes(b"text" * 999), "not a database"),
        (zero_a_page, "integrity check"),
        (lambda store: store.with_name("token-secret").unlink(), "token-secret is missing"),
    ],
)
def test_a_damaged_folder_makes_no_backup(own_server, cli, tmp_path, damage, cause):
    own_server.stop(signal.SIGTERM)
    damage(own_server.data / "matches.sqlite3")
    (backups := tmp_path / "backups").mkdir()
    refused = cli("backup", "--data", own_server.data, "-o", backups / "copy")
    assert refused.status == 2 and cause in refused.err
    assert list(backups.iterdir()) == []


@pytest.mark.parametrize("room", [10, 40_000])
def test_a_full_disk_leaves_nothing_behind(server, tmp_path, room):
    refused = subprocess.run(
        [*COMMAND, "backup", "--data", server.data, "-o", tmp_path / "copy"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        capture_output=True,
        text=True,
        env=environment(PYTHONDONTWRITEBYTECODE="1"),
        cwd=ROOT,
        timeout=TIMEOUT,
    )
    assert refused.returncode == 2 and f"{tmp_path / 'copy'}: " in refused.stderr
    assert list(tmp_path.iterdir()) == []


def test_on_postgresql_only_the_keyring_is_copied(cluster, cli, cold_cli, tmp_path):
    url, copy = cluster.new_database(), tmp_path / "copy"
    with closing(Server(tmp_path / "data", database=url, forked=True)) as server:
        match = RawMatch(server)
        done = cold_cli("backup", "--data", server.data, "-o", copy)
    assert done.status == 0 and "pg_dump" in done.out
    keyring = {"signing-key.pem", "public-key.pem", "token-secret"}
    assert set(contents(copy)) == {*keyring, "matches.sqlite3"}
    forgetful = cli("serve", "--data", copy, "--listen", "127.0.0.1:0")
    assert forgetful.status == 2 and "Give its URL as --database" in forgetful.err
    with closing(Server(copy, database=url, forked=True)) as match.server:
        match.connect()
        assert not match.submit("a", PASS).HasField("refusal")
