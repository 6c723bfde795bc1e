"""Whatever a tournament's log takes in, an archive has room for. The limits are lowered here."""

from types import SimpleNamespace

import pytest

from adjudicator import v1 as pb
from adjudicator.competition.series import MAX_MATCHES
from adjudicator.matches.errors import OverLimit
from adjudicator.tournaments import access, formats, log_limits
from adjudicator.tournaments.live import LiveTournament, Sender, entry_about
from tests.server.support import run
from tests.tournaments.test_time_up import ID, RULEBOOKS, SIGNER

ORGANISER, Entry = Sender("organiser"), pb.TournamentEntry
PAIRING = {"round": 1, "pairing": {"tables": [{"players": "ab"}, {"players": "cd"}]}}
PAPER = {"round": 1, "table": 2, "entered_result": {"wins": [1, 0], "winner": "c", "finished": 1}}


def enter(live, **fields):
    run(live.enter(Entry(**fields), ORGANISER))


def finish(live, match, winner):
    entry = entry_about(match)
    result = {"winner": winner, "ending": 1}
    entry.result.MergeFrom(Entry.MatchResult(source={"step": 9}, finished=True, result=result))
    run(live.enter(entry))


@pytest.fixture
def live():
    playable, request = RULEBOOKS.current("highlander"), pb.CreateTournamentRequest(name="Cup")
    first = formats.first_link(ID, request, ORGANISER, playable, SIGNER)
    live = LiveTournament(first, playable, SIGNER)
    for player in "abcd":
        enter(live, player=player, registration={"name": player})
    return live


@pytest.mark.parametrize("limit", ["FULL_BYTES", "FULL_ENTRIES", "FULL_MATCHES"])
def test_a_full_log_takes_only_what_ends_the_tournament(live, monkeypatch, limit):
    enter(live, **PAIRING)
    monkeypatch.setattr(log_limits, limit, 1)
    first = next(iter(live.state.matches.values()))
    finish(live, first, "a")
    enter(live, **PAPER)
    enter(live, player="d", drop={})
    for more in (
        PAPER,
        {"round": 1, "table": 2, "cleared_result": {}},
        {"player": "e", "registration": {"name": "e"}},
        {"player": "a", "token": {}},
        {"player": "a", "penalty": {"kind": "KIND_WARNING"}},
        {"look": "ExportTournament"},
    ):
        with pytest.raises(OverLimit, match="close, release and export"):
            enter(live, **more)
    queue = SimpleNamespace(live=live, sealing=False)
    with pytest.raises(OverLimit, match="log is full"):
        access._check_entry(queue, first.id, pb.Entry(act={"declare": "b"}))
    enter(live, closing={"seals": [{"match_id": each} for each in live.state.matches]})
    with pytest.raises(OverLimit, match="log is full"):
        enter(live, reopening={}, reason="once more")
    enter(live, release={})
    assert live.state.released


def test_a_round_is_paired_only_with_room_for_every_match_that_it_could_take(live, monkeypatch):
    monkeypatch.setattr(log_limits, "FULL_MATCHES", 2 * MAX_MATCHES)
    with pytest.raises(OverLimit, match="40 matches"):
        enter(live, **PAIRING)
    monkeypatch.setattr(log_limits, "FULL_MATCHES", 2 * MAX_MATCHES + 1)
    entries, size = len(live.log), live.log.byte_count
    enter(live, **PAIRING)
    while live.state.open_tables:
        finish(live, next(iter(live.state.open_tables)).matches[-1], "draw")
    assert len(live.state.matches) == 2 * MAX_MATCHES
    assert len(live.log) - entries <= 2 * MAX_MATCHES * log_limits.MATCH_ENTRIES
    assert size < live.log.byte_count <= size + 2 * MAX_MATCHES * log_limits.MATCH_BYTES
