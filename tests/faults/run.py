"""Plays waves of matches on two servers, with a fault in the middle of each wave."""

import asyncio
import time
from collections import Counter
from contextlib import AsyncExitStack, ExitStack, closing
from itertools import cycle, islice
from random import Random
from typing import NamedTuple
from uuid import UUID

from adjudicator import v1 as pb
from adjudicator.catalog.decks import pairing, shipped_decks
from adjudicator.catalog.registry import GameRegistry
from adjudicator.client import AsyncClient
from adjudicator.matches.steady_clock import now
from adjudicator.record.match_log import Link, is_accepted_move
from tests.conftest import TIMEOUT, TOKEN, Server
from tests.faults import checks
from tests.faults.faults import Service
from tests.faults.playing import STYLES, Clients, Match, Wave

# Each fault comes round again for every so many matches.
MATCHES_PER_LAP = 100


class Outcome(NamedTuple):
    counts: Counter[str]
    breaches: list[str]


def fault_run(cluster, folder, faults, *, matches, seed, move_cap, say=lambda line: None):
    database = cluster.new_database()
    with ExitStack() as stack:
        servers = [
            stack.enter_context(closing(Server(folder / "data", database=database)))
            for _ in range(2)
        ]
        run = _Run(Service(cluster, servers), seed, move_cap, say)
        asyncio.run(run.play(faults * max(1, matches // MATCHES_PER_LAP), matches))
        logs = checks.stored_logs(servers[0])
        seen = {match.id: match.seen for match in run.matches}
        run.breaches += checks.breaches(seen, logs, [server.stderr for server in servers])
    entries = [link.entry for links in logs.values() for link in links]
    counts = {
        "matches": len(logs),
        "matches that pass the audit": sum(
            each.audit.verdict == pb.VERDICT_SOUND for each in seen.values()
        ),
        "receipts": sum(len(each.receipts) for each in seen.values()),
        "distinct receipts for accepted moves": sum(len(each.accepted) for each in seen.values()),
        "accepted moves in the log": sum(map(is_accepted_move, entries)),
        "refused moves in the log": sum(entry.outcome.HasField("refusal") for entry in entries),
        "time-outs in the log": sum(entry.HasField("timeout") for entry in entries),
    }
    return Outcome(Counter(counts | dict(sorted(run.counts.items()))), run.breaches)


class _Run:
    def __init__(self, service, seed, move_cap, say):
        self.matches, self.breaches, self.counts = [], [], Counter()
        self._service, self._seed, self._move_cap, self._say = service, seed, move_cap, say
        self._playing = {}
        registry = GameRegistry()
        games = sorted({rulebook.definitions.id for rulebook in registry.all()})
        self._decks = {
            game: [path.read_bytes() for path in shipped_decks(registry, game).values()]
            for game in games
        }
        self._other_games = cycle(game for game in games if game != "highlander")

    async def play(self, faults, count):
        addresses = [server.address for server in self._service.servers]
        async with AsyncExitStack() as stack:
            usual, *sides = [
                await stack.enter_async_context(AsyncClient(addresses, TOKEN)) for _ in range(3)
            ]
            # The others hold many seats, and so use the batched stream.
            for streams in sides[1]._connection.play_streams.values():
                streams.may_batch = False
            earlier = []
            for number, fault in enumerate(faults):
                # No more than two waves at once, or a slow machine would fall ever further behind.
                await asyncio.gather(*earlier)
                earlier = list(self._playing.values())
                size = len(range(number, count, len(faults)))
                await self._wave(Clients(usual, sides), fault, size)
            await asyncio.gather(*self._playing.values())
            for match in self.matches:
                self.counts += match.answers
                if match.id:
                    match.seen.audit = await usual._connection.call(
                        usual._connection.judging.AuditMatch,
                        pb.AuditMatchRequest(match_id=match.id),
                    )

    async def _wave(self, clients, fault, size):
        # No match waits before half its moves, so the fault comes while moves are in flight.
        dice = Random(f"{self._seed}:wave:{len(self.matches)}")
        wave = Wave(fault.victim, dice.randint(size, size * self._move_cap // 6))
        matches = [self._begin(clients, wave, style) for style in islice(cycle(STYLES), size)]
        clocked = [match for match in matches if match.style == "clocked"]
        async with asyncio.timeout(TIMEOUT):
            for event in (wave.due, *(match.seated for match in clocked)):
                await event.wait()
        in_play = sum(m.seated.is_set() and not task.done() for m, task in self._playing.items())
        if not in_play:
            self.breaches.append(f"{fault.name} came with no match in play")
        began = time.monotonic()
        await asyncio.to_thread(fault.strike, self._service)
        if fault.victim is not None:
            await asyncio.to_thread(self._await_time_outs, clocked, now())
        await asyncio.to_thread(fault.mend, self._service)
        wave.mended.set()
        self.counts[f"fault: {fault.name}"] += 1
        self._say(f"{fault.name}: {in_play} in play, mended in {time.monotonic() - began:.1f} s")

    def _begin(self, clients, wave, style):
        number = len(self.matches)
        # The others may not have a pass, or a move for silence.
        any_game = style not in ("clocked", "late", "racing")
        game = next(self._other_games) if any_game and number % 3 == 0 else "highlander"
        decks, dice = pairing(self._decks[game], number), Random(f"{self._seed}:{number}")
        match = Match(clients, wave, style, game, decks, self._move_cap, dice)
        self.matches.append(match)
        self.counts.update([f"game: {game}", f"style: {style}"])
        self._playing[match] = asyncio.create_task(self._see_through(match))
        return match

    async def _see_through(self, match):
        try:
            await asyncio.wait_for(match.play(), TIMEOUT * 2)
        except Exception as error:
            self.breaches.append(f"match {match.id} ({match.style}): a client raised {error!r}")
            self._say(self.breaches[-1])

    def _await_time_outs(self, matches, died):
        """The victim stays down until the other server has kept a deadline of each match."""
        give_up = time.monotonic() + TIMEOUT / 2
        for match in matches:
            while True:
                last = self._last_entry(match.id)
                if last.timeout.due > died:
                    self.counts["matches timed out while their server was down"] += 1
                elif last.outcome.standing.status != pb.STATUS_FINISHED:
                    if time.monotonic() < give_up:
                        time.sleep(0.1)
                        continue
                    self.breaches.append(f"match {match.id}: nobody kept its deadline")
                break

    def _last_entry(self, match_id):
        [[state]] = self._service.servers[0].sql(
            "SELECT state FROM stored_events WHERE originator_id = ? "
            "ORDER BY originator_version DESC LIMIT 1",
            UUID(match_id),
        )
        return Link.read(bytes(state)).entry
