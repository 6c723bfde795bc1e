"""The judges of one tournament, whom its own log names."""

from adjudicator import v1 as pb
from adjudicator.auth.judges import ORGANISER, check_name
from adjudicator.tournaments.live import LiveTournament, Sender


def names(live: LiveTournament) -> list[str]:
    return list(live.state.judges.values())


async def change(
    live: LiveTournament, request: pb.AddJudgeRequest | pb.RevokeJudgeRequest, *, added: bool
) -> int:
    """Add or revoke a judge, and return the number for the token."""
    check_name(request.name)
    sender = Sender.of(ORGANISER, request.idempotency_key, request)
    if not (entry := live.repeated(sender)):
        entry = pb.TournamentEntry()
        setattr(entry, "judge_added" if added else "judge_revoked", request.name)
        await live.enter(entry, sender)
    return live.token_number(entry.number)
