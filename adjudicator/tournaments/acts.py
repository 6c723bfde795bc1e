"""What each of a judge's acts on a tournament does."""

from typing import Final

from adjudicator import v1 as pb
from adjudicator.competition import entry_rules
from adjudicator.competition.series import Series
from adjudicator.competition.tournament import Penalty
from adjudicator.engine.errors import InvalidInput, NotAllowed
from adjudicator.matches.service import MatchService
from adjudicator.matches.steady_clock import now
from adjudicator.record import crypto
from adjudicator.referee import clocks
from adjudicator.tournaments.live import LiveTournament, Sender
from adjudicator.tournaments.queue import TournamentQueue

ORGANISERS_ACTS: Final = ("close", "reopen", "release")
NEED_NO_REASON: Final = ("close", "release")


async def carry_out(
    live: LiveTournament,
    queue: TournamentQueue,
    sender: Sender,
    request: pb.ActOnTournamentRequest,
    matches: MatchService,
) -> pb.TournamentEntry:
    """Returns the act's entry. That has no number if the act went into a match's log instead."""
    if earlier := live.repeated(sender):
        return earlier
    if request.WhichOneof("act") in ORGANISERS_ACTS:
        entry = await _on_tournament(live, queue, request)
        entry.reason = request.reason
        await live.enter(entry, sender)
        return entry
    entry = pb.TournamentEntry()
    if request.HasField("penalty"):
        entry.player, entry.penalty.kind = request.player, request.penalty
        series = _penalised_table(live, request)
    else:
        round = request.round or len(live.state.rounds)
        series = entry_rules.find_series(live.state, round, request.table)
    if series:
        entry.round, entry.table = series.round, series.table
        if request.HasField("extend_seconds") and await _extend_in_play(
            series, sender, request, matches
        ):
            return entry
        if 0 < request.seen_size < series.changed_at:
            raise NotAllowed(f"table {series.table} has changed since; look at it again").because(
                "table_changed", table=series.table
            )
        _write_table_act(entry, series, request)
    await live.enter(entry, sender, pb.TournamentSecret(reason=request.reason))
    return entry


async def _on_tournament(
    live: LiveTournament, queue: TournamentQueue, request: pb.ActOnTournamentRequest
) -> pb.TournamentEntry:
    if request.HasField("reopen"):
        return pb.TournamentEntry(reopening=pb.TournamentEntry.Plain())
    if request.HasField("release"):
        return pb.TournamentEntry(release=pb.TournamentEntry.Plain())
    if live.state.closed:
        raise NotAllowed("the tournament is closed already").because("tournament_closed")
    entry_rules.check_none_open(live.state)
    if 0 < request.seen_size < live.state.ranked_at:
        raise NotAllowed("the standings have changed since; look at them again").because(
            "standings_changed"
        )
    queue.sealing = True
    return await queue.sync.closing(live)


def _penalised_table(live: LiveTournament, request: pb.ActOnTournamentRequest) -> Series | None:
    player = entry_rules.find_player(live.state, request.player)
    if 0 < request.seen_size < max(player.penalties, default=0):
        raise NotAllowed(f"{player.name} has had another penalty since; look at it first").because(
            "penalties_changed", name=player.name
        )
    if request.penalty != Penalty.KIND_MATCH_LOSS:
        return None
    round = request.round or len(live.state.rounds)
    for series in player.tables:
        if series.round == round:
            return series
    raise NotAllowed(f"{player.name} has no table in round {round}").because(
        "not_paired", name=player.name, round=round
    )


def _write_table_act(
    entry: pb.TournamentEntry, series: Series, request: pb.ActOnTournamentRequest
) -> None:
    match request.WhichOneof("act"):
        case "enter_result":
            score = request.enter_result
            if series.is_bye:
                raise NotAllowed("that table is a bye").because("bye")
            if len(score.wins) != len(series.players):
                raise InvalidInput("wins needs a count for each of the table's players")
            entry.entered_result.CopyFrom(series.final_score(score.wins, score.draws))
        case "clear_result":
            entry.cleared_result.SetInParent()
        case "extend_seconds":
            entry.extension = clocks.microseconds(request.extend_seconds)


async def _extend_in_play(
    series: Series, sender: Sender, request: pb.ActOnTournamentRequest, matches: MatchService
) -> bool:
    """While a table has a match to play, its round clock is that match's."""
    clocks.check_seconds("extend_seconds", request.extend_seconds)
    key = crypto.digest("extend", sender.key).hex()
    for match in series.matches:
        # A retry may come once the match that was extended is over.
        if (await matches.read(match.id, tables=False)).match_log.link_with_key(
            "", sender.judge, key
        ):
            return True
    if not (series.round_time and (current := series.progress().current)):
        return False
    act = pb.Act(reason=request.reason, extend=pb.Act.Extend(seconds=request.extend_seconds))
    on_match = pb.ActOnMatchRequest(match_id=current.id, idempotency_key=key, act=act)
    await matches.write(current.id, lambda m, time: m.act(sender.judge, on_match, time), now())
    return True
