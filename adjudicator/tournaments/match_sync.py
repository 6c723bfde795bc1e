"""Brings a tournament's matches in line with its log, and its log in line with their results.

Each step looks before it acts, so any server can repeat it after a crash or a lost race.
"""

import asyncio
import logging
import secrets
from collections.abc import Iterable
from typing import Final

from adjudicator import v1 as pb
from adjudicator.auth.judges import TOURNAMENT
from adjudicator.competition.series import SeriesMatch
from adjudicator.competition.tournament import Penalty
from adjudicator.engine.seats import SEATS
from adjudicator.matches.errors import DamagedLog, NoSuchMatch
from adjudicator.matches.live import LiveMatch
from adjudicator.matches.service import MatchService
from adjudicator.matches.steady_clock import now
from adjudicator.record import citations, codec
from adjudicator.record.match_log import MatchLog
from adjudicator.referee import clocks
from adjudicator.referee.acts import is_void
from adjudicator.storage.tournament_store import TournamentStore
from adjudicator.tournaments.live import SECRET_BYTES, LiveTournament, entry_about

UNNEEDED: Final = (
    "The series no longer needs this match. / このシリーズにこの対戦は不要になりました。"
)
RACED: Final = "An entry reached a match through another server while the tournament was closing."
# They share a commit, and other matches are played between one group and the next.
MATCHES_AT_ONCE: Final = 4
# An entry to make, with its secret.
News = tuple[pb.TournamentEntry, pb.TournamentSecret | None]
log = logging.getLogger(__name__)


class MatchSync:
    def __init__(self, match_service: MatchService, store: TournamentStore) -> None:
        self._match_service = match_service
        self._store = store

    async def push(self, live: LiveTournament) -> None:
        """Create the matches that stored entries name, and void those that they void."""
        if not (ids := list(live.unsynced)):
            return
        summaries = await asyncio.to_thread(self._store.match_summaries, ids)
        for start in range(0, len(ids), MATCHES_AT_ONCE):
            some = [live.state.matches[id] for id in ids[start : start + MATCHES_AT_ONCE]]
            pushes = (self._push(live, each, summaries.get(each.id)) for each in some)
            for outcome in await asyncio.gather(*pushes, return_exceptions=True):
                if isinstance(outcome, BaseException):
                    raise outcome

    async def pull(self, live: LiveTournament, match_ids: Iterable[str]) -> None:
        """Enter what has happened in these matches that the tournament's log lacks."""
        for match in filter(None, map(live.state.matches.get, dict.fromkeys(match_ids))):
            try:
                match_log = (await self._match_service.read(match.id, tables=False)).match_log
            except (DamagedLog, NoSuchMatch) as error:
                # Its table stays open for a judge, and the others go on.
                log.error("a tournament can't read its match: %s", error)
                continue
            news = _news(match, match_log)
            if match.discarded and not is_void(match_log.standing):
                live.unsynced[match.id] = None
            if live.state.closed:
                await self._close_again(live, match_log, news)
            else:
                await _enter_all(live, news)

    async def closing(self, live: LiveTournament) -> pb.TournamentEntry:
        """The entry that seals each match where it is now."""
        entry = pb.TournamentEntry(closing=pb.TournamentEntry.Closing())

        def read_seals(match_ids: list[str]) -> None:
            for match_id in match_ids:
                entries, entry_hash = self._store.last_match_entry(match_id)
                entry.closing.seals.add(match_id=match_id, entries=entries, entry_hash=entry_hash)

        await asyncio.to_thread(read_seals, list(live.state.matches))
        return entry

    async def _close_again(
        self, live: LiveTournament, match_log: MatchLog, news: list[News]
    ) -> None:
        """A match's entry and the closing can be stored at once. Then the log says so."""
        sealed = live.state.seals[match_log.match_id]
        if len(match_log.stored) <= sealed.entries or live.state.released:
            return
        await live.enter(pb.TournamentEntry(reason=RACED, reopening=pb.TournamentEntry.Plain()))
        await _enter_all(live, news)
        if not (live.state.open_tables or live.unsynced):
            await live.enter(await self.closing(live))

    async def _push(
        self, live: LiveTournament, match: SeriesMatch, summary: pb.MatchSummary | None
    ) -> None:
        try:
            if summary is None:
                await self._match_service.create(match.id, lambda: self._make(live, match))
            if match.discarded and not (summary and is_void(summary)):
                await self._match_service.write(match.id, _void, now())
        except DamagedLog as error:
            log.error("a tournament can't read its match: %s", error)
        del live.unsynced[match.id]

    def _make(self, live: LiveTournament, match: SeriesMatch) -> LiveMatch:
        state, series, named = live.state, match.series, match.named
        entry = pb.Entry(time=now())
        opening = entry.opening
        opening.match_id, opening.seed = match.id, live.secret(match.number).seed
        opening.salt = secrets.token_bytes(SECRET_BYTES)
        opening.tournament.CopyFrom(state.place_of(match))
        request = pb.CreateMatchRequest(
            options=state.format.options,
            clocks=state.format.clocks,
            labels={
                "tournament": state.id,
                "event": state.opening.name,
                "round": str(series.round),
                "table": str(series.table),
            },
            card_limits=state.format.card_limits,
            open_deck_lists=state.format.open_deck_lists,
        )
        if named.first:
            codec.write_value(request.options["first"], named.first)
        if named.HasField("time_left"):
            request.clocks.round_seconds = clocks.as_setting(named.time_left)
        for seat, player in zip(SEATS, map(state.players.__getitem__, named.players), strict=True):
            request.players[seat] = player.name
            if player.deck_at:
                # As it was read at registration, so that a round needs no list read again.
                registered = live.secret(player.deck_at)
                opening.decks[seat].deck_list = registered.deck_list
                opening.decks[seat].deck.CopyFrom(registered.deck)
        return LiveMatch.create(entry, live.playable, request, self._match_service.signer)


def _news(match: SeriesMatch, match_log: MatchLog) -> list[News]:
    news: list[News] = []
    for act in citations.penalties(match_log):
        if act.step not in match.penalties:
            entry, penalty = entry_about(match), act.act.penalty
            entry.judge, entry.player = act.judge, match.named.players[SEATS.index(penalty.seat)]
            entry.penalty.kind = (
                Penalty.KIND_GAME_LOSS if penalty.game_loss else Penalty.KIND_WARNING
            )
            entry.penalty.source.CopyFrom(citations.cite(match_log, act.step))
            news.append((entry, pb.TournamentSecret(reason=act.act.reason)))
    finished = match_log.standing.status == pb.STATUS_FINISHED
    if not match.discarded and (finished or match.result.finished):
        result = citations.result(match_log)
        if result.source.step > match.result.source.step:
            (entry := entry_about(match)).result.CopyFrom(result)
            news.append((entry, None))
    return news


async def _enter_all(live: LiveTournament, news: list[News]) -> None:
    for entry, secret in news:
        await live.enter(entry, secret=secret)


def _void(match: LiveMatch, time: int) -> None:
    if not is_void(match.match_log.standing):
        act = pb.Act(reason=UNNEEDED, void=pb.Act.Plain())
        request = pb.ActOnMatchRequest(idempotency_key=f"void {match.match_log.step}", act=act)
        match.gate = None
        match.act(TOURNAMENT, request, time)
