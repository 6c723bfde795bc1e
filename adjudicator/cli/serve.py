"""adjudicator serve"""

import argparse
import asyncio
import logging
import os
import re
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
    parser.add_argument(
        "--web",
        metavar="HOST:PORT",
        help="also serve the judge's console, and the API for browsers and curl",
    )
    parser.add_argument(
        "--allow-origin",
        action="append",
        type=_origin,
        default=[],
        metavar="URL",
        help="let pages from this origin call the web port; may be repeated; default: none",
    )
    parser.add_argument("--database", default="", metavar="URL")
    add_cards_flag(parser)


def _origin(text: str) -> str:
    """As a browser spells it, since origins are compared letter by letter."""
    found = re.fullmatch(
        r"([a-z][a-z0-9+.-]*)://([a-z0-9._-]+|\[[0-9a-f:]+\])(:[1-9][0-9]{0,4})?/?", text.lower()
    )
    if not found:
        raise argparse.ArgumentTypeError(
            f"expected an origin such as http://localhost:3000, with no path, not {text!r}"
        )
    scheme, host, port = found.groups("")
    implied = (scheme, port) in (("http", ":80"), ("https", ":443"))
    return f"{scheme}://{host}{'' if implied else port}"


def run(args: argparse.Namespace) -> int:
    if args.allow_origin and args.web is None:
        raise CommandError("--allow-origin needs --web")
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
    async with serving(
        args.data, args.listen, shelf, token, args.web, args.allow_origin, args.database
    ) as server:
        print(f"Listening on {server.address}, with data in {args.data}")
        if server.web:
            print(f"Console at {server.web}/")
            print("Open it in a browser, and sign in with a judge's or the organiser's token")
        where = "ADJUDICATOR_TOKEN" if token else server.keyring.organiser_token_path
        print(f"The organiser's token is in {where}", flush=True)
        await stop.wait()
    # gRPC's tasks for the last calls outlive its stop, and log a traceback if they are cancelled.
    if ending := asyncio.all_tasks() - {asyncio.current_task()}:
        await asyncio.wait(ending, timeout=1)
