"""What a tournament's tokens stand for, and what its state lets its matches take."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Final, TypeVar

from adjudicator import v1 as pb
from adjudicator.auth.tokens import BROADCAST, PLAYER, Caller, NoToken, WrongRole
from adjudicator.engine.errors import NotAllowed
from adjudicator.engine.seats import SEATS
from adjudicator.matches.live import LiveMatch
from adjudicator.storage.errors import StoreUnavailable
from adjudicator.tournaments import log_limits
from adjudicator.tournaments.errors import NoSuchTournament
from adjudicator.tournaments.live import LiveTournament, Sender, entry_about, entry_of_token
from adjudicator.tournaments.queue import TournamentQueue
from adjudicator.tournaments.service import TournamentService

T = TypeVar("T")
CANCELLED: Final = {
    PLAYER: "this player's token has been reissued",
    "judge": "this judge's token has been revoked",
}


class TournamentAccess:
    def __init__(self, service: TournamentService) -> None:
        self.service = service

    async def identify(self, caller: Caller, match_id: str) -> Caller:
        """Say whose a tournament's token is, and in a match also which seat it holds."""
        # A player's move doesn't wait for a turn, unless the copy at hand would turn it down.
        if caller.role != "judge" and (live := self.service.queue(caller.tournament).live):
            try:
                return _identified(live, caller, match_id)
            except (NoToken, WrongRole):
                pass
        try:
            return await self.service.read(
                caller.tournament, lambda live: _identified(live, caller, match_id)
            )
        except NoSuchTournament:
            raise NoToken("the token's tournament is not in this server's store") from None

    def check_current(self, caller: Caller) -> None:
        if not (live := self.service.queue(caller.tournament).live):
            raise StoreUnavailable("the tournament has left memory; call again")
        number, state = entry_of_token(caller.generation), live.state
        if number in state.player_tokens or number in state.judges or number in state.broadcasts:
            return
        if number > 1:
            raise NoToken(CANCELLED[PLAYER if caller.player else "judge"]).because(
                "token_reissued" if caller.player else "judge_revoked"
            )

    def guard(self, match: LiveMatch) -> None:
        """Before a write to a finished match, which its tournament may have sealed."""
        queue = self.service.queue(match.match_log.tournament_id)
        match.gate = partial(_check_entry, queue, match.id)

    async def in_turn(self, tournament_id: str, write: Callable[[], Awaitable[T]]) -> T:
        """Write to a finished match while its tournament can't be closed."""
        return await self.service.run(tournament_id, lambda _: write())

    async def log_look(self, tournament_id: str, match_id: str, judge: str, through: str) -> bool:
        """Log a look at a match if that is sealed, and say if it is."""

        async def work(live: LiveTournament) -> bool:
            if live.state.closed and not live.state.released:
                (entry := entry_about(live.state.matches[match_id])).look = through
                await live.enter(entry, Sender(judge))
            return live.state.closed

        return await self.service.run(tournament_id, work)

    async def is_released(self, tournament_id: str) -> bool:
        return await self.service.read(tournament_id, lambda live: live.state.released)

    async def broadcast_delay(self, caller: Caller) -> float:
        def delay(live: LiveTournament) -> float:
            return live.state.broadcasts[entry_of_token(caller.generation)].broadcast

        return await self.service.read(caller.tournament, delay)


def _identified(live: LiveTournament, caller: Caller, match_id: str) -> Caller:
    number, state = entry_of_token(caller.generation), live.state
    if not 0 < number <= len(live.log) or live.token_number(number) != caller.generation:
        raise NoToken("the token is not one that this tournament has given out")
    if caller.role in CANCELLED:
        player, judge = state.player_tokens.get(number), state.judges.get(number, "")
        if not (player or judge):
            raise NoToken(CANCELLED[caller.role]).because(
                "token_reissued" if caller.role == PLAYER else "judge_revoked"
            )
        caller = caller._replace(player=player.id if player else "", judge=judge)
    if not match_id:
        return caller
    if not (match := state.matches.get(match_id)):
        raise WrongRole(f"this token is for tournament {live.id}, which has no such match").because(
            "other_tournament"
        )
    if caller.player in match.named.players:
        seat = SEATS[list(match.named.players).index(caller.player)]
        return caller._replace(role=seat, match_id=match_id)
    if caller.judge or (caller.role == BROADCAST and state.broadcasts[number].match_id == match_id):
        return caller._replace(match_id=match_id)
    raise WrongRole("this token is not for that match").because("other_match")


def _check_entry(queue: TournamentQueue, match_id: str, entry: pb.Entry) -> None:
    if not (live := queue.live):
        raise StoreUnavailable("the tournament has left memory; call again")
    if live.state.closed or queue.sealing:
        raise NotAllowed("the match is sealed, as its tournament is closed").because(
            "tournament_closed"
        )
    changes = entry.act.WhichOneof("kind") not in (None, "note", "answer_call")
    if changes and live.state.matches[match_id].discarded:
        raise NotAllowed(
            "the tournament has voided this match for good; rule on its table instead"
        ).because("match_discarded")
    if changes:
        log_limits.check_not_full(live.state, live.log)
