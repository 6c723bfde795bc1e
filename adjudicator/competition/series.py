"""A table's series: how it stands, which matches it still needs, and who starts the next."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from adjudicator import v1 as pb
from adjudicator.competition.standings import BYE_WINS
from adjudicator.engine.seats import DRAW, SEATS, opponent

# Drawn and void matches decide nothing, so without a limit a series might never end.
MAX_MATCHES: Final = 20


@dataclass(eq=False)
class SeriesMatch:
    id: str
    # The entry that named it, and that entry's number.
    named: pb.TournamentEntry.Match
    number: int
    series: "Series" = field(repr=False)
    result: pb.TournamentEntry.MatchResult = field(default_factory=pb.TournamentEntry.MatchResult)
    # Whether the tournament has voided it. A judge's void is a result, which may change again.
    discarded: bool = False
    # The microseconds that judges gave the table after this match had used up its time.
    extension: int = 0
    # The steps of the penalties that the tournament has taken in.
    penalties: set[int] = field(default_factory=set)

    @property
    def void(self) -> bool:
        return self.discarded or (self.result.finished and not self.result.result.ending)

    @property
    def winner(self) -> str:
        """A player, `DRAW`, or empty."""
        winner = self.result.result.winner
        return self.named.players[SEATS.index(winner)] if winner in SEATS else winner


class Progress(NamedTuple):
    score: pb.SeriesScore
    # The one match that is to be played now, if it has been named.
    current: SeriesMatch | None = None
    unneeded: Sequence[SeriesMatch] = ()
    needs_judge: bool = False

    @property
    def needs_match(self) -> bool:
        return not (self.score.finished or self.current or self.needs_judge)


@dataclass(eq=False)
class Series:
    round: int
    table: int
    stage: pb.Stage.ValueType
    players: tuple[str, ...]
    wins_needed: int
    # In microseconds, or None with no round clock.
    round_time: int | None
    matches: list[SeriesMatch] = field(default_factory=list)
    # A judge's result, and the players who were given a match loss. Both override the matches.
    entered: pb.SeriesScore | None = None
    losers: set[str] = field(default_factory=set)
    # Whether its round was paired again.
    replaced: bool = False
    # The score of its latest `series` entry.
    announced: pb.SeriesScore = field(default_factory=pb.SeriesScore)
    # The number of the latest entry about it.
    changed_at: int = 0

    @property
    def is_bye(self) -> bool:
        return len(self.players) == 1

    @property
    def time_left(self) -> int | None:
        """On the round clock, for a match that would begin after those that are finished."""
        if self.round_time is None or not (finished := self._finished()):
            return self.round_time
        return finished[-1].result.time_left + finished[-1].extension

    def extend(self, microseconds: int) -> None:
        self._finished()[-1].extension += microseconds

    def progress(self) -> Progress:
        matches = [match for match in self.matches if not match.discarded]
        if self.replaced:
            return Progress(pb.SeriesScore(finished=True), unneeded=matches)
        if fixed := self._fixed_score():
            return Progress(fixed, unneeded=[each for each in matches if not each.result.finished])
        wins, draws = dict.fromkeys(self.players, 0), 0
        current, unneeded, undecided = None, [], False
        for match in matches:
            if current is None and max(wins.values()) >= self.wins_needed:
                unneeded.append(match)
            elif not match.result.finished:
                if current:
                    unneeded.append(match)
                current = current or match
            elif match.winner == DRAW:
                draws += 1
            elif match.winner:
                wins[match.winner] += 1
            elif not match.void:
                undecided = True
        score = pb.SeriesScore(wins=wins.values(), draws=draws)
        if current:
            return Progress(score, current, unneeded)
        if max(wins.values()) < self.wins_needed:
            if undecided or not (self.time_left == 0 or len(self.matches) >= MAX_MATCHES):
                return Progress(score, needs_judge=undecided)
            if self.stage == pb.STAGE_TOP and len(set(wins.values())) == 1:
                return Progress(score, needs_judge=True)
        return Progress(self.final_score(list(wins.values()), draws), unneeded=unneeded)

    def final_score(self, wins: Sequence[int], draws: int) -> pb.SeriesScore:
        winner = DRAW if wins[0] == wins[1] else self.players[wins[1] > wins[0]]
        return pb.SeriesScore(wins=wins, draws=draws, winner=winner, finished=True)

    def next_match(self, has_first_option: bool) -> pb.TournamentEntry.Match:
        """All of its entry but the commitment to its seed."""
        match = pb.TournamentEntry.Match(players=self.players, time_left=self.time_left)
        last = next((each for each in reversed(self._finished()) if each.winner), None)
        if last is None:
            return match
        if last.winner == DRAW:
            match.players[:], match.first = last.named.players, last.result.first
        elif has_first_option:
            match.first = match.chooser = opponent(SEATS[self.players.index(last.winner)])
        else:
            # Such a game begins with seat a, and seats are given before anyone could choose.
            match.players[:] = sorted(self.players, key=lambda player: player == last.winner)
        return match

    def _finished(self) -> list[SeriesMatch]:
        return [match for match in self.matches if match.result.finished and not match.discarded]

    def _fixed_score(self) -> pb.SeriesScore | None:
        if self.is_bye:
            return pb.SeriesScore(wins=[BYE_WINS], winner=self.players[0], finished=True)
        if len(self.losers) == len(self.players):
            return pb.SeriesScore(wins=[0, 0], finished=True)
        if self.losers:
            wins = [0 if each in self.losers else self.wins_needed for each in self.players]
            return self.final_score(wins, 0)
        return self.entered
