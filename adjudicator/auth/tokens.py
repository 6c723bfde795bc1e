"""Who is calling. Tokens are derived, never stored, so a retried request repeats them."""

import hmac
from base64 import urlsafe_b64encode
from functools import lru_cache
from typing import Final, NamedTuple, Protocol
from uuid import UUID

from adjudicator import v1 as pb
from adjudicator.auth.judges import ORGANISER, Judges
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.seats import SPECTATOR, VIEWER_OF, VIEWPOINTS, Seat, Viewer
from adjudicator.engine.shuffling import framed
from adjudicator.matches.errors import MatchError
from adjudicator.record.match_log import MatchLog

MAX_TOKEN: Final = 128
# The roles of a tournament's tokens, beside "judge". The second is for its spectators.
PLAYER: Final = "player"
PUBLIC: Final = "public"
BROADCAST: Final = "broadcast"
VIEWERS = {pb.Viewpoint.Value(f"VIEWPOINT_{name.upper()}"): bit for name, bit in VIEWPOINTS.items()}


class NoToken(MatchError):
    reason = "token_invalid"


class WrongRole(MatchError):
    reason = "wrong_role"


class Caller(NamedTuple):
    # "organiser", "judge", "spectator", a seat, or a tournament's role. In a match of their own a
    # tournament's players have their seat as their role.
    role: str
    # The one match that the token is for. Empty for the organiser and judges.
    match_id: str = ""
    # Tells a seat's token from its earlier ones, and one judge's from another's.
    generation: int = 1
    # The name under which the organiser's or a judge's acts are logged.
    judge: str = ""
    # The one tournament that the token is for, and the player's id in it.
    tournament: str = ""
    player: str = ""

    @property
    def is_organiser(self) -> bool:
        return self.role == ORGANISER

    @property
    def seat(self) -> Seat:
        return self.role if self.role in VIEWER_OF else ""

    def as_organiser(self) -> None:
        if not self.is_organiser:
            raise WrongRole("this call needs the organiser's token").because("organiser_only")

    def as_judge(self) -> str:
        if not self.judge:
            raise WrongRole("this call needs a judge's or the organiser's token").because(
                "judges_only"
            )
        return self.judge

    def as_seat(self, match_id: str) -> Seat:
        self._in_match(match_id)
        if not self.seat:
            raise WrongRole(f"this call needs a seat's token, not the {self.role}'s")
        return self.seat

    def as_viewer(self, match_id: str, viewpoint: pb.Viewpoint.ValueType) -> Viewer:
        self._in_match(match_id)
        own = VIEWER_OF.get(self.role, SPECTATOR)
        if viewpoint and viewpoint not in VIEWERS:
            raise InvalidInput(f"unknown viewpoint {viewpoint}")
        viewer = VIEWERS.get(viewpoint, own)
        if viewer not in (own, SPECTATOR) and not self.judge:
            raise WrongRole("this token may not see the match from that viewpoint").because(
                "viewpoint_forbidden"
            )
        return viewer

    def in_tournament(self, tournament_id: str) -> str:
        """The id of the tournament that a call is about, which may be the token's own."""
        if not (self.judge or self.tournament):
            raise WrongRole("this token is for one match, not for a tournament")
        if self.tournament and tournament_id not in ("", self.tournament):
            raise WrongRole(f"this token is for tournament {self.tournament} only").because(
                "other_tournament"
            )
        if not (self.tournament or tournament_id):
            raise InvalidInput("tournament_id is required")
        return self.tournament or tournament_id

    def as_player(self, player: str) -> str:
        """The id of the player that a call is about, which may be the token's own."""
        if not (self.judge or (self.player and player in ("", self.player))):
            raise WrongRole("this call needs that player's, a judge's or the organiser's token")
        return self.player or player

    def _in_match(self, match_id: str) -> None:
        if not match_id:
            raise InvalidInput("match_id is required")
        if (self.match_id or self.tournament) and self.match_id != match_id:
            raise WrongRole(
                f"this token is for match {self.match_id}, not {match_id[:64]!r}"
            ).because("other_match")


class TournamentTokens(Protocol):
    """Only a tournament's log knows whose its tokens are, and which of them still work."""

    async def identify(self, caller: Caller, match_id: str) -> Caller: ...

    def check_current(self, caller: Caller) -> None: ...


class TokenIssuer:
    """Derives ids and tokens from the keyring's secret."""

    def __init__(self, secret: bytes) -> None:
        self._secret = secret

    def match_id(self, creation_key: str) -> str:
        return str(UUID(bytes=self._mac("match", creation_key)[:16], version=4))

    def tournament_id(self, creation_key: str) -> str:
        return str(UUID(bytes=self._mac("tournament", creation_key)[:16], version=4))

    def token(self, match_id: str, role: str, generation: int | str = 1) -> str:
        """For a tournament's token, `match_id` is the tournament's id."""
        mac = urlsafe_b64encode(self._mac("token", match_id, role, generation)[:24]).decode()
        return f"{role}.{match_id}.{generation}.{mac}"

    def _mac(self, *parts: str | int) -> bytes:
        return hmac.digest(self._secret, framed(*parts), "sha256")


class Tokens(TokenIssuer):
    def __init__(
        self, secret: bytes, organiser_token: str, judges: Judges, tournaments: TournamentTokens
    ) -> None:
        super().__init__(secret)
        self._tournaments = tournaments
        self._organiser_token = organiser_token.encode()
        self.judges = judges
        # Every unary call brings its token again.
        self._expected = lru_cache(maxsize=50_000)(self.token)

    async def caller(self, authorization: str, for_match: str = "") -> Caller:
        scheme, _, token = authorization.partition(" ")
        token = token.strip()
        if scheme.lower() != "bearer" or not token:
            raise NoToken('this call needs the metadata "authorization: Bearer TOKEN"')
        if hmac.compare_digest(token.encode(), self._organiser_token):
            return Caller(ORGANISER, judge=ORGANISER)
        if token.count(".") == 3 and len(token) <= MAX_TOKEN:
            role, match_id, generation, _ = token.split(".")
            if hmac.compare_digest(
                token.encode(), self._expected(match_id, role, generation).encode()
            ):
                number = int(generation)
                if match_id and role in (PLAYER, PUBLIC, BROADCAST, "judge"):
                    return await self.in_match(Caller(role, "", number, "", match_id), for_match)
                if role != "judge":
                    return Caller(role, match_id, number)
                await self.judges.refresh()
                return Caller(role, match_id, number, self._judge(number))
        raise NoToken("the token is not one that this server issued")

    async def in_match(self, caller: Caller, match_id: str) -> Caller:
        """What a tournament's token is in one of its matches. Any other token stays as it is."""
        return await self._tournaments.identify(caller, match_id) if caller.tournament else caller

    def check_current(self, caller: Caller, match_log: MatchLog | None = None) -> None:
        """Asked at every use, so that cancelling a token also ends the streams that it opened."""
        if caller.tournament:
            if match_log and match_log.tournament_id != caller.tournament:
                raise WrongRole(f"this token is for tournament {caller.tournament} only").because(
                    "other_tournament"
                )
            self._tournaments.check_current(caller)
        elif caller.role == "judge":
            self._judge(caller.generation)
        elif (
            match_log
            and match_log.generations.get(caller.role) != caller.generation
            and caller.seat
        ):
            raise NoToken(f"the token of seat {caller.role} has been reissued").because(
                "token_reissued"
            )

    def _judge(self, number: int) -> str:
        if name := self.judges.name_of(number):
            return name
        raise NoToken("this judge's token has been revoked").because("judge_revoked")
