"""Why a request about a tournament can't be carried out."""

from adjudicator.matches.errors import MatchError


class NoSuchTournament(MatchError):
    reason = "no_such_tournament"

    def __init__(self, tournament_id: str) -> None:
        super().__init__(f"no tournament has the id {tournament_id[:64]!r}")
