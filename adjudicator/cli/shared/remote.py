"""What the commands that call a server share."""

import argparse
import asyncio
import os
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TypeVar

from adjudicator import v1 as pb
from adjudicator.catalog.files import read_bytes
from adjudicator.cli.shared.output import CommandError
from adjudicator.client import AsyncClient, ClientError, ServiceError
from adjudicator.client._addresses import read_addresses
from adjudicator.client._connection import Connection
from adjudicator.client._tls import check_ca
from adjudicator.decklists.charset import decode
from adjudicator.engine.definitions import Definitions
from adjudicator.record.pinning import read_definitions

T = TypeVar("T")


def add_server_flags(parser: argparse.ArgumentParser, *, required: bool = True) -> None:
    parser.add_argument(
        "--server",
        required=required,
        type=_addresses,
        metavar="ADDR[,ADDR]",
        help="HOST:PORT, or https://HOST:PORT for TLS; several for servers on one database",
    )
    parser.add_argument(
        "--ca",
        type=Path,
        metavar="FILE",
        help="trust this CA's certificate (PEM) for TLS; default: the system's",
    )
    parser.add_argument(
        "--token-file",
        type=Path,
        metavar="FILE",
        help="a file that holds your token; default: the variable ADJUDICATOR_TOKEN",
    )


def _addresses(text: str) -> str:
    try:
        read_addresses(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from error
    return text


def ca_of(args: argparse.Namespace) -> bytes | None:
    if args.ca is None:
        return None
    ca = read_bytes(args.ca)
    try:
        check_ca(ca, read_addresses(args.server))
    except ValueError as error:
        raise CommandError(f"--ca {args.ca}: {error}") from error
    return ca


def token_of(args: argparse.Namespace) -> str:
    if args.token_file:
        return decode(read_bytes(args.token_file)).strip()
    if token := os.environ.get("ADJUDICATOR_TOKEN", "").strip():
        return token
    raise CommandError(
        "no token: set ADJUDICATOR_TOKEN, or pass --token-file DIR/organiser-token "
        "with the server's data folder"
    )


def with_client(
    args: argparse.Namespace,
    work: Callable[[AsyncClient], Awaitable[T]],
    receipts: Path | None = None,
) -> T:
    token, ca = token_of(args), ca_of(args)

    async def connected() -> T:
        async with AsyncClient(args.server, token, ca=ca, receipts=receipts) as client:
            return await work(client)

    try:
        return asyncio.run(connected())
    except ClientError as error:
        raise command_error(error, args) from error


def command_error(error: ClientError, args: argparse.Namespace) -> CommandError:
    """In English a command keeps the error's own text, which names its flags and fields."""
    if isinstance(error, ServiceError) and getattr(args, "lang", "en") == "ja":
        return CommandError(error.message.ja)
    return CommandError(str(error))


def with_connection(args: argparse.Namespace, work: Callable[[Connection], Awaitable[T]]) -> T:
    """For the calls that the public client doesn't offer."""
    return with_client(args, lambda client: work(client._connection))


async def pinned_definitions(connection: Connection, match_id: str) -> Definitions:
    """Asked for as a spectator, so that no look is logged."""
    request = pb.GetMatchRequest(match_id=match_id, include_rulebook=True)
    return read_definitions((await connection.call(connection.matches.GetMatch, request)).rulebook)
