"""The calls of the Tournaments service for spreadsheets and for paper."""

from functools import partial
from typing import Final

import segno

from adjudicator import v1 as pb
from adjudicator.auth.tokens import Caller
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.text import Language
from adjudicator.server import limits
from adjudicator.server.services.tournament_calls import TournamentCalls
from adjudicator.sheets import results
from adjudicator.sheets.pairings import read_pairings
from adjudicator.sheets.writing import as_csv
from adjudicator.tournaments import views
from adjudicator.tournaments.live import LiveTournament

MAX_LINKS: Final = 32
MAX_LINK_BYTES: Final = 512


class Sheets(TournamentCalls):
    async def read_pairings(
        self, request: pb.ReadPairingsRequest, caller: Caller
    ) -> pb.ReadPairingsResponse:
        caller.as_organiser()
        names = await self._service.read(
            caller.in_tournament(request.tournament_id),
            lambda live: {id: player.name for id, player in live.state.players.items()},
        )
        tables = await self._workers.run("rosters", partial(read_pairings, request.file, names))
        return pb.ReadPairingsResponse(tables=[pb.Seating(players=table) for table in tables])

    async def export_sheet(
        self, request: pb.ExportSheetRequest, caller: Caller
    ) -> pb.ExportSheetResponse:
        if request.language not in ("", "en", "ja"):
            raise InvalidInput("language must be en or ja")

        async def work(live: LiveTournament) -> pb.TournamentView:
            if request.round > len(live.state.rounds):
                raise InvalidInput(f"round {request.round} has not been paired")
            told = partial(views.tournament, live, request.round or None)
            return await self._workers.run("tournaments", told)

        view = await self._service.run(caller.in_tournament(request.tournament_id), work)
        csv = await self._workers.run("exports", partial(_sheet, request, view))
        return pb.ExportSheetResponse(csv=csv)

    async def draw_qr_codes(
        self, request: pb.DrawQrCodesRequest, caller: Caller
    ) -> pb.DrawQrCodesResponse:
        caller.as_judge()
        limits.at_most("links", len(request.links), MAX_LINKS)
        for link in request.links:
            limits.at_most("a link, in bytes,", len(link.encode()), MAX_LINK_BYTES)
        images = await self._workers.run("exports", lambda: [*map(_qr_code, request.links)])
        return pb.DrawQrCodesResponse(images=images)


def _sheet(request: pb.ExportSheetRequest, view: pb.TournamentView) -> bytes:
    language: Language = "ja" if request.language == "ja" else "en"
    tables = [table for each in view.rounds for table in each.tables]
    match request.kind:
        case request.KIND_PAIRINGS:
            headings = [*results.SEATING]
            rows = [results.seating_row(table, language) for table in tables]
        case request.KIND_RESULTS:
            headings = [*results.RESULT]
            rows = [results.result_row(table, language) for table in tables]
        case request.KIND_STANDINGS:
            headings = [*results.STANDING]
            rows = [results.standing_row(line, language) for line in view.standings]
        case _:
            raise InvalidInput("kind is required")
    return as_csv([[heading.of(language) for heading in headings], *rows])


def _qr_code(link: str) -> str:
    return segno.make_qr(link, error="m").svg_data_uri(light="white", omitsize=True)
