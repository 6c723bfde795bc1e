"""Why a request can't be carried out. None of these changes a match."""

from adjudicator.decklists.results import Problem
from adjudicator.engine.errors import Reasoned


class MatchError(Reasoned):
    pass


class NoSuchMatch(MatchError):
    reason = "no_such_match"

    def __init__(self, match_id: str) -> None:
        super().__init__(f"no match has the id {match_id[:64]!r}")


class KeyReused(MatchError):
    reason = "key_reused"

    def __init__(self, key: str) -> None:
        super().__init__(f"the idempotency key {key!r} was already used for a different request")


class WrongState(MatchError):
    reason = "not_allowed"


class IllegalDeck(MatchError):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("the deck is not legal")
        self.problems = problems


class OverLimit(MatchError):
    reason = "over_limit"


class DamagedLog(MatchError):
    reason = "log_damaged"
