"""The worst neighbours, in a process of their own. Each repeats its work until told to stop.

A line on standard input says `start` or `stop`. The answer to `stop` is what was done.
"""

import asyncio
import http.client
import json
import os
import secrets
import sys
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from typing import Any, Final

import grpc

from adjudicator import v1 as pb
from adjudicator.decklists.reader import MAX_ROWS
from adjudicator.server import limits
from adjudicator.v1.judging_service_pb2_grpc import JudgingServiceStub
from adjudicator.v1.matches_service_pb2_grpc import MatchesServiceStub
from adjudicator.v1.rulebooks_service_pb2_grpc import RulebooksServiceStub
from benchmarks.filling import fill
from benchmarks.in_process import play_on
from benchmarks.load import CREATION, bearing
from benchmarks.measuring import TOKEN

LONG_MATCH_MOVES: Final = 1_000
SPECTATORS: Final = 100
# Each neighbour waits for its answer, and then for this long.
REST_SECONDS: Final = 1
ORGANISER: Final = bearing(TOKEN)


def fill_long_matches(data: Path) -> list[str]:
    """The ids of two: one to rewind, and one to export, audit and replay."""
    tables = fill(data, [CREATION] * 2, lambda m, n: play_on(m, LONG_MATCH_MOVES, Random(n)))
    return [table.match_id for table in tables]


class Neighbours:
    def __init__(self, address: str, web_port: str, watched: str, read: str) -> None:
        channel = grpc.aio.insecure_channel(address, [("grpc.max_receive_message_length", -1)])
        self._matches: Any = MatchesServiceStub(channel)
        self._judging: Any = JudgingServiceStub(channel)
        self._rulebooks: Any = RulebooksServiceStub(channel)
        self._web_port, self._watched, self._read = int(web_port), watched, read
        self._dice = Random(0)
        names = (f"1 {self._dice.randbytes(30).hex()}" for _ in range(MAX_ROWS))
        self._deck = pb.CheckDeckRequest(
            rulebook="holobeat", deck=pb.DeckList(text="\n".join(names))
        )
        # An empty pick takes two bytes.
        picks = pb.Move.FromString(pb.Move(picks=[pb.Pick()]).SerializeToString() * 500_000)
        self._wide_protobuf = pb.SubmitMoveRequest(move=picks).SerializeToString()
        self._submit_bytes: Any = channel.unary_unary("/adjudicator.v1.MatchesService/SubmitMove")
        # Each counts as two items: itself, and its place in the list.
        items = limits.MAX_ITEMS // 2 - 10
        self._wide_json = json.dumps({"move": {"picks": [{}] * items}})

    async def watch(self) -> None:
        request = pb.WatchRequest(match_id=self._watched, viewpoint=pb.VIEWPOINT_SPECTATOR)
        self._streams = [
            self._matches.Watch(request, metadata=ORGANISER) for _ in range(SPECTATORS)
        ]
        await self._all_read()

    async def _all_read(self) -> None:
        for stream in self._streams:
            while (await stream.read()).update.downtime:
                pass

    async def rewinds(self) -> None:
        step = self._dice.randrange(4, LONG_MATCH_MOVES)
        act = pb.Act(reason="a test", rewind=pb.Act.Rewind(step=step))
        request = pb.ActOnMatchRequest(
            match_id=self._watched, idempotency_key=secrets.token_hex(8), act=act
        )
        await self._judging.ActOnMatch(request, metadata=ORGANISER)
        await self._all_read()

    async def previews(self) -> None:
        request = pb.PreviewActRequest(
            match_id=self._read, act=pb.Act(rewind=pb.Act.Rewind(step=3))
        )
        await self._judging.PreviewAct(request, metadata=ORGANISER)

    async def exports(self) -> None:
        request = pb.ExportMatchRequest(match_id=self._read)
        await self._judging.ExportMatch(request, metadata=ORGANISER)

    async def audits(self) -> None:
        request = pb.AuditMatchRequest(match_id=self._read)
        found = await self._judging.AuditMatch(request, metadata=ORGANISER)
        assert found.verdict == pb.VERDICT_SOUND

    async def replays(self) -> None:
        async for _ in self._matches.Replay(
            pb.ReplayRequest(match_id=self._read), metadata=ORGANISER
        ):
            pass

    async def deck_lists(self) -> None:
        assert (await self._rulebooks.CheckDeck(self._deck)).problems

    async def wide_protobuf(self) -> None:
        with suppress(grpc.aio.AioRpcError):
            await self._submit_bytes(self._wide_protobuf, metadata=ORGANISER)

    async def wide_json(self) -> None:
        def post() -> int:
            with closing(http.client.HTTPConnection("127.0.0.1", self._web_port)) as web:
                path = "/adjudicator.v1.MatchesService/SubmitMove"
                web.request("POST", path, self._wide_json, {"Content-Type": "application/json"})
                return web.getresponse().status

        # It is parsed in full before it is found to have no token.
        assert await asyncio.to_thread(post) == http.HTTPStatus.UNAUTHORIZED


WORK: Final = (
    Neighbours.rewinds,
    Neighbours.previews,
    Neighbours.exports,
    Neighbours.audits,
    Neighbours.replays,
    Neighbours.deck_lists,
    Neighbours.wide_protobuf,
    Neighbours.wide_json,
)


async def main(*arguments: str) -> None:
    await (neighbours := Neighbours(*arguments)).watch()
    done: Counter[str] = Counter()
    tasks: list[asyncio.Task[None]] = []
    working = False

    async def repeat(work: Any) -> None:
        while working:
            await work(neighbours)
            done[work.__name__.replace("_", " ")] += 1
            await asyncio.sleep(REST_SECONDS)

    while word := (await asyncio.to_thread(sys.stdin.readline)).strip():
        if working := word == "start":
            done.clear()
            tasks = [asyncio.create_task(repeat(work)) for work in WORK]
        else:
            await asyncio.gather(*tasks)
        print(", ".join(f"{count} {name}" for name, count in sorted(done.items())), flush=True)


if __name__ == "__main__":
    # Real neighbours have machines of their own, and take no core from the server.
    os.nice(19)
    asyncio.run(main(*sys.argv[1:]))
