"""A tournament as its viewers are told of it. Only `player` reads a secret."""

from bisect import bisect_right

from adjudicator import v1 as pb
from adjudicator.competition import rounds
from adjudicator.competition.series import Series
from adjudicator.competition.tournament import Player, Round, Tournament
from adjudicator.engine.seats import SEATS
from adjudicator.record import codec
from adjudicator.tournaments.live import LiveTournament


def info(state: Tournament) -> pb.TournamentInfo:
    status = pb.TOURNAMENT_STATUS_RUNNING if state.rounds else pb.TOURNAMENT_STATUS_REGISTERING
    if state.closed:
        status = pb.TOURNAMENT_STATUS_RELEASED if state.released else pb.TOURNAMENT_STATUS_CLOSED
    brief = pb.TournamentInfo(
        id=state.id,
        name=state.opening.name,
        format=state.format,
        status=status,
        size=state.size,
        players=len(state.players),
        round=len(state.rounds),
        swiss_rounds=rounds.swiss_rounds(state),
        next_stage=rounds.next_stage(state),
        open_tables=len(state.open_tables),
        seed_commitment=state.chances[-1].commitment,
        has_decks=state.opening.has_decks,
    )
    brief.create_time.FromMicroseconds(state.created)
    return brief


def table(state: Tournament, series: Series) -> pb.TournamentTable:
    progress = series.progress()
    told = pb.TournamentTable(
        round=series.round,
        table=series.table,
        stage=series.stage,
        players=series.players,
        names=[state.players[player].name for player in series.players],
        score=progress.score,
        needs_judge=progress.needs_judge,
        entered=bool(series.entered or series.losers),
    )
    for match in series.matches:
        told.matches.add(
            id=match.id,
            players=match.named.players,
            finished=match.result.finished or match.discarded,
            result=None if match.void else codec.with_places(match.result.result),
            void=match.void,
        )
    return told


def round(state: Tournament, paired: Round) -> pb.TournamentRound:
    tables = [table(state, series) for series in paired.tables]
    told = pb.TournamentRound(round=paired.number, stage=paired.stage, tables=tables)
    told.start_time.FromMicroseconds(paired.time)
    if round_time := paired.tables[0].round_time:
        told.end_time.FromMicroseconds(paired.time + round_time)
    return told


def tournament(live: LiveTournament, number: int | None) -> pb.TournamentView:
    """With the round that has this number, if any has, or with every round."""
    state = live.state
    shown = [each for each in state.rounds if number in (None, each.number)]
    return pb.TournamentView(
        tournament=info(state),
        rounds=[round(state, each) for each in shown],
        standings=live.ranking(),
    )


def player(live: LiveTournament, entered: Player) -> pb.TournamentPlayer:
    """For that player and the judges."""
    told = pb.TournamentPlayer(
        id=entered.id,
        name=entered.name,
        member_id=live.member_ids[entered.id],
        has_deck=bool(entered.deck_at),
        dropped=entered.dropped,
        disqualified=entered.disqualified,
    )
    for link in map(live.log.link, entered.penalties):
        entry = link.entry
        penalty = told.penalties.add(
            kind=entry.penalty.kind,
            round=entry.round,
            table=entry.table,
            match_id=entry.match_id,
            judge=entry.judge,
            reason=link.secret.reason,
        )
        penalty.time.FromMicroseconds(entry.time)
    return told


def player_view(live: LiveTournament, entered: Player, known_size: int) -> pb.PlayerView:
    state, numbers = live.state, entered.numbers
    view = pb.PlayerView(
        tournament=info(state),
        player=player(live, entered),
        tables=[table(state, series) for series in entered.tables],
        may_set_deck=state.opening.has_decks and not (entered.paired or state.closed),
        proof=live.prove(numbers[bisect_right(numbers, known_size) :], known_size),
    )
    # The latest first: a correction may have opened a table of an earlier round again.
    for series in reversed(entered.tables):
        if not view.match_id and (match := series.progress().current):
            view.match_id, view.seat = match.id, SEATS[list(match.named.players).index(entered.id)]
    may_add = not (entered.dropped or state.closed or entered.id in state.chances[-1].randoms)
    if may_add and view.tournament.next_stage == pb.STAGE_SWISS:
        view.random_round = len(state.chances)
    return view
