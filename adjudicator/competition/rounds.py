"""What a tournament's rounds so far lead to: the ranking, and who is to be paired next."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from adjudicator import v1 as pb
from adjudicator.competition import cut
from adjudicator.competition.pairing import Entrant, Seating
from adjudicator.competition.standings import DRAW_POINTS, WIN_POINTS, TableResult, standings
from adjudicator.competition.tournament import Round, Tournament
from adjudicator.engine.seats import DRAW
from adjudicator.record import crypto


class Results(NamedTuple):
    """All that the ranking needs, copied out so that another thread can work on it."""

    # Each player's line, with only the name and the flags, in the order of registration.
    players: Mapping[str, tuple[str, bool, bool]]
    swiss: Sequence[TableResult]
    reached: Mapping[str, int]

    @classmethod
    def of(cls, tournament: Tournament, before: int | None = None) -> "Results":
        """Of all rounds, or of those before the round with this number."""
        rounds = tournament.rounds[: None if before is None else before - 1]
        swiss = [
            TableResult(series.players, score.wins[:], score.draws, score.winner)
            for round in _of_stage(rounds, pb.STAGE_SWISS)
            for series in round.tables
            if (score := series.announced).finished
        ]
        reached = {
            player: place + (series.announced.winner == player)
            for place, round in enumerate(_of_stage(rounds, pb.STAGE_TOP), 1)
            for series in round.tables
            for player in series.players
        }
        players = {p.id: (p.name, p.dropped, p.disqualified) for p in tournament.players.values()}
        return cls(players, swiss, reached)

    def ranking(self) -> list[pb.PlayerStanding]:
        lines = {each.player: each for each in standings(self.players, self.swiss)}
        order = cut.final_order(list(lines), self.reached)
        order.sort(key=lambda player: self.players[player][2])
        return [
            pb.PlayerStanding(
                rank=rank,
                player=player,
                name=name,
                points=line.points,
                omw=float(line.omw),
                gw=float(line.gw),
                ogw=float(line.ogw),
                dropped=dropped,
                disqualified=disqualified,
            )
            for rank, player in enumerate(order, 1)
            for line, (name, dropped, disqualified) in [(lines[player], self.players[player])]
        ]


def swiss_rounds(tournament: Tournament) -> int:
    rounds = tournament.rounds
    if tournament.seeded:
        return len(_of_stage(rounds, pb.STAGE_SWISS))
    field = (
        sum(len(each.players) for each in rounds[0].tables) if rounds else len(tournament.active)
    )
    return tournament.format.rounds or max(cut.rounds_for(field), 1)


def next_stage(tournament: Tournament) -> pb.Stage.ValueType:
    """That of the round that would be paired next. Unspecified if none is left."""
    beyond_swiss = len(tournament.rounds) - swiss_rounds(tournament)
    if beyond_swiss < 0:
        # Until round 1 is paired, more players may come.
        enough = not tournament.rounds or len(tournament.active) > 1
        return pb.STAGE_SWISS if enough else pb.STAGE_UNSPECIFIED
    in_cut = len(tournament.seeded) or min(tournament.format.top, len(tournament.active))
    return pb.STAGE_TOP if beyond_swiss < cut.rounds_for(in_cut) else pb.STAGE_UNSPECIFIED


def entrants(tournament: Tournament, number: int) -> list[Entrant]:
    """Those who are to be paired in the Swiss round with this number."""
    found = []
    for id in tournament.active:
        tables = [series for series in tournament.players[id].tables if series.round < number]
        winners = [series.announced.winner for series in tables]
        points = WIN_POINTS * winners.count(id) + DRAW_POINTS * winners.count(DRAW)
        opponents = {player for series in tables for player in series.players} - {id}
        found.append(Entrant(id, points, opponents, any(series.is_bye for series in tables)))
    return found


def chance_key(tournament: Tournament, number: int, seed: bytes) -> bytes:
    # By player, so that the order in which the server logged them has no say.
    randoms = sorted(tournament.chances[number - 1].randoms.items())
    parts = [part for each in randoms for part in each]
    return crypto.digest("adjudicator.round.1", tournament.id, number, seed, *parts)


def seeds(tournament: Tournament, number: int) -> list[str]:
    """Who makes the cut, if the round with this number is its first."""
    ranking = Results.of(tournament, number).ranking()
    return [line.player for line in ranking if not line.dropped][: tournament.format.top]


def cut_tables(tournament: Tournament, number: int, seeded: Sequence[str]) -> list[Seating]:
    earlier = _of_stage(tournament.rounds[: number - 1], pb.STAGE_TOP)
    through = {series.announced.winner for series in earlier[-1].tables} if earlier else set(seeded)
    return cut.bracket(seeded, len(earlier) + 1, through.intersection(tournament.active))


def begins_cut(tournament: Tournament, number: int) -> bool:
    """Whether no round before this one is of the cut."""
    return not _of_stage(tournament.rounds[: number - 1], pb.STAGE_TOP)


def _of_stage(rounds: Sequence[Round], stage: pb.Stage.ValueType) -> list[Round]:
    return [round for round in rounds if round.stage == stage]
