"""Pairs a tournament's next round, or its latest again."""

import asyncio
import pickle
import secrets
import sys
from functools import partial
from typing import Final

from adjudicator import v1 as pb
from adjudicator.competition import entry_rules, rounds
from adjudicator.competition.pairing import Entrant, Seating, pair
from adjudicator.engine.errors import InvalidInput, NotAllowed
from adjudicator.matches.service import MatchService
from adjudicator.record.tournament_log import round_commitment
from adjudicator.tournaments.live import SECRET_BYTES, LiveTournament, Sender
from adjudicator.tournaments.registration import player_called

# rustworkx keeps the interpreter while it matches. For a larger field than this, that would hold
# up every match on the server, so a process of its own does it. It starts none of
# numpy's threads.
MOST_IN_THREAD: Final = 64
_PAIR_APART: Final = (
    "import os, pickle, sys; os.environ['OPENBLAS_NUM_THREADS'] = '1'; "
    "from adjudicator.competition.pairing import pair; "
    "pickle.dump(pair(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)"
)


async def pair_round(
    live: LiveTournament, sender: Sender, request: pb.PairRoundRequest, matches: MatchService
) -> pb.TournamentEntry:
    state = live.state
    number = len(state.rounds) + (not request.again)
    if request.round not in (0, number):
        raise NotAllowed(f"this would pair round {number}, not round {request.round}").because(
            "round_changed", round=number
        )
    stage = entry_rules.check_may_pair(state, again=request.again, cut=request.cut)
    if request.again:
        await _check_unplayed(live, matches)
    entry = pb.TournamentEntry(round=number, reason=request.reason)
    pairing, secret = entry.pairing, None
    pairing.again, pairing.manual = request.again, bool(request.tables)
    if request.tables and stage == pb.STAGE_TOP:
        raise NotAllowed("the cut is paired by the standings alone").because("cut_not_manual")
    if request.tables:
        tables = [tuple(map(partial(player_called, live), each.players)) for each in request.tables]
    elif stage == pb.STAGE_TOP:
        if rounds.begins_cut(state, number):
            seeds = partial(rounds.seeds, state, number)
            pairing.seeded.extend(await matches.workers.run("tournaments", seeds))
        tables = rounds.cut_tables(state, number, pairing.seeded or state.seeded)
    else:
        key = rounds.chance_key(state, number, live.secret(state.chances[number - 1].seed_at).seed)
        entrants = await matches.workers.run("tournaments", partial(rounds.entrants, state, number))
        tables = await _swiss_tables(entrants, key)
    pairing.tables.extend(pb.Seating(players=table) for table in tables)
    if not request.again:
        secret = pb.TournamentSecret(seed=secrets.token_bytes(SECRET_BYTES))
        pairing.next_seed_commitment = round_commitment(live.id, number + 1, secret.seed)
    await live.enter(entry, sender, secret)
    return entry


async def _swiss_tables(entrants: list[Entrant], key: bytes) -> list[Seating]:
    if len(entrants) <= MOST_IN_THREAD:
        return await asyncio.to_thread(pair, entrants, key)
    pipe = asyncio.subprocess.PIPE
    # -P keeps the server's working folder off the module path.
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-c", _PAIR_APART, stdin=pipe, stdout=pipe
    )
    output, _ = await process.communicate(pickle.dumps((entrants, key)))
    if process.returncode:
        raise RuntimeError(f"the process that pairs a round ended with {process.returncode}")
    tables: list[Seating] = pickle.loads(output)
    return tables


async def _check_unplayed(live: LiveTournament, matches: MatchService) -> None:
    for series in live.state.rounds[-1].tables:
        for match in series.matches:
            if not match.void and (await matches.read(match.id, tables=False)).match_log.moves:
                raise NotAllowed(
                    f"a move has been made at table {series.table}, so the round has been played"
                ).because("round_played", table=series.table)


def check_request(request: pb.PairRoundRequest) -> None:
    if sum(len(table.players) or 1 for table in request.tables) > entry_rules.MAX_PLAYERS:
        raise InvalidInput(f"a pairing seats at most {entry_rules.MAX_PLAYERS} players").because(
            "tournament_full", most=entry_rules.MAX_PLAYERS
        )
    if request.again or request.cut:
        entry_rules.check_reason(request.reason)
