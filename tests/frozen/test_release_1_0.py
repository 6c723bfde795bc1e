"""The two promises, tested against release 1.0.0 itself."""

from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from adjudicator.client import Client, Status, random_move
from tests.conftest import TOKEN, Server
from tests.frozen.release import Release
from tests.server.support import stored_links

PROGRAM = Path(__file__).with_name("program_of_1_0.py")
pytestmark = pytest.mark.xdist_group("release")


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    return Release(tmp_path_factory.mktemp("release"))


def succeeds(finished):
    assert (finished.status, finished.err) == (0, ""), finished.out
    return finished.lines


def play_on(organiser, played, moves):
    dice, match_id = Random(2), played["match"]
    seats = {s: organiser.with_token(token).join(match_id) for s, token in played["tokens"].items()}
    for _ in range(moves):
        view = organiser.get(match_id).view
        if view.status != Status.STATUS_FINISHED:
            assert view.status == Status.STATUS_RUNNING
            seat = seats[view.decision.seat]
            seat.submit(random_move(next(seat.decisions()), dice))


@pytest.mark.parametrize("store", ["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def test_its_store_opens_here_and_its_matches_play_on(release, store, request, tmp_path, cli):
    url = request.getfixturevalue("cluster").new_database() if store == "postgres" else ""
    data, flags = tmp_path / "data", ["--database", url] if url else []
    # The database changes no ruling, so one of the two can do with short matches.
    with release.serving(data, *flags) as address:
        matches = succeeds(release.python(PROGRAM, address, 5 if url else 50))
        running = [each for each in matches if each["running"]]
        judged = (running[0]["match"], "--reason", "test", "--server", address, "--json", "--yes")
        succeeds(release.cli("judge", "rewind", *judged, "--step", 5, "--reshuffle"))
        beside = cli("serve", "--data", data, "--listen", "127.0.0.1:0", *flags)
        assert beside.status == 2
        assert ("stop every older server" if url else "another server") in beside.err
        assert succeeds(cli("check-upgrade", "--data", data, "--json", *flags)) == []
    # So neither the refusal nor the check took the store out of the release's format.
    succeeds(release.cli("check-upgrade", "--data", data, "--json", *flags))

    with closing(Server(data, database=url, forked=True)) as server:
        with Client(server.address, TOKEN) as organiser:
            for each in running:
                play_on(organiser, each, 5 if url else 30)
            new = organiser.create_match("highlander").match.id
            (bundle := tmp_path / "bundle").write_bytes(organiser.export(running[0]["match"]))
        audits = succeeds(cli("audit", "--server", server.address, "--json"))
        assert {line["match"] for line in audits} == {new, *(each["match"] for each in matches)}
        for match_id, version in [(new, 2), *((each["match"], 1) for each in running)]:
            assert {link.sealed.format_version for link in stored_links(server, match_id)} == {
                version
            }
    assert server.stderr == ""

    # Still format 1, so the release can check what this version added to it.
    succeeds(release.cli("verify", bundle, "--key", data / "public-key.pem", "--json"))
    refused = release.cli("serve", "--data", data, "--listen", "127.0.0.1:0", *flags)
    assert refused.status == 2 and "from a newer Adjudicator" in refused.err


def test_its_client_and_commands_work_against_this_server(release, own_server, tmp_path):
    def run(*arguments, **variables):
        return succeeds(
            release.cli(*arguments, "--server", own_server.address, "--json", **variables)
        )

    matches = succeeds(release.python(PROGRAM, own_server.address, 10))
    [simulated] = run("simulate", "holobeat", "--matches", 1)
    assert simulated["winner"] in ("a", "b") and simulated["fault"] is None
    [created] = run("create", "highlander", "--label", "round=1")
    assert (
        run("call", created["match"], "Help", ADJUDICATOR_TOKEN=created["token_a"])[0]["seat"]
        == "a"
    )
    assert [line["match"] for line in run("matches", "--label", "round=1")] == [created["match"]]

    match_id, [judge] = matches[1]["match"], run("judges", "add", "Head judge")
    as_judge = {"ADJUDICATOR_TOKEN": judge["token"]}
    run("judge", "rewind", match_id, "--step", 5, "--reason", "test", "--yes", **as_judge)
    assert run("what-if", match_id, **as_judge)[0]["waiting"]
    assert run("replay", match_id, "--as", "judge", **as_judge)
    assert run("export", match_id, "-o", tmp_path / "bundle")[0]["bytes"] > 0
    assert [line["ok"] for line in run("audit")] == [True] * (len(matches) + 2)
