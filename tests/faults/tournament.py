"""Bots play a tournament through faults. It must end with the standings that its matches imply."""

import asyncio
from collections import Counter, defaultdict
from contextlib import ExitStack, closing
from itertools import cycle
from random import Random

from adjudicator.client import AsyncClient, move, random_move
from adjudicator.competition.standings import TableResult, standings
from adjudicator.record.match_log import is_step
from tests.conftest import TIMEOUT, TOKEN, Server
from tests.faults import checks
from tests.faults.faults import Service
from tests.faults.run import Outcome

BEST_OF, WINS_NEEDED, LAST_STEP = 3, 2, 8


def tournament_run(cluster, folder, faults, *, players, seed, rounds=0):
    """On two servers and PostgreSQL, or with no cluster on one server and SQLite."""
    folder.mkdir()
    database = cluster.new_database() if cluster else ""
    with ExitStack() as stack:
        servers = [
            stack.enter_context(closing(Server(folder / "data", database=database, forked=True)))
            for _ in range(2 if cluster else 1)
        ]
        run = _Run(Service(cluster, servers), faults, Random(seed))
        view = asyncio.run(asyncio.wait_for(run.play(players, rounds), TIMEOUT * 5))
        logs = checks.stored_logs(servers[0])
        found = [*breaches(view, logs), *checks.breaches({}, {}, [s.stderr for s in servers])]
    return Outcome(run.counts + Counter(matches=len(logs), rounds=len(view.rounds)), found)


def breaches(view, logs):
    """Works out each series from the matches' own logs, without the tournament's results."""
    played = defaultdict(list)
    for match_id, links in logs.items():
        place = links[0].entry.opening.tournament
        last = [link.entry for link in links if is_step(link.entry)][-1]
        winner = last.outcome.standing.result.winner
        played[place.round, place.table].append((place.match, match_id, winner))
    results = []
    if [each.round for each in view.rounds] != list(range(1, view.tournament.swiss_rounds + 1)):
        yield "the rounds are not paired once each"
    for table in (table for each in view.rounds for table in each.tables):
        where = f"round {table.round} table {table.table}"
        matches = sorted(played.pop((table.round, table.table), []))
        if [match_id for _, match_id, _ in matches] != [match.id for match in table.matches]:
            yield f"{where}: its stored matches are not those that the tournament names"
        winners = [winner for _, _, winner in matches]
        wins = [winners.count(seat) for seat in "ab"]
        if len(table.players) == 1:
            results.append(TableResult(table.players))
        elif max(wins) != WINS_NEEDED or winners.count(winners[-1]) != WINS_NEEDED:
            yield f"{where}: no series of best of {BEST_OF} has the winners {winners}"
        else:
            winner = table.players[wins.index(WINS_NEEDED)]
            results.append(TableResult(table.players, wins, winners.count("draw"), winner))
    for round, table in played:
        yield f"round {round} table {table} has a match, and was never paired"
    implied = standings([line.player for line in view.standings], results)
    told = [(each.player, each.points, each.omw, each.gw, each.ogw) for each in view.standings]
    if told != [(player, points, *map(float, shares)) for player, points, *shares in implied]:
        yield "the standings are not those that the matches imply"


class _Run:
    def __init__(self, service, faults, dice):
        self.counts = Counter()
        self._service, self._faults, self._dice = service, cycle(faults), dice
        self._ending = asyncio.Event()

    async def play(self, players, rounds):
        addresses = [server.address for server in self._service.servers]
        async with AsyncClient(addresses, TOKEN) as organiser, asyncio.TaskGroup() as tasks:
            tournament = await organiser.create_tournament(
                "highlander",
                "Faults",
                best_of=BEST_OF,
                rounds=rounds,
                clocks={"decision_seconds": 0},
            )
            for number in range(players):
                player = await tournament.register(f"Bot {number}")
                tasks.create_task(self._play_all(organiser.with_token(player.token)))
            while (await tournament.get()).tournament.next_stage:
                self._ending.clear()
                # One fault as the round is being paired, and one as a result is being taken in.
                await asyncio.gather(tournament.pair(), self._strike())
                await self._ending.wait()
                await self._strike()
                while (await tournament.get()).tournament.open_tables:
                    await asyncio.sleep(0.1)
            await tournament.close()
            return await tournament.get()

    async def _strike(self):
        await asyncio.sleep(self._dice.uniform(0, 0.02))
        fault = next(self._faults)
        await asyncio.to_thread(fault.strike, self._service)
        await asyncio.to_thread(fault.mend, self._service)
        self.counts["faults"] += 1

    async def _play_all(self, bot):
        async for match_id in (await bot.tournament()).matches():
            async with await bot.join(match_id) as seat:
                async for decision in seat.decisions():
                    ends = seat.view.step >= LAST_STEP or self._dice.random() < 0.2
                    if ends:
                        self._ending.set()
                    await seat.submit(
                        move("concede") if ends else random_move(decision, self._dice)
                    )
            self._ending.set()
