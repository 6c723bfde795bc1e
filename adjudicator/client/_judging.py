"""The calls of judges and the organiser, in the asyncio client."""

from collections.abc import AsyncIterator, Iterable, Mapping

from adjudicator import v1 as pb
from adjudicator.client._connection import Connection
from adjudicator.client._seat import new_key


class AsyncJudging:
    """`AsyncClient.judging`. It needs a judge's token or the organiser's."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def matches(
        self,
        *,
        labels: Mapping[str, str] | None = None,
        player: str = "",
        statuses: Iterable[pb.Status.ValueType] = (),
        open_call: bool = False,
    ) -> AsyncIterator[pb.MatchSummary]:
        """Every match that fits all the filters given, oldest first."""
        request = pb.ListMatchesRequest(
            labels=labels, player=player, statuses=statuses, open_call=open_call
        )
        async for page in self._connection.pages(Connection.judging.ListMatches, request):
            for summary in page.matches:
                yield summary

    async def act(
        self, match_id: str, act: pb.Act, *, expected_step: int = 0
    ) -> pb.ActOnMatchResponse:
        """Act on a match. With the `expected_step` of a preview, it fails if play has gone on."""
        request = pb.ActOnMatchRequest(
            match_id=match_id, idempotency_key=new_key(), act=act, expected_step=expected_step
        )
        return await self._connection.call(Connection.judging.ActOnMatch, request)

    async def act_on_all(self, labels: Mapping[str, str], act: pb.Act) -> pb.ActOnMatchesResponse:
        """Pause, resume, extend or release every match that has these labels."""
        request = pb.ActOnMatchesRequest(labels=labels, idempotency_key=new_key(), act=act)
        return await self._connection.call(Connection.judging.ActOnMatches, request)

    async def preview(self, match_id: str, act: pb.Act) -> pb.PreviewActResponse:
        """What an act would do, without doing it."""
        request = pb.PreviewActRequest(match_id=match_id, act=act)
        return await self._connection.call(Connection.judging.PreviewAct, request)

    async def what_if(
        self, match_id: str, moves: Iterable[tuple[str, pb.Move]] = (), *, step: int = 0
    ) -> pb.WhatIfResponse:
        """Try other moves, each with its seat, from a step. By default that is the latest."""
        tried = [pb.SeatMove(seat=seat, move=move) for seat, move in moves]
        request = pb.WhatIfRequest(match_id=match_id, step=step, moves=tried)
        return await self._connection.call(Connection.judging.WhatIf, request)

    async def audit(self, match_id: str) -> pb.AuditMatchResponse:
        """Have the server check a match's stored log."""
        request = pb.AuditMatchRequest(match_id=match_id)
        return await self._connection.call(Connection.judging.AuditMatch, request)

    async def add_judge(
        self, name: str, *, tournament_id: str = "", idempotency_key: str | None = None
    ) -> str:
        """The token of a new judge, who may be limited to one tournament. For the organiser."""
        request = pb.AddJudgeRequest(
            idempotency_key=idempotency_key or new_key(), name=name, tournament_id=tournament_id
        )
        return (await self._connection.call(Connection.judging.AddJudge, request)).token

    async def revoke_judge(self, name: str, *, tournament_id: str = "") -> None:
        """Cancel a judge's token. For the organiser."""
        request = pb.RevokeJudgeRequest(
            idempotency_key=new_key(), name=name, tournament_id=tournament_id
        )
        await self._connection.call(Connection.judging.RevokeJudge, request)

    async def judges(self, *, tournament_id: str = "") -> list[str]:
        """The names of the server's judges, or of one tournament's. For the organiser."""
        request = pb.ListJudgesRequest(tournament_id=tournament_id)
        return list((await self._connection.call(Connection.judging.ListJudges, request)).names)
