"""What the commands that work on a server's data folder share."""

import argparse
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from adjudicator.auth.keyring import SIGNING_KEY, TOKEN_SECRET, KeyringError
from adjudicator.cli.shared.output import CommandError
from adjudicator.storage.connect import STORE_NAME
from adjudicator.storage.errors import PersistenceError, StoreUnavailable
from adjudicator.storage.locations import check_database_url, check_path


def add_data_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data",
        type=path,
        default=os.environ.get("ADJUDICATOR_DATA", "").strip() or "data",
        metavar="DIR",
        help="the server's data folder; default: the variable ADJUDICATOR_DATA, or data",
    )


def add_database_flag(parser: argparse.ArgumentParser, purpose: str) -> None:
    parser.add_argument(
        "--database", metavar="URL", help=f"{purpose}; default: the variable ADJUDICATOR_DATABASE"
    )


def database_url(args: argparse.Namespace) -> str:
    url: str = (args.database or os.environ.get("ADJUDICATOR_DATABASE", "")).strip()
    try:
        return url and check_database_url(url)
    except ValueError as error:
        raise CommandError(f"the database's URL: {error}") from None


def path(text: str) -> Path:
    try:
        return Path(check_path(text))
    except ValueError as error:
        raise argparse.ArgumentTypeError(error) from None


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
