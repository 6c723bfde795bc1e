"""A table's matches: who goes first, the round's clock, and a judge's corrections."""

import pytest

from adjudicator import v1 as pb
from adjudicator.record.codec import read_values
from tests.server.support import PASS, eventually, fails, only_on, stored_links
from tests.tournaments.support import PLAIN, RawTournament

Penalty = pb.TournamentEntry.Penalty
pytestmark = only_on("sqlite")


def paired(server, players=2, **format):
    event = RawTournament(server, players, **{"best_of": 3, **format})
    return event, *event.pair()[0].players


def first_in(event, match_id):
    return read_values(event.match(match_id).match.options)["first"]


def is_void(event, match_id):
    view = event.match(match_id).view
    return view.status == pb.STATUS_FINISHED and not view.result.ending


def test_the_loser_goes_first_unless_it_chooses_otherwise(server):
    event, a, b = paired(server, best_of=5)
    event.lose(b)
    second = event.join(a, b)
    assert event.match(second).view.decision.seat == "b"
    event.lose(a)
    with fails("FAILED_PRECONDITION", "does not choose"):
        event.join(b, first="b")
    event.join(b)
    third = event.join(a, first="b")
    assert (event.match(third).view.decision.seat, first_in(event, third)) == ("b", "b")

    event.rule(third, declare="draw")
    fourth = event.player(a).match_id
    assert (first_in(event, fourth), event.match(fourth).match.tournament.chooser) == ("b", "")
    assert event.score() == ([1, 1], 1, "")
    assert event.call("AuditMatch", match_id=third).verdict == pb.VERDICT_SOUND


def test_a_late_choice_is_turned_down(server):
    event, a, b = paired(server, choice_seconds=0.001)
    event.lose(b)
    event.join(a)
    with fails("FAILED_PRECONDITION", "time to choose"):
        event.join(b, first="a")
    assert event.match(event.join(b)).view.decision.seat == "b"


def test_a_result_cites_the_entry_that_gave_it(server):
    event, _, b = paired(server)
    [named] = event.entries("match")
    assert event.match(named.match_id).match.seed_commitment == named.match.seed_commitment
    event.lose(b)
    [result], links = event.entries("result"), stored_links(server, named.match_id)
    assert result.result.source.entry_hash == links[-1].sealed.hash
    place = links[0].entry.opening.tournament
    assert (place.tournament_id, place.round, place.table, place.match) == (event.id, 1, 1, 1)


def test_one_clock_covers_the_series_and_more_wins_take_it(server):
    event, a, b = paired(server, clocks={"round_seconds": 600})
    event.act(table=1, extend_seconds=60)
    first = event.lose(a)
    left = event.match(first).view.clock.round_left / 1e6
    assert 600 < left < 660
    assert event.match(event.player(b).match_id).match.clocks.round_seconds == pytest.approx(left)


def test_extensions_past_the_longest_clock_do_not_stop_the_tournament(server):
    event, a, b = paired(server, clocks={"round_seconds": 600})
    longest = 366 * 24 * 60 * 60
    event.act(table=1, extend_seconds=longest)
    event.lose(a)
    assert event.match(event.player(b).match_id).match.clocks.round_seconds == longest
    *_, report = event.call("AuditTournament")
    assert (report.matches_done, list(report.findings)) == (2, [])


def test_time_up_draws_the_match_and_an_extension_plays_on(server):
    event, a, b = paired(server, clocks={"round_seconds": 0.05})
    eventually(lambda: event.table().score.finished)
    assert event.score() == ([0, 0], 1, "draw")
    assert event.points() == {a: 1, b: 1}

    event.act(table=1, extend_seconds=600)
    assert event.points() == {a: 0, b: 0}
    event.lose(a)
    event.rule(event.table().matches[0].id, declare="b")
    assert event.score() == ([0, 2], 0, b)


def test_at_time_up_the_player_with_more_wins_takes_the_series(server):
    event, _, b = paired(server, clocks={"round_seconds": 0.05})
    eventually(lambda: event.table().score.finished)
    event.rule(event.table().matches[0].id, declare="b")
    assert (event.score(), len(event.table().matches)) == (([0, 1], 0, b), 1)


def test_a_level_table_in_the_cut_waits_for_a_judge(server):
    event, *_ = paired(server, top=2, clocks={"round_seconds": 0.05})
    eventually(lambda: event.table().score.finished)
    _, b = event.pair()[0].players
    eventually(lambda: event.table(2).needs_judge)
    with fails("FAILED_PRECONDITION", "still open: round 2 table 1"):
        event.act(close=PLAIN)
    with fails("FAILED_PRECONDITION", "can't end level"):
        event.act(table=1, enter_result={"wins": [1, 1]})
    event.act(table=1, enter_result={"wins": [0, 1]})
    assert event.view().standings[0].player == b


def test_an_overturned_result_voids_the_match_that_is_no_longer_needed(server):
    event, a, b = paired(server)
    event.lose(b)
    second, third = event.lose(a), event.join(a, b)
    event.rule(second, declare="a")
    assert event.score() == ([2, 0], 0, a)
    assert is_void(event, third)
    with fails("FAILED_PRECONDITION", "voided this match"):
        event.rule(third, declare="b")

    event.rule(second, declare="b")
    assert event.points() == {a: 0, b: 0}
    assert event.lose(a) != third
    assert event.score() == ([1, 2], 0, b)
    assert [match.void for match in event.table().matches] == [False, False, True, False]


def test_a_rewind_opens_the_series_and_later_rounds_stay(server):
    event, a, b = paired(server, 4, best_of=1)
    match_id = event.join(a, b)
    event.lose(b)
    event.lose(event.table(1, 2).players[0])
    second_round = [table.players for table in event.pair()]
    event.rule(match_id, rewind={"step": 3})
    assert (event.score(), event.points()[a]) == (([0, 0], 0, ""), 0)
    event.call("SubmitMove", a, match_id=match_id, move={"kind": "concede"})
    assert (event.points()[a], event.points()[b]) == (0, 3)
    assert [table.players for table in event.view().rounds[1].tables] == second_round


def test_a_match_that_a_judge_voids_is_played_again(server):
    event, _, b = paired(server, best_of=1)
    event.rule(event.lose(b), void={})
    event.lose(b)
    assert [match.void for match in event.table().matches] == [True, False]


def test_a_table_where_nobody_came_waits_for_a_judge(server):
    event, a, b = paired(server, clocks={"join_seconds": 0.05})
    eventually(lambda: event.table().needs_judge)
    for player in (a, b):
        event.act(player=player, penalty=Penalty.KIND_MATCH_LOSS)
    assert (event.table().score.finished, event.points()) == (True, {a: 0, b: 0})


def test_a_paper_result_stands_until_it_is_cleared(server):
    event, a, b = paired(server)
    played = event.lose(b)
    for wins in ([2, 2], [3, 0], [1]):
        with fails("INVALID_ARGUMENT", "a count for each"):
            event.act(table=1, enter_result={"wins": wins})
    seen = event.view().tournament.size
    event.act(table=1, enter_result={"wins": [1, 2], "draws": 1}, seen_size=seen)
    with fails("FAILED_PRECONDITION", "has changed since"):
        event.act(table=1, enter_result={"wins": [2, 0]}, seen_size=seen)
    assert event.score() == ([1, 2], 1, b)
    assert [is_void(event, match.id) for match in event.table().matches] == [False, True]

    event.act(table=1, clear_result=PLAIN)
    assert event.lose(b) != played
    assert event.score() == ([2, 0], 0, a)


def test_a_disqualified_player_loses_the_open_series_and_ranks_last(server):
    event, a, b = paired(server, 4)
    event.lose(b)
    event.act(player=a, penalty=Penalty.KIND_DISQUALIFICATION)
    assert event.score() == ([0, 2], 0, b)
    event.finish([event.table(1, 2)])
    assert (event.view().standings[-1].player, event.view().standings[-1].dropped) == (a, True)
    assert a not in [player for table in event.pair() for player in table.players]


def test_a_round_is_paired_again_only_before_it_is_played(server):
    event = RawTournament(server, 4)
    p, old = event.players, event.pair()
    with fails("INVALID_ARGUMENT", "reason is required"):
        event.pair(again=True)
    with fails("INVALID_ARGUMENT", "have no table: Player 2, Player 3"):
        event.pair(p[:2], again=True, reason="late")
    new = event.pair(["ＰＬＡＹＥＲ 0", p[3]], p[1:3], again=True, reason="a wrong table")
    assert [(table.round, table.players) for table in new] == [(1, [p[0], p[3]]), (1, p[1:3])]
    assert all(is_void(event, table.matches[0].id) for table in old)
    logged = event.entries("pairing")[-1]
    assert (logged.pairing.manual, logged.pairing.again) == (True, True)
    assert logged.reason == "a wrong table"

    # The same players and the same chance leave the organiser nothing to choose.
    redrawn = event.pair(again=True, reason="as it was")
    assert [table.players for table in redrawn] == [table.players for table in old]
    match_id = event.join(*old[0].players)
    decision = event.match(match_id).view.decision
    mover = old[0].players["ab".index(decision.seat)]
    event.call("SubmitMove", mover, match_id=match_id, decision_id=decision.id, move=PASS)
    with fails("FAILED_PRECONDITION", "has been played"):
        event.pair(again=True, reason="too late")


def test_time_up_in_play_draws_a_game_that_has_no_procedure(server):
    event, a, b = paired(server, clocks={"round_seconds": 0.05})
    eventually(lambda: event.table().score.finished)
    event.act(table=1, extend_seconds=2)
    match_id = event.join(a, b)
    eventually(lambda: event.table().score.finished)
    assert event.score() == ([0, 0], 2, "draw")
    assert event.call("AuditMatch", match_id=match_id).verdict == pb.VERDICT_SOUND
