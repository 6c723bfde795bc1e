"""Stored data opens. Each folder here was written by a release, with keys made for it alone."""

import json
import shutil
import sqlite3
from collections import Counter
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from random import Random

import psycopg
import pytest

from adjudicator.client import Client, Ending, ServiceError, Status, random_move
from adjudicator.record.bundle import read_log
from tests.archives.forging import unzipped
from tests.archives.test_second_verifier import COMMAND, node
from tests.conftest import TOKEN, Server
from tests.installing import install_project

FORMATS = sorted(path.parent for path in Path(__file__).parent.glob("*/manifest.json"))
GAMES = [
    pytest.param(folder, name, id=f"{folder.name}-{name}")
    for folder in FORMATS
    for name in json.loads((folder / "manifest.json").read_text())["games"]
]
FORMAT_2 = Path(__file__).with_name("format_2")
pytestmark = pytest.mark.xdist_group("frozen")


def manifest(folder):
    return json.loads((folder / "manifest.json").read_text())


def for_each_folder(having):
    folders = [folder for folder in FORMATS if having in manifest(folder)]
    return pytest.mark.parametrize("folder", folders, ids=lambda folder: folder.name)


def fill_postgres(url, folder, store):
    """The same rows, in the tables as that release made them on PostgreSQL."""
    with psycopg.connect(url) as target, closing(sqlite3.connect(store)) as source:
        target.execute((folder / "postgres.sql").read_text())
        for [table] in source.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
            with target.cursor().copy(f"COPY {table} FROM STDIN") as copy:
                for row in source.execute(f"SELECT * FROM {table}"):
                    copy.write_row(row)
            if table in ("matches", "tournaments"):
                target.execute(f"SELECT setval('{table}_number_seq', max(number)) FROM {table}")
    store.unlink()


@pytest.fixture(scope="module", autouse=True)
def smugglers(tmp_path_factory):
    """The game of the matches with five seats, for every server and command here."""
    install_project(site := tmp_path_factory.mktemp("site"), FORMAT_2.with_name("smugglers"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(site))
        yield


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def serving(request, tmp_path_factory):
    """Starts a server on a copy of a release's store."""

    @contextmanager
    def serving(folder):
        data = shutil.copytree(folder / "store", tmp_path_factory.mktemp("frozen") / "data")
        for file in data.iterdir():
            file.chmod(0o600)
        url = ""
        if request.param == "postgres":
            url = request.getfixturevalue("cluster").new_database()
            fill_postgres(url, folder, data / "matches.sqlite3")
        with closing(Server(data, database=url, forked=True)) as server:
            yield server
        # A machine's clock may be behind that of the one that recorded the store.
        assert [line for line in server.stderr.splitlines() if "s behind the" not in line] == []

    return serving


@pytest.fixture(scope="module")
def reopened(serving):
    """A server for each release, shared by the tests that add no match to it."""
    with ExitStack() as stack:
        yield {folder: stack.enter_context(serving(folder)) for folder in FORMATS}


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


@for_each_folder("games")
def test_a_store_is_whole(reopened, cli, folder):
    stored, address = manifest(folder), reopened[folder].address
    ids = {game[kind] for game in stored["games"].values() for kind in ("finished", "running")}
    audits = cli("audit", "--server", address, "--json").lines
    sound = {line["match"] for line in audits if line["ok"]}
    assert sound == {*ids, stored["timed_out"], *stored.get("matches", ())}
    filters = ("--label", "event=frozen", "--player", "ﾗﾝﾀﾞﾑ")
    assert {
        line["match"] for line in cli("matches", "--server", address, *filters, "--json").lines
    } == ids
    with Client(address, stored["judge"]) as judge:
        view = judge.get(stored["timed_out"], viewpoint="judge").view
        assert view.result.ending == Ending.ENDING_TIME
        with pytest.raises(ServiceError, match="revoked"):
            judge.with_token(stored["revoked_judge"]).get(stored["timed_out"])


@for_each_folder("endings")
@pytest.mark.parametrize(
    ("name", "result"),
    [
        # Seats e, d, c and b conceded in that order.
        ("places", "a wins by concession; places: 1. a, 2. b, 3. c, 4. d, 5. e"),
        ("void", "void"),
        ("draw", "draw"),
    ],
)
def test_each_kind_of_ending_replays_and_verifies(cli, folder, name, result):
    bundle, receipts = folder / f"{name}.bundle", folder / f"{name}.receipts"
    assert verified(cli, folder, bundle, receipts) == manifest(folder)["endings"][name]
    assert f"Result: {result}" in cli("replay", bundle).out


@for_each_folder("endings")
def test_a_seats_copy_verifies_without_the_others_private_parts(cli, folder):
    whole, copy = folder / "places.bundle", folder / "places.seat-a.bundle"
    assert [b"Only the judges" in each.read_bytes() for each in (whole, copy)] == [True, False]
    [found] = cli("verify", copy, "--key", folder / "store/public-key.pem", "--json").lines
    assert (found["verdict"], found["moves"]) == ("sound", manifest(folder)["endings"]["places"])


@for_each_folder("five_seats")
def test_a_match_of_five_seats_goes_on_under_its_stored_orders(reopened, cli, tmp_path, folder):
    id, tokens = (manifest(folder)["five_seats"][field] for field in ("running", "tokens"))
    receipts = shutil.copyfile(folder / "five-seats.receipts", tmp_path / "receipts")
    with Client(reopened[folder].address, TOKEN, receipts=receipts) as organiser:
        seats = {seat: organiser.with_token(token).join(id) for seat, token in tokens.items()}
        step = organiser.get(id).view.step
        # Three turns of four moves, so that c, whose orders pass for it, is asked about a cart.
        for _ in range(12):
            seat = seats[organiser.get(id).view.decision.seat]
            seat.submit(next(seat.decisions()).options[0].default_move)
        later = [each for each in organiser.with_token(tokens["c"]).replay(id) if each.step > step]
        assert any(update.by_order for update in later)
        for seat in "abc":
            seats[seat].concede()
        # Seat e had conceded when the match was stored.
        assert organiser.get(id).view.result.places == {"d": 1, "c": 2, "b": 3, "a": 4, "e": 5}
        (bundle := tmp_path / "bundle").write_bytes(organiser.export(id))
    verified(cli, folder, bundle, receipts)


def verified_archive(cli, folder, archive, checkpoints, receipts):
    kept = ("--checkpoint", checkpoints, "--receipt", receipts)
    [found] = cli(
        "verify", archive, "--key", folder / "store/public-key.pem", *kept, "--json"
    ).lines
    assert (found["verdict"], found["problems"], found["closed"]) == ("sound", [], True)
    assert found["receipts"] == len(receipts.read_text().splitlines())
    return found


def assert_has_stored_standings(found, folder):
    """A later release may give more fields."""
    stored = manifest(folder)["closed_tournament"]["standings"]
    assert all(
        old.items() <= new.items() for old, new in zip(stored, found["standings"], strict=True)
    )


@for_each_folder("closed_tournament")
@pytest.mark.parametrize("name", ["closed.zip", "closed.player.zip"])
def test_an_archive_verifies_with_what_players_kept(cli, folder, name):
    kept = folder / "closed.checkpoint", folder / "closed.receipts"
    found = verified_archive(cli, folder, folder / name, *kept)
    assert_has_stored_standings(found, folder)
    assert found["checkpoints"] == 2
    decided = {each["kind"] for each in found["decisions"]}
    assert {"changed_result", "voided_match", "entered_result", "reopening"} <= decided


@for_each_folder("closed_tournament")
def test_the_second_verifier_passes_an_archive(folder):
    kept = ("--key", folder / "store/public-key.pem", "--checkpoint", folder / "closed.checkpoint")
    ran = node(COMMAND, folder / "closed.zip", *kept)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    assert_has_stored_standings(json.loads(ran.stdout), folder)


@for_each_folder("closed_tournament")
def test_a_closed_tournament_is_whole_in_the_store(reopened, cli, folder):
    id, address = manifest(folder)["closed_tournament"]["id"], reopened[folder].address
    [found] = cli("audit", "--tournament", id, "--server", address, "--json").lines
    assert (found["verdict"], found["closed"]) == ("sound", True)
    assert_has_stored_standings(found, folder)


def win_for_the_earlier_player(organiser, tournament, tables, tokens):
    for table in tables:
        loser = max(table.players, key=list(tokens).index)
        while match_id := tournament.player(loser).match_id:
            organiser.with_token(tokens[loser]).join(match_id).concede()


@for_each_folder("open_tournament")
def test_a_tournament_in_mid_round_goes_on_to_a_sound_archive(serving, cli, tmp_path, folder):
    stored = manifest(folder)["open_tournament"]
    tokens, in_play = stored["players"], stored["in_play"]
    first, *_, last = tokens
    receipts = shutil.copyfile(folder / "open.receipts", tmp_path / "receipts")
    kept = shutil.copytree(folder / "open.checkpoints", tmp_path / "checkpoints")
    with serving(folder) as server, Client(server.address, TOKEN, receipts=receipts) as organiser:
        tournament = organiser.tournament(stored["id"])
        own = organiser.with_token(tokens[first]).tournament(checkpoints=kept)
        with pytest.raises(ServiceError, match="reissued"):
            organiser.with_token(stored["cancelled"]).tournament()
        listed = {p.id: p for p in organiser.with_token(stored["judge"]).tournament().players()}
        assert [listed[each].member_id for each in tokens] == [f"M-{n}" for n in range(5)]
        assert [each.reason for each in listed[last].penalties] == ["slow play"]

        _, round = organiser.with_token(stored["public"]).tournament().get().rounds
        assert [sorted(table.score.wins) for table in round.tables] == [[0, 1], [0, 0], [2]]
        seats = [organiser.with_token(tokens[p]).join(in_play) for p in round.tables[0].players]
        [asked] = (seat for seat in seats if seat.name == organiser.get(in_play).view.decision.seat)
        asked.submit(random_move(next(asked.decisions()), Random(1)))
        win_for_the_earlier_player(organiser, tournament, round.tables, tokens)
        # Round 3, from the seed and the random bytes that were stored, and then the final.
        for _ in range(2):
            win_for_the_earlier_player(organiser, tournament, tournament.pair().tables, tokens)
        tournament.close()
        tournament.release()
        own.checkpoint()
        with (archive := tmp_path / "archive.zip").open("wb") as file:
            own.export(file)
    found = verified_archive(cli, folder, archive, kept, receipts)
    assert found["checkpoints"] == 2
    # Each of three Swiss rounds has two tables and a bye, for three points each.
    assert sum(line["points"] for line in found["standings"]) == 27
    assert (found["standings"][0]["player"], found["standings"][0]["points"]) == (first, 9)


def test_the_folder_of_format_2_has_what_came_with_that_format():
    logs = [read_log(path.read_bytes()) for path in FORMAT_2.glob("*.bundle")]
    assert {match_log.format.version for match_log, _ in logs} == {2}
    assert max(pinned.definitions.revision for _, pinned in logs) > 1
    seen = Counter()
    for entry in (entry for match_log, _ in logs for entry in match_log.entries()):
        seen[entry.act.WhichOneof("kind") or entry.WhichOneof("input")] += 1
        seen["by_order"] += bool(entry.submission.by_order)
        seen["private call"] += entry.HasField("call") and bool(entry.commitment)
        seen["redraws"] += any(each.fact.rewound.redraws for each in entry.outcome.facts)
    new = ["orders", "by_order", "private call", "redraws", "proposing", "proposal_answer", "void"]
    assert [each for each in new if not seen[each]] == []
    copies = [
        unzipped((FORMAT_2 / name).read_bytes()) for name in ("closed.zip", "closed.player.zip")
    ]
    assert [b"M-20417" in each["log"] for each in copies] == [True, False]
