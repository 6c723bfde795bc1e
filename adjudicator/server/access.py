"""The way from a call to a match: the token must still be good, and a judge's look is logged."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from adjudicator import v1 as pb
from adjudicator.auth.tokens import Caller, Tokens
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.seats import SPECTATOR, Viewer, viewpoints
from adjudicator.matches.errors import MatchError
from adjudicator.matches.live import Answer, LiveMatch
from adjudicator.matches.service import MatchService
from adjudicator.matches.steady_clock import now
from adjudicator.tournaments.access import TournamentAccess
from adjudicator.wording.names import Names

T = TypeVar("T")


class _NeedsTurn(MatchError):
    """A write to a finished match must wait for a turn of the match's tournament."""


class Access:
    def __init__(
        self, match_service: MatchService, tokens: Tokens, tournaments: TournamentAccess
    ) -> None:
        self.tournaments = tournaments
        self.match_service = match_service
        self.tokens = tokens
        self._names: dict[bytes, Names] = {}

    def names(self, match: LiveMatch) -> Names:
        if (pinned := match.pinned.hash) not in self._names:
            find = self.match_service.rulebook_cache.find_for_stored
            self._names[pinned] = Names.of_match(match.definitions, find)
        return self._names[pinned]

    async def read(self, match_id: str, caller: Caller) -> LiveMatch:
        match = await self.match_service.read(match_id)
        self.tokens.check_current(caller, match.match_log)
        return match

    async def follow(self, match_id: str, caller: Caller) -> LiveMatch:
        """Read a match again for a stream, which will be woken if there is more."""
        if caller.role == "judge":
            await self.tokens.judges.refresh()
        match = await self.match_service.read(match_id, certain=False)
        self.tokens.check_current(caller, match.match_log)
        return match

    async def write(
        self,
        match_id: str,
        caller: Caller,
        act: Callable[[LiveMatch, int], T],
        arrival: int = 0,
        *,
        slow: bool = False,
    ) -> T:
        """`act` is given the match and the time at which the call arrived, by default now."""

        def checked(in_turn: bool, match: LiveMatch, time: int) -> T:
            self.tokens.check_current(caller, match.match_log)
            if match.finished and match.match_log.tournament_id:
                if not in_turn:
                    raise _NeedsTurn(match.match_log.tournament_id)
                self.tournaments.guard(match)
            return act(match, time)

        def write(in_turn: bool, at: int) -> Awaitable[T]:
            return self.match_service.write(match_id, partial(checked, in_turn), at, slow=slow)

        try:
            return await write(False, arrival or now())
        except _NeedsTurn as needs:
            return await self.tournaments.in_turn(needs.args[0], lambda: write(True, now()))

    def submitting(
        self, caller: Caller, request: pb.SubmitMoveRequest
    ) -> Callable[[LiveMatch, int], Answer]:
        """The act that makes a seat's move, whichever call carried it."""

        def submit(match: LiveMatch, time: int) -> Answer:
            self.tokens.check_current(caller, match.match_log)
            if match.match_log.tournament_id and match.finished:
                self.tournaments.guard(match)
            return match.submit(caller.role, request, time)

        return submit

    async def look(self, match_id: str, caller: Caller, viewer: Viewer, through: str) -> LiveMatch:
        """Read a match in order to show it. The look is stored before anything is shown."""
        await self.log_look(match_id, caller, viewer, through)
        return await self.read(match_id, caller)

    async def log_look(self, match_id: str, caller: Caller, viewer: Viewer, through: str) -> None:
        if not caller.judge or viewer == SPECTATOR:
            return

        match = await self.read(match_id, caller)
        seats, tournament_id = match.match_log.seats, match.match_log.tournament_id
        if viewer not in viewpoints(seats).values():
            raise InvalidInput(
                f"unknown viewpoint: the match's seats are {', '.join(seats)}"
            ).because("unknown_seat")
        may_be_sealed = tournament_id and match.finished
        if not (
            may_be_sealed
            and await self.tournaments.log_look(tournament_id, match_id, caller.judge, through)
        ):
            await self.write(match_id, caller, lambda m, time: m.look(caller.judge, through, time))
