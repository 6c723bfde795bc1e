"""`make bench-tournament`: pairs rounds of 1,024 players while other matches are played."""

import argparse
import asyncio
import secrets
import tempfile
import time
from collections.abc import Awaitable
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from statistics import quantiles
from typing import Any, Final

from adjudicator import v1 as pb
from adjudicator.v1.matches_service_pb2_grpc import MatchesServiceStub
from adjudicator.v1.tournaments_service_pb2_grpc import TournamentsServiceStub
from benchmarks import report
from benchmarks.load import PlayedMatch, bearing, connect, new_tables, on_play
from benchmarks.measuring import TOKEN, Running, running, serve
from benchmarks.report import Ratio, spread

PLAYERS: Final = 1_024
# The other matches: about 150 moves a second in all, so that the server is not saturated.
OTHER_MATCHES: Final = 16
THINKING_SECONDS: Final = 0.1
QUIET_SECONDS: Final = 3
ORGANISER: Final = bearing(TOKEN)


async def _other_matches(server: Running, stub: Any) -> list[PlayedMatch]:
    matches = []
    for number, (match_id, tokens) in enumerate(await new_tables(server, OTHER_MATCHES)):
        seats = {name: await on_play(stub, match_id, token) for name, token in tokens.items()}
        matches.append(match := PlayedMatch(match_id, seats, Random(number)))
        await match.read_to_decision()
    return matches


async def _during(
    work: Awaitable[Any], matches: list[PlayedMatch]
) -> tuple[Any, float, list[float]]:
    """What the work gives, its seconds, and the latencies of the other matches meanwhile."""
    latencies: list[float] = []
    began, task = time.perf_counter(), asyncio.ensure_future(work)

    async def play(match: PlayedMatch, dice: Random) -> None:
        while not task.done():
            await asyncio.sleep(dice.uniform(0, 2 * THINKING_SECONDS))
            latencies.append(await match.move())

    playing = asyncio.gather(*(play(match, Random(n)) for n, match in enumerate(matches)))
    result = await task
    seconds = time.perf_counter() - began
    await playing
    return result, seconds, latencies


def _p99_ms(latencies: list[float]) -> float:
    return quantiles(latencies, n=100)[98] * 1e3


async def _finish(stub: Any, paired: pb.TournamentRound, tokens: dict[str, str]) -> None:
    """A concession also shows that the match has been started."""

    async def concede(table: pb.TournamentTable) -> None:
        request = pb.SubmitMoveRequest(match_id=table.matches[0].id, idempotency_key="end")
        request.move.kind = "concede"
        await stub.SubmitMove(request, metadata=bearing(tokens[secrets.choice(table.players)]))

    await asyncio.gather(*map(concede, paired.tables))


async def main(rounds: int) -> None:
    seconds, quiet, busy = [], [], []
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        server = stack.enter_context(running(*serve(Path(folder))))
        channel = await stack.enter_async_context(connect(server))
        tournaments: Any = TournamentsServiceStub(channel)
        stub: Any = MatchesServiceStub(await stack.enter_async_context(connect(server)))
        format = pb.TournamentFormat(rulebook="holobeat", rounds=rounds)
        creation = pb.CreateTournamentRequest(idempotency_key="cup", name="Cup", format=format)
        id = (await tournaments.CreateTournament(creation, metadata=ORGANISER)).tournament.id
        roster = pb.ImportRosterRequest(tournament_id=id)
        for row in range(1, PLAYERS + 1):
            roster.rows.add(row=row, name=f"Player {row}", deck=pb.DeckList(text="red-starter"))
        imported = await tournaments.ImportRoster(roster, metadata=ORGANISER)
        tokens = {row.player.id: row.player.token for row in imported.rows}
        others = await _other_matches(server, stub)
        for number in range(rounds):
            quiet += (await _during(asyncio.sleep(QUIET_SECONDS), others))[2]
            request = pb.PairRoundRequest(tournament_id=id, idempotency_key=f"round {number}")
            pairing = tournaments.PairRound(request, metadata=ORGANISER)
            response, took, latencies = await _during(pairing, others)
            seconds.append(took)
            busy += latencies
            await _finish(stub, response.round, tokens)
            # It answers once every result has been taken in.
            await tournaments.GetCheckpoint(
                pb.GetCheckpointRequest(tournament_id=id), metadata=ORGANISER
            )
    report.table(
        [f"{PLAYERS:,} players, {rounds} rounds", "Result"],
        [
            ["Seconds to pair a round and start its matches", spread(seconds, 1)],
            ["Other matches' p99 before, ms", f"{_p99_ms(quiet):.1f}"],
            ["Other matches' p99 meanwhile, ms", f"{_p99_ms(busy):.1f}"],
        ],
    )
    ratios = {
        "slowest_pairing_seconds": Ratio([max(seconds)], at_most=10),
        "p99_pairing_vs_quiet": Ratio([_p99_ms(busy) / _p99_ms(quiet)], at_most=2),
    }
    report.conclude(ratios, {})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10, metavar="N")
    asyncio.run(main(parser.parse_args().rounds))
