"""A tournament from its creation to its release."""

from adjudicator import v1 as pb
from adjudicator.competition import entry_rules, rounds
from adjudicator.competition.tournament import Tournament
from tests.server.support import fails
from tests.tournaments.support import PLAIN, RawTournament


def test_swiss_rounds_and_a_cut_lead_to_one_winner(server):
    event = RawTournament(server, 7, best_of=3, top=4)
    met, byes = set(), []
    for _ in range(3):
        tables = event.pair()
        with fails("FAILED_PRECONDITION", "still open"):
            event.pair()
        met |= {frozenset(table.players) for table in tables[:3]}
        byes += tables[3].players
        event.finish(tables)
    assert (len(met), len(set(byes))) == (9, 3)
    swiss = event.view().standings
    assert (swiss[0].player, swiss[0].points, swiss[0].gw) == (event.players[0], 9, 1)

    seeds, semifinals = [line.player for line in swiss], event.pair()
    assert [table.players for table in semifinals] == [[seeds[0], seeds[3]], seeds[1:3]]
    assert semifinals[0].stage == pb.STAGE_TOP
    for loser in [seeds[0], seeds[2]] * 2:
        event.lose(loser)
    [final] = event.pair()
    assert final.players == [seeds[1], seeds[3]]
    event.lose(seeds[1])
    event.lose(seeds[1])
    with fails("FAILED_PRECONDITION", "no round left"):
        event.pair()
    ranked = event.view().standings
    assert [line.player for line in ranked] == [seeds[n] for n in (3, 1, 0, 2, 4, 5, 6)]
    assert event.points() == {line.player: line.points for line in swiss}

    event.act(close=PLAIN)
    assert event.act(release=PLAIN).tournament.status == pb.TOURNAMENT_STATUS_RELEASED
    # What anyone can follow is enough to work the standings out again.
    first, *rest = (each.entry for each in event.log())
    folded = Tournament(first)
    for entry in rest:
        entry_rules.check(folded, entry)
        folded.apply(entry)
    assert rounds.Results.of(folded).ranking() == list(ranked)
