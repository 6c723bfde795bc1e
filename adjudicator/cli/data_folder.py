"""What the commands that work on a server's data folder share."""

import argparse
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from eventsourcing.persistence import PersistenceError

from adjudicator.cli.output import CommandError
from adjudicator.matches.errors import StoreUnavailable
from adjudicator.matches.keyring import SIGNING_KEY, TOKEN_SECRET, KeyringError
from adjudicator.matches.opening import STORE_NAME


def add_data_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data",
        type=folder,
        default=Path("data"),
        metavar="DIR",
        help="the server's data folder; default: data",
    )


def add_database_flag(parser: argparse.ArgumentParser, purpose: str) -> None:
    parser.add_argument(
        "--database", metavar="URL", help=f"{purpose}; default: the variable ADJUDICATOR_DATABASE"
    )


def database_url(args: argparse.Namespace) -> str:
    url: str = (args.database or os.environ.get("ADJUDICATOR_DATABASE", "")).strip()
    # The driver would take the rest of such a password for the host, and quote it in its error.
    if "@" in re.sub(r"^\w+://([^@/]*@)?", "", url).partition("?")[0]:
        raise CommandError(
            "the database's URL must look like postgresql://USER:PASSWORD@HOST:PORT/NAME, "
            "with %40 for an @ and %2F for a / in the password"
        )
    return url


def folder(text: str) -> Path:
    # An unset shell variable would otherwise mean the current folder.
    if not text:
        raise argparse.ArgumentTypeError("expected a folder")
    return Path(text)


@contextmanager
def working_on(data: Path | None) -> Iterator[None]:
    if data and not any((data / name).exists() for name in (SIGNING_KEY, TOKEN_SECRET, STORE_NAME)):
        raise CommandError(
            f"{data} holds no store and no keyring; --data is the folder that `serve` was given"
        )
    try:
        yield
    except (KeyringError, StoreUnavailable, PersistenceError) as error:
        raise CommandError(str(error)) from error
