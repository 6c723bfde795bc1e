"""Who is calling. A match's tokens are derived, never stored, so a retried create repeats them."""

import hmac
from base64 import urlsafe_b64encode
from typing import NamedTuple
from uuid import UUID

from adjudicator import v1 as pb
from adjudicator.engine.errors import Malformed
from adjudicator.engine.seats import JUDGE, SEATS, SPECTATOR, VIEWER_OF, Seat, Viewer
from adjudicator.engine.shuffling import framed

ORGANISER = "organiser"
VIEWERS = {
    pb.VIEWPOINT_A: VIEWER_OF["a"],
    pb.VIEWPOINT_B: VIEWER_OF["b"],
    pb.VIEWPOINT_SPECTATOR: SPECTATOR,
    pb.VIEWPOINT_JUDGE: JUDGE,
}


class NoToken(Exception):
    pass


class WrongRole(Exception):
    pass


class Caller(NamedTuple):
    # "organiser", "spectator" or a seat.
    role: str
    # The one match that the token is for. Empty for the organiser.
    match_id: str = ""

    @property
    def seat(self) -> Seat:
        return self.role if self.role in SEATS else ""

    def as_organiser(self) -> None:
        if self.role != ORGANISER:
            raise WrongRole("this call needs the organiser's token")

    def as_seat(self, match_id: str) -> Seat:
        self._in_match(match_id)
        if not self.seat:
            raise WrongRole(f"this call needs a seat's token, not the {self.role}'s")
        return self.seat

    def as_viewer(self, match_id: str, viewpoint: pb.Viewpoint.ValueType) -> Viewer:
        self._in_match(match_id)
        own = VIEWER_OF.get(self.role, SPECTATOR)
        if viewpoint and viewpoint not in VIEWERS:
            raise Malformed(f"unknown viewpoint {viewpoint}")
        viewer = VIEWERS.get(viewpoint, own)
        if viewer not in (own, SPECTATOR) and self.role != ORGANISER:
            raise WrongRole("this token may not see the match from that viewpoint")
        return viewer

    def _in_match(self, match_id: str) -> None:
        if not match_id:
            raise Malformed("match_id is required")
        if self.match_id and self.match_id != match_id:
            raise WrongRole(f"this token is for match {self.match_id}, not {match_id[:64]!r}")


class Tokens:
    def __init__(self, secret: bytes, organiser_token: str) -> None:
        self._secret = secret
        self._organiser_token = organiser_token.encode()

    def match_id(self, creation_key: str) -> str:
        return str(UUID(bytes=self._mac("match", creation_key)[:16], version=4))

    def token(self, match_id: str, role: str, generation: int = 1) -> str:
        mac = urlsafe_b64encode(self._mac("token", match_id, role, generation)[:24]).decode()
        return f"{role}.{match_id}.{generation}.{mac}"

    def caller(self, authorization: str) -> Caller:
        scheme, _, token = authorization.partition(" ")
        token = token.strip()
        if scheme.lower() != "bearer" or not token:
            raise NoToken('this call needs the metadata "authorization: Bearer TOKEN"')
        if hmac.compare_digest(token.encode(), self._organiser_token):
            return Caller(ORGANISER)
        if token.count(".") == 3:
            role, match_id, _, _ = token.split(".")
            if hmac.compare_digest(token.encode(), self.token(match_id, role).encode()):
                return Caller(role, match_id)
        raise NoToken("the token is not one that this server issued")

    def _mac(self, *parts: str | int) -> bytes:
        return hmac.digest(self._secret, framed(*parts), "sha256")
