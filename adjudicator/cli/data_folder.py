"""What the commands that work on a server's data folder share."""

import argparse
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


def folder(text: str) -> Path:
    # An unset shell variable would otherwise mean the current folder.
    if not text:
        raise argparse.ArgumentTypeError("expected a folder")
    return Path(text)


@contextmanager
def working_on(data: Path) -> Iterator[None]:
    if not any((data / name).exists() for name in (SIGNING_KEY, TOKEN_SECRET, STORE_NAME)):
        raise CommandError(
            f"{data} holds no store and no keyring; --data is the folder that `serve` was given"
        )
    try:
        yield
    except (KeyringError, StoreUnavailable, PersistenceError) as error:
        raise CommandError(str(error)) from error
