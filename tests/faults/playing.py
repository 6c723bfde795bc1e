"""Random legal play through the client, in the ways that are hardest on two servers."""

import asyncio
import time
from collections import Counter
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from typing import NamedTuple

from adjudicator import v1 as pb
from adjudicator.client import AsyncClient, Refused, move, random_move
from adjudicator.client._play_streams import Tagged
from adjudicator.client._seat import new_key
from adjudicator.record.codec import read_values
from tests.faults.checks import Seen

# usual:   the client places the match.
# split:   each seat keeps to a server of its own, and goes back to it after a fault.
# clocked: it begins on a server that is about to die, and is silent through the fault.
# late:    split, with many moves made at about the deadline, which both servers are keeping.
# twice:   each request goes to both servers at once, under one key.
# racing:  both servers get a move for the decision and one from the other seat, all at once.
STYLES = ("clocked", "split", "twice", "racing", "usual", "late", "usual")
CLOCK_SECONDS = {"clocked": 1.5, "late": 0.4}


class Clients(NamedTuple):
    usual: AsyncClient
    # One for each server. It has both addresses, and is steered to its own.
    sides: list[AsyncClient]


@dataclass
class Wave:
    """The matches that begin before one fault, and that wait for it before they end."""

    victim: int | None
    moves_before_fault: int
    due: asyncio.Event = field(default_factory=asyncio.Event)
    mended: asyncio.Event = field(default_factory=asyncio.Event)

    def moved(self):
        self.moves_before_fault -= 1
        if self.moves_before_fault <= 0:
            self.due.set()


class Match:
    def __init__(self, clients, wave, style, rulebook, decks, move_cap, dice):
        self.id = ""
        self.style = style
        self.rulebook = rulebook
        self.seen = Seen()
        self.seated = asyncio.Event()
        self.answers = Counter()
        self._clients, self._wave, self._decks, self._dice = clients, wave, decks, dice
        self._move_cap = 10 if style in CLOCK_SECONDS else move_cap
        self._waits_from = dice.randrange(move_cap // 2, move_cap)
        self._turns = 0

    async def play(self):
        organiser = self._clients.usual
        # Enough life that no match is over before its fault.
        options = {"life": 40} if self.rulebook == "highlander" else {}
        clocks = {"decision_seconds": CLOCK_SECONDS.get(self.style, 0)}
        created = await organiser.create_match(self.rulebook, options=options, clocks=clocks)
        self.id, self._tokens = created.match.id, {"a": created.token_a, "b": created.token_b}
        if self.style == "clocked":
            await self._wave.due.wait()
        async with AsyncExitStack() as stack, asyncio.TaskGroup() as tasks:
            tasks.create_task(self._watch(organiser.with_token(created.spectator_token)))
            joining = (self._client_of(name).join(self.id, self._decks.get(name)) for name in "ab")
            for seat in await asyncio.gather(*joining):
                await stack.enter_async_context(seat)
                self.seen.receipts += seat.receipts
                tasks.create_task(self._sit(seat))
            self.seated.set()

    def _client_of(self, seat):
        if self.style == "usual":
            return self._clients.usual.with_token(self._tokens[seat])
        return self._steered(seat, self._side_of(seat))

    def _side_of(self, seat):
        if self.style == "clocked" and self._wave.victim is not None:
            return self._wave.victim
        return "ab".index(seat)

    def _steered(self, seat, side):
        client = self._clients.sides[side].with_token(self._tokens[seat])
        router = client._connection.router
        if not router.servers[side].failing:
            router.place(self.id, router.servers[side])
        return client

    async def _watch(self, spectator):
        if self.style == "clocked":
            # The other server must find this match's deadlines with nobody to prompt it.
            await self._wave.mended.wait()
        async for update, _ in spectator.watch(self.id):
            self.seen.watched.append(update.step)

    async def _sit(self, seat):
        if self.style == "clocked":
            await self._wave.mended.wait()
        async for decision in seat.decisions():
            if self._turns >= self._waits_from:
                await self._wave.mended.wait()
            self._turns += 1
            if self._turns > self._move_cap:
                await self._submit(seat, move("concede"))
            elif self.style in ("twice", "racing"):
                await self._send_to_both(seat.name, decision)
            else:
                await self._prepare(seat)
                await self._submit(seat, random_move(decision, self._dice))
            self._wave.moved()

    async def _prepare(self, seat):
        # Lateness on its own turn would lose the match, and on the other's it is a pass.
        if self.style == "late" and read_values(seat.view.table.values)["turn"] != seat.name:
            left = seat.view.deadline.ToMicroseconds() / 1e6 - time.time()
            await asyncio.sleep(left + self._dice.uniform(-0.01, 0.005))
        elif self.style == "split":
            router = self._client_of(seat.name)._connection.router
            if seat._stream and seat._stream.server is not router.choose(self.id):
                await seat.close()

    async def _submit(self, seat, chosen):
        try:
            self._keep(await seat.submit(chosen), accepted=True)
        except Refused as refused:
            self._keep(refused.receipt, accepted=False)
        self.answers[
            f"answers on {'PlayMany' if isinstance(seat._stream, Tagged) else 'Play'}"
        ] += 1

    async def _send_to_both(self, seat, decision):
        def request(decision_id, chosen):
            return pb.SubmitMoveRequest(
                match_id=self.id, idempotency_key=new_key(), decision_id=decision_id, move=chosen
            )

        first, second = (request(decision.id, random_move(decision, self._dice)) for _ in range(2))
        sending = [(seat, 0, first), (seat, 1, first if self.style == "twice" else second)]
        if self.style == "racing":
            # It is for the next decision, so whether it is accepted depends on who comes first.
            early = request(decision.id + 1, move("pass"))
            sending += [("b" if seat == "a" else "a", side, early) for side in (0, 1)]
        await asyncio.gather(*(self._send(*each) for each in sending))

    async def _send(self, seat, side, request):
        connection = self._steered(seat, side)._connection
        response = await connection.call(connection.matches.SubmitMove, request)
        self._keep(response.receipt, accepted=not response.HasField("refusal"))

    def _keep(self, receipt, *, accepted):
        self.seen.receipts.append(receipt)
        if accepted:
            self.seen.accepted.add(receipt.entry_hash)
