"""Whatever results and rulings come, in whatever order, each table's series stays in order."""

from contextlib import suppress
from random import Random

import pytest

from adjudicator import v1 as pb
from adjudicator.competition import entry_rules, rounds
from adjudicator.competition.pairing import pair
from adjudicator.competition.tournament import Penalty, Tournament
from adjudicator.engine.errors import InvalidInput, NotAllowed

Entry = pb.TournamentEntry


def opened(players, **format):
    opening = {"tournament_id": "t", "format": format, "has_first_option": True}
    state = Tournament(Entry(number=1, opening=opening))
    for number in range(players):
        enter(state, Entry(player=f"p{number}", registration={"name": str(number)}))
    return state


def enter(state, entry):
    while entry:
        entry.number = state.size + 1
        if entry.HasField("match"):
            entry.match_id = f"m{entry.number}"
        entry_rules.check(state, entry)
        state.apply(entry)
        entry = entry_rules.due(state)


def pair_next(state):
    number, seeded = len(state.rounds) + 1, []
    if rounds.next_stage(state) == pb.STAGE_SWISS:
        tables = pair(rounds.entrants(state, number), b"key")
    else:
        seeded = rounds.seeds(state, number) if rounds.begins_cut(state, number) else []
        tables = rounds.cut_tables(state, number, seeded or state.seeded)
    pairing = {"tables": [{"players": table} for table in tables], "seeded": seeded}
    enter(state, Entry(round=number, pairing=pairing))


def result_of(match, winner, *, finished=True, time_left=1):
    result = {"winner": winner, "ending": 1} if winner else {}
    cited = {"source": {"step": match.result.source.step + 1}, "finished": finished}
    where = {"round": match.series.round, "table": match.series.table, "match_id": match.id}
    return Entry(result=cited | {"result": result, "time_left": time_left}, **where)


def some_ruling(state, dice):
    match = dice.choice(list(state.matches.values()))
    where = {"round": match.series.round, "table": match.series.table}
    player, wins = dice.choice(match.series.players), dice.sample(range(3), 2)
    return dice.choice(
        [
            result_of(match, dice.choice(["a", "b", "draw", ""]), time_left=dice.randrange(2)),
            result_of(match, "", finished=False),
            Entry(entered_result=match.series.final_score(wins, 0), **where),
            Entry(cleared_result={}, **where),
            Entry(extension=5, **where),
            Entry(player=player, penalty={"kind": Penalty.KIND_MATCH_LOSS}, **where),
            Entry(player=player, drop={}),
        ]
    )


def check_series(state, series):
    counted = [match for match in series.matches if not match.void]
    unfinished = [match for match in counted if not match.result.finished]
    score = series.progress().score
    assert (series in state.open_tables) != score.finished
    assert len(unfinished) == (not score.finished and not series.progress().needs_judge)
    if score.finished:
        assert series.announced == score
    if score.finished and not (series.is_bye or series.entered or series.losers):
        winners = [match.winner for match in counted]
        assert list(score.wins) == [winners.count(player) for player in series.players]
        assert max(score.wins) == series.wins_needed or series.time_left == 0
        assert series.stage == pb.STAGE_SWISS or score.winner in series.players


@pytest.mark.parametrize("seed", range(20))
def test_a_table_has_one_match_to_play_or_a_score_that_its_matches_give(seed):
    dice = Random(seed)
    state = opened(
        dice.randint(2, 12), best_of=dice.choice([3, 5]), top=4, clocks={"round_seconds": 9}
    )
    pair_next(state)
    while state.open_tables or rounds.next_stage(state):
        if not state.open_tables:
            try:
                pair_next(state)
            except NotAllowed:
                assert (
                    not set(state.seeded)
                    & set(state.active)
                    & {s.announced.winner for s in state.rounds[-1].tables}
                )
                break
        elif (match := next(iter(state.open_tables)).progress().current) and dice.random() < 0.8:
            enter(state, result_of(match, dice.choice(["a", "b", "a", "b", "draw"])))
        else:
            with suppress(InvalidInput):
                enter(state, some_ruling(state, dice))
        for series in (series for each in state.rounds for series in each.tables):
            check_series(state, series)
    ranking = rounds.Results.of(state).ranking()
    assert sorted(line.player for line in ranking) == sorted(state.players)


def test_no_entry_can_be_left_out_or_put_in():
    state = opened(2, best_of=1)
    pair_next(state)
    with pytest.raises(NotAllowed, match="no such entry"):
        enter(state, Entry(round=1, table=1, match={"players": ["p0", "p1"]}))
    (result := result_of(*state.matches.values(), "a")).number = state.size + 1
    state.apply(result)
    winner, loser = state.rounds[0].tables[0].players
    forged = {"wins": [0, 1], "winner": loser, "finished": True}
    for entry in (Entry(round=1, table=1, series=forged), Entry(player=winner, drop={})):
        with pytest.raises(NotAllowed, match="another `series` entry"):
            enter(state, entry)
