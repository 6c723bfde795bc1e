"""Which entry may come next in a tournament's log, and which must.

These rules need no secret and no match. What does is left to a verifier: that a Swiss pairing has
the greatest weight, that decks are legal, and that each citation and seal is true of its match.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Final

from adjudicator import v1 as pb
from adjudicator.competition import rounds
from adjudicator.competition.series import MAX_MATCHES, Series
from adjudicator.competition.tournament import Penalty, Player, Tournament
from adjudicator.engine.errors import InvalidInput, NotAllowed
from adjudicator.engine.seats import DRAW, SEATS
from adjudicator.engine.text import loosely

MAX_PLAYERS: Final = 2_048
MAX_DECK_CHANGES: Final = 50
MAX_RANDOM_BYTES: Final = 64
LEAST_DELAY_SECONDS: Final = 60
# The kinds of entry that change no result.
WHILE_CLOSED: Final = ("token", "judge_added", "judge_revoked", "look", "reopening", "release")
ABOUT_PLAYER: Final = ("registration", "deck", "drop", "token", "random", "penalty")
_NAMED_AT_MOST: Final = 8


def due(tournament: Tournament) -> pb.TournamentEntry | None:
    """The entry that must come next, if one must, without its number and time.

    For a new match it also lacks the match's id and the commitments.
    """
    changed = tournament.changed_tables
    while changed:
        series = next(iter(changed))
        entry, progress = (
            pb.TournamentEntry(round=series.round, table=series.table),
            series.progress(),
        )
        if progress.unneeded:
            entry.match_id = progress.unneeded[0].id
            entry.void.SetInParent()
            return entry
        told = progress.score.finished or series.announced.finished
        if told and not series.replaced and progress.score != series.announced:
            entry.series.CopyFrom(progress.score)
            return entry
        if progress.needs_match:
            entry.match.CopyFrom(series.next_match(tournament.opening.has_first_option))
            return entry
        del changed[series]
    return None


def check(tournament: Tournament, entry: pb.TournamentEntry) -> None:
    """Raises `InvalidInput`, or `NotAllowed`, unless the entry may come next."""
    kind = entry.WhichOneof("kind")
    if entry.number != tournament.size + 1 or kind in (None, "opening"):
        raise InvalidInput("the entry is out of place, or of no known kind")
    if (expected := due(tournament)) or kind in ("match", "void", "series"):
        _check_is_due(tournament, entry, expected)
        return
    if tournament.closed and kind not in WHILE_CLOSED:
        advice = "" if tournament.released else "; reopen it first"
        raise NotAllowed(f"the tournament is closed{advice}").because("tournament_closed")
    if kind in ABOUT_PLAYER or (kind == "look" and entry.player):
        _check_for_player(tournament, entry)
    elif entry.player:
        raise InvalidInput("an entry of this kind names no player")
    if entry.match_id or kind in ("result", "broadcast"):
        _check_for_match(tournament, entry)
    elif entry.table or kind in ("entered_result", "cleared_result", "extension"):
        _check_for_table(tournament, entry)
    _check_for_tournament(tournament, entry)


def find_player(tournament: Tournament, id: str) -> Player:
    if id not in tournament.players:
        raise InvalidInput(f"the tournament has no player with the id {id[:64]!r}").because(
            "no_such_player", name=id[:64]
        )
    return tournament.players[id]


def find_series(tournament: Tournament, round: int, table: int) -> Series:
    if not (series := tournament.series_at(round, table)):
        raise InvalidInput(f"there is no table {table} in round {round}").because(
            "no_such_table", round=round, table=table
        )
    return series


def check_may_pair(tournament: Tournament, *, again: bool, cut: bool) -> pb.Stage.ValueType:
    """Returns the round's stage. `cut` asks for the cut, whether or not Swiss rounds are left."""
    if tournament.closed:
        raise NotAllowed("the tournament is closed").because("tournament_closed")
    if again:
        if not tournament.rounds:
            raise NotAllowed("no round has been paired yet").because("no_round_yet")
        stage, tables = tournament.rounds[-1].stage, tournament.rounds[-1].tables
        for series in tables:
            if series.entered or series.losers or any(each.winner for each in series.matches):
                raise NotAllowed(
                    f"table {series.table} has a result, so the round has been played"
                ).because("round_played", table=series.table)
        check_none_open(tournament, but=tables)
        if cut and stage != pb.STAGE_TOP:
            raise NotAllowed("a Swiss round can be paired again only as a Swiss round").because(
                "cut_not_possible"
            )
    else:
        check_none_open(tournament)
        stage = rounds.next_stage(tournament)
        if cut and not (tournament.format.top and tournament.rounds):
            raise NotAllowed(
                "a cut needs a format that has one, and a Swiss round before it"
            ).because("cut_not_possible")
        if not stage:
            raise NotAllowed("the tournament has no round left to pair").because("no_round_left")
    if (cut or stage == pb.STAGE_SWISS) and len(tournament.active) < len(SEATS):
        raise NotAllowed("a round needs at least two players").because("too_few_players")
    return pb.STAGE_TOP if cut else stage


def check_reason(reason: str) -> None:
    if not reason.strip():
        raise InvalidInput("reason is required").because("reason_required")


def check_none_open(tournament: Tournament, but: Iterable[Series] = ()) -> None:
    if tables := sorted((s.round, s.table) for s in tournament.open_tables.keys() - set(but)):
        named = _some(f"round {round} table {table}" for round, table in tables)
        raise NotAllowed(f"these tables are still open: {named}").because(
            "tables_open", count=len(tables), round=tables[0][0], table=tables[0][1]
        )


def _check_is_due(
    tournament: Tournament, entry: pb.TournamentEntry, expected: pb.TournamentEntry | None
) -> None:
    if expected is None:
        raise NotAllowed("the entries before it call for no such entry")
    expected.number, expected.time, expected.commitment = entry.number, entry.time, entry.commitment
    if expected.HasField("match") and entry.match_id and entry.match_id not in tournament.matches:
        expected.match_id, expected.match.seed_commitment = (
            entry.match_id,
            entry.match.seed_commitment,
        )
    if entry != expected or (entry.HasField("match") and not entry.match_id):
        raise NotAllowed(
            f"the entries before it call for another `{expected.WhichOneof('kind')}` entry, for "
            f"round {expected.round} table {expected.table}"
        )


def _check_for_player(tournament: Tournament, entry: pb.TournamentEntry) -> None:
    if entry.HasField("registration"):
        if entry.player in ("", DRAW) or entry.player in tournament.players:
            raise InvalidInput("a new player needs a new id")
        if len(tournament.players) >= MAX_PLAYERS:
            raise NotAllowed(f"a tournament has at most {MAX_PLAYERS} players").because(
                "tournament_full", most=MAX_PLAYERS
            )
        if tournament.seeded:
            raise NotAllowed("the cut has been made, so nobody can enter").because("cut_made")
        return
    player = find_player(tournament, entry.player)
    match entry.WhichOneof("kind"):
        case "deck" if player.paired:
            raise NotAllowed(f"{player.name} has been paired, so the deck is fixed").because(
                "deck_fixed", name=player.name
            )
        case "deck" if player.deck_changes >= MAX_DECK_CHANGES:
            raise NotAllowed(f"a player may change deck at most {MAX_DECK_CHANGES} times").because(
                "too_many_deck_changes", most=MAX_DECK_CHANGES
            )
        case "drop" | "random" if player.dropped:
            raise NotAllowed(f"{player.name} has dropped").because(
                "player_dropped", name=player.name
            )
        case "random":
            if not 0 < len(entry.random) <= MAX_RANDOM_BYTES:
                raise InvalidInput(f"random must have from 1 to {MAX_RANDOM_BYTES} bytes")
            if entry.round != len(tournament.chances):
                raise NotAllowed(f"random bytes now go to round {len(tournament.chances)}").because(
                    "round_changed", round=len(tournament.chances)
                )
            if player.id in tournament.chances[-1].randoms:
                raise NotAllowed(f"{player.name} has already added bytes to this round").because(
                    "already_added"
                )
        case "penalty":
            _check_penalty(tournament, entry, player)


def _check_penalty(tournament: Tournament, entry: pb.TournamentEntry, player: Player) -> None:
    kind = entry.penalty.kind
    if entry.penalty.HasField("source"):
        match = tournament.matches.get(entry.match_id)
        if not (match and player.id in match.series.players) or kind > Penalty.KIND_GAME_LOSS:
            raise InvalidInput("no such penalty can have been given in that match")
        return
    if kind == Penalty.KIND_GAME_LOSS or entry.match_id:
        raise InvalidInput("a game loss is given in its match, as an act on that match").because(
            "game_loss_in_match"
        )
    if kind not in Penalty.Kind.values()[1:]:
        raise InvalidInput("the penalty needs a kind")
    if kind == Penalty.KIND_DISQUALIFICATION and player.disqualified:
        raise NotAllowed(f"{player.name} is disqualified already").because(
            "player_disqualified", name=player.name
        )
    if kind == Penalty.KIND_MATCH_LOSS and (
        tournament.series_at(entry.round, entry.table) not in player.tables
    ):
        raise NotAllowed(f"{player.name} has no such table in round {entry.round}").because(
            "not_paired", name=player.name, round=entry.round
        )


def _check_for_match(tournament: Tournament, entry: pb.TournamentEntry) -> None:
    if not (match := tournament.matches.get(entry.match_id)):
        raise InvalidInput(
            f"the tournament has no match with the id {entry.match_id[:64]!r}"
        ).because("no_such_match")
    if (entry.round, entry.table) != (match.series.round, match.series.table):
        raise InvalidInput("the match is of another table")
    if entry.WhichOneof("kind") not in ("result", "broadcast", "penalty", "look"):
        raise InvalidInput("an entry of this kind names no match")
    if entry.HasField("result"):
        if match.discarded or entry.result.source.step <= match.result.source.step:
            raise NotAllowed("the match is void, or the log has a later result of it")
        if entry.result.result.winner not in ("", DRAW, *SEATS) or entry.result.time_left < 0:
            raise InvalidInput("no match has such a result")
    if entry.HasField("broadcast") and not entry.broadcast >= LEAST_DELAY_SECONDS:
        raise InvalidInput(
            f"a broadcast's delay is at least {LEAST_DELAY_SECONDS} seconds"
        ).because("delay_too_short", least=LEAST_DELAY_SECONDS)


def _check_for_table(tournament: Tournament, entry: pb.TournamentEntry) -> None:
    series = find_series(tournament, entry.round, entry.table)
    if series.is_bye and entry.penalty.kind != Penalty.KIND_WARNING:
        raise NotAllowed("that table is a bye").because("bye")
    match entry.WhichOneof("kind"):
        case "entered_result":
            score, most = entry.entered_result, series.wins_needed
            if len(score.wins) != len(SEATS) or max(score.wins) > most or min(score.wins) == most:
                raise InvalidInput(
                    f"wins needs a count for each player; {most} take the series"
                ).because("score_invalid", wins=most, most=MAX_MATCHES)
            if score.draws > MAX_MATCHES or score != series.final_score(score.wins, score.draws):
                raise InvalidInput(
                    f"a series has {MAX_MATCHES} matches at most, and one winner"
                ).because("score_invalid", wins=most, most=MAX_MATCHES)
            if series.stage == pb.STAGE_TOP and score.winner == DRAW:
                raise NotAllowed("a table in the cut can't end level").because("cut_needs_winner")
        case "cleared_result" if not (series.entered or series.losers):
            raise NotAllowed("the table has no entered result or match loss").because(
                "nothing_to_clear"
            )
        case "extension":
            if series.round_time is None:
                raise NotAllowed("the tournament has no round clock").because("no_time_limit")
            score = series.progress().score
            over = series.entered or series.losers or max(score.wins) >= series.wins_needed
            if over or series.time_left != 0 or entry.extension <= 0:
                raise NotAllowed("the table's series did not stop for want of time").because(
                    "series_not_stopped"
                )


def _check_for_tournament(tournament: Tournament, entry: pb.TournamentEntry) -> None:
    judges = tournament.judges.values()
    match entry.WhichOneof("kind"):
        case "pairing":
            _check_pairing(tournament, entry)
        case "judge_added" if loosely(entry.judge_added) in map(loosely, judges):
            raise NotAllowed(f"there is already a judge called {entry.judge_added!r}").because(
                "judge_exists", name=entry.judge_added
            )
        case "judge_revoked" if entry.judge_revoked not in judges:
            raise NotAllowed(f"there is no judge called {entry.judge_revoked!r}").because(
                "no_such_judge", name=entry.judge_revoked
            )
        case "closing":
            check_none_open(tournament)
            if [seal.match_id for seal in entry.closing.seals] != list(tournament.matches):
                raise InvalidInput("a closing seals every match that the log names, in order")
        case "reopening" | "release" if tournament.released:
            raise NotAllowed(
                "the tournament has been released, so the players know every deck"
            ).because("tournament_released")
        case "reopening" | "release" if not tournament.closed:
            raise NotAllowed("the tournament is not closed").because("tournament_open")
        case "reopening":
            check_reason(entry.reason)


def _check_pairing(tournament: Tournament, entry: pb.TournamentEntry) -> None:
    pairing, number = entry.pairing, entry.round
    stage = check_may_pair(tournament, again=pairing.again, cut=bool(pairing.seeded))
    if number != len(tournament.rounds) + (not pairing.again) or entry.table:
        raise InvalidInput("the pairing is of another round")
    early = not pairing.again and stage != rounds.next_stage(tournament)
    if pairing.again or early:
        check_reason(entry.reason)
    tables = [tuple(seating.players) for seating in pairing.tables]
    if stage == pb.STAGE_SWISS:
        _check_seats_everyone(tournament, tables)
    else:
        seeded = rounds.seeds(tournament, number) if rounds.begins_cut(tournament, number) else []
        bracket = rounds.cut_tables(tournament, number, seeded or tournament.seeded)
        if pairing.manual or (list(pairing.seeded), tables) != (seeded, bracket):
            raise NotAllowed("the cut is paired by the standings alone").because("cut_not_manual")
        if not tables:
            raise NotAllowed("nobody is left in the cut").because("too_few_players")
    players = (tournament.players[player] for table in tables for player in table)
    if tournament.opening.has_decks and (bare := [p.name for p in players if not p.deck_at]):
        raise NotAllowed(
            f"these players have no deck, so give them one or drop them: {_some(bare)}"
        ).because("decks_missing", names=_first_few(bare))


def _check_seats_everyone(tournament: Tournament, tables: list[tuple[str, ...]]) -> None:
    if any(len(table) not in (1, 2) for table in tables):
        raise InvalidInput("a table has two players, or one for a bye").because("seating_invalid")
    seated = Counter(find_player(tournament, player) for table in tables for player in table)
    everyone = tournament.players.values()
    for (fault, reason), players in {
        ("have dropped", "seated_after_drop"): [player for player in seated if player.dropped],
        ("are seated twice", "seated_twice"): [player for player in seated if seated[player] > 1],
        ("have no table", "not_seated"): [
            player for player in everyone if not (player.dropped or seated[player])
        ],
    }.items():
        if names := [player.name for player in players]:
            raise InvalidInput(f"these players {fault}: {_some(names)}").because(
                reason, names=_first_few(names)
            )


def _first_few(names: list[str]) -> str:
    return ", ".join(names[:_NAMED_AT_MOST]) + ("…" if len(names) > _NAMED_AT_MOST else "")


def _some(names: Iterable[str]) -> str:
    names = list(names)
    more = f" and {len(names) - _NAMED_AT_MOST} more" if len(names) > _NAMED_AT_MOST else ""
    return ", ".join(names[:_NAMED_AT_MOST]) + more
