"""adjudicator serve"""

import argparse
import asyncio
import logging
import os
import signal
from pathlib import Path

from adjudicator.api.server import CannotServe, serving
from adjudicator.cli.output import CommandError, add_cards_flag
from adjudicator.library.shelf import Shelf


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data",
        type=Path,
        default=Path("data"),
        metavar="DIR",
        help="where the store and the keyring live; default: data",
    )
    parser.add_argument(
        "--listen",
        default="127.0.0.1:50051",
        metavar="HOST:PORT",
        help="port 0 picks a free one; default: %(default)s",
    )
    add_cards_flag(parser)


def run(args: argparse.Namespace) -> int:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    try:
        asyncio.run(_serve(args, Shelf(cards=args.cards)))
    except CannotServe as error:
        raise CommandError(str(error)) from error
    return 0


async def _serve(args: argparse.Namespace, shelf: Shelf) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    token = os.environ.get("ADJUDICATOR_TOKEN", "").strip()
    if not (token.isascii() and token.isprintable()):
        raise CommandError("ADJUDICATOR_TOKEN must be printable ASCII")
    async with serving(args.data, args.listen, shelf, token) as server:
        print(f"Listening on {server.address}, with data in {args.data}")
        where = "ADJUDICATOR_TOKEN" if token else server.keyring.organiser_token_path
        print(f"The organiser's token is in {where}", flush=True)
        await stop.wait()
    # gRPC's tasks for the last calls outlive its stop, and log a traceback if they are cancelled.
    if ending := asyncio.all_tasks() - {asyncio.current_task()}:
        await asyncio.wait(ending, timeout=1)
