"""Standings after Swiss rounds, by appendix C of the Magic Tournament Rules.

That appendix calls a series a match, and a match a game.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Final, NamedTuple

from adjudicator.engine.seats import DRAW

WIN_POINTS: Final = 3
DRAW_POINTS: Final = 1
LEAST_SHARE: Final = Fraction(33, 100)
BYE_WINS: Final = 2


class TableResult(NamedTuple):
    """How a table's series ended. With one player it is a bye, and the rest is ignored."""

    players: Sequence[str]
    # Matches won, in the order of `players`.
    wins: Sequence[int] = ()
    draws: int = 0
    # A player, or `DRAW`, or empty if both lost.
    winner: str = ""


class Standing(NamedTuple):
    player: str
    points: int
    # The opponents' share of series won, and the player's and the opponents' of matches won.
    omw: Fraction
    gw: Fraction
    ogw: Fraction


@dataclass
class _Score:
    points: int = 0
    played: int = 0

    def add(self, won: int, drawn: int, played: int) -> None:
        self.points += WIN_POINTS * won + DRAW_POINTS * drawn
        self.played += played

    @property
    def share(self) -> Fraction:
        return max(LEAST_SHARE, Fraction(self.points, WIN_POINTS * self.played or 1))


@dataclass
class _Record:
    series: _Score = field(default_factory=_Score)
    matches: _Score = field(default_factory=_Score)
    opponents: list[str] = field(default_factory=list)


def standings(players: Iterable[str], results: Iterable[TableResult]) -> list[Standing]:
    """Best first. Players who are level in everything keep the order in which they are given."""
    records = {player: _Record() for player in players}
    for result in results:
        if len(result.players) == 1:
            result = TableResult(result.players, [BYE_WINS], winner=result.players[0])
        for player, wins in zip(result.players, result.wins, strict=True):
            record = records[player]
            record.series.add(result.winner == player, result.winner == DRAW, 1)
            record.matches.add(wins, result.draws, sum(result.wins) + result.draws)
            record.opponents += (each for each in result.players if each != player)
    series_shares = {player: record.series.share for player, record in records.items()}
    match_shares = {player: record.matches.share for player, record in records.items()}
    unranked = [
        Standing(
            player,
            record.series.points,
            omw=_mean([series_shares[each] for each in record.opponents]),
            gw=match_shares[player],
            ogw=_mean([match_shares[each] for each in record.opponents]),
        )
        for player, record in records.items()
    ]
    return sorted(unranked, key=lambda each: each[1:], reverse=True)


def _mean(shares: Sequence[Fraction]) -> Fraction:
    return sum(shares, Fraction()) / len(shares) if shares else LEAST_SHARE
