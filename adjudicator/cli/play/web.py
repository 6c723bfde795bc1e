"""`play --web`: a server for one match, with bots in the seats that no person takes."""

import argparse
import asyncio
import secrets
import signal
import webbrowser
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Final

from adjudicator import v1 as pb
from adjudicator.catalog.registry import GameRegistry
from adjudicator.cli.shared import output
from adjudicator.cli.shared.remote import command_error
from adjudicator.client import AsyncClient, AsyncSeat, ClientError, Refused, random_move
from adjudicator.engine.seats import Seat
from adjudicator.engine.text import Language, Text
from adjudicator.server.lifecycle import serving
from adjudicator.server.settings import Settings

BOT: Final = Text("Bot", "ボット")
LINK: Final = Text("Seat {seat} plays at {link}", "席{seat}のページ:{link}")
STOPPING: Final = Text(
    "Ctrl-C stops the server, and the match is not kept.",
    "Ctrl-Cでサーバーを止めます。対戦は保存されません。",
)
RELEASED: Final = Text("The match is over.", "対戦が終了しました。")
ANY_PORT: Final = "127.0.0.1:0"
# So that a person can follow what a bot does.
PAUSE_SECONDS: Final = 0.6


def play_in_browser(
    args: argparse.Namespace,
    registry: GameRegistry,
    seats: Sequence[Seat],
    people: Collection[Seat],
    deck_lists: Mapping[Seat, bytes],
) -> int:
    for name in ("seed", "auto_pass", "stops"):
        if getattr(args, name) is not None:
            raise output.CommandError(f"--{name.replace('_', '-')} does not go with --web")
    bots = [seat for seat in seats if seat not in people]
    # A person who has named no deck picks one on the page.
    decks = {seat: deck for seat, deck in deck_lists.items() if args.deck or seat in bots}
    with TemporaryDirectory() as folder, suppress(asyncio.CancelledError):
        try:
            asyncio.run(_host(args, registry, Path(folder), bots, decks))
        except ClientError as error:
            raise command_error(error, args) from error
    return 0


async def _host(
    args: argparse.Namespace,
    registry: GameRegistry,
    folder: Path,
    bots: Sequence[Seat],
    decks: Mapping[Seat, bytes],
) -> None:
    token = secrets.token_urlsafe()
    # Not from the environment, which may name a real server's database.
    settings = Settings.model_construct(data=folder, listen=ANY_PORT, web=ANY_PORT, token=token)
    async with serving(settings, registry) as server, AsyncClient(server.address, token) as host:
        created = await host.create_match(
            args.rulebook,
            options=dict(args.option),
            players=dict.fromkeys(bots, BOT.of(args.lang)),
            decks=decks,
            clocks={"decision_seconds": 0},
            seats=args.seats,
        )
        match_id = created.match.id
        seats = [await host.with_token(created.tokens[bot]).join(match_id) for bot in bots]
        links = {seat: link for seat, link in sorted(created.links.items()) if seat not in bots}
        running = asyncio.gather(_organise(host, match_id, seats, args.lang), *map(_play, seats))
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, running.cancel)
        lines = [LINK.fill(seat=seat, link=link) for seat, link in links.items()]
        output.say_lines([line.of(args.lang) for line in (*lines, STOPPING)])
        # Some browsers' commands don't return until the browser is closed.
        Thread(target=webbrowser.open, args=[links[min(links)]], daemon=True).start()
        await running


async def _play(bot: AsyncSeat) -> None:
    async for decision in bot.decisions():
        move = random_move(decision)
        if move.kind != "pass":
            await asyncio.sleep(PAUSE_SECONDS)
        # A person may have conceded or taken a move back meanwhile.
        with suppress(Refused):
            await bot.submit(move)


async def _organise(
    host: AsyncClient, match_id: str, bots: Sequence[AsyncSeat], language: Language
) -> None:
    """The bots agree to whatever is proposed, and the match is released when it ends."""
    async for _, view in host.watch(match_id):
        if bot := next((bot for bot in bots if bot.name in view.proposal.awaited), None):
            # The proposal may have lapsed meanwhile.
            with suppress(ClientError):
                await bot.answer_proposal(view.proposal.id, accept=True)
    await host.judging.act(match_id, pb.Act(release=pb.Act.Plain(), reason=RELEASED.of(language)))
    # The page still needs the server, for the log and the bundle.
    await asyncio.Event().wait()
