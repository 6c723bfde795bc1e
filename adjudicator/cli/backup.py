"""adjudicator backup"""

import argparse
import os
import signal
from typing import Final

from adjudicator.cli.shared import data_folder, flags, output
from adjudicator.engine.text import Text
from adjudicator.maintenance.backup import back_up, back_up_keyring, holds_store

COPIED: Final = Text(
    "Copied the store and the keyring to {folder}; keep it secret. Matches: {matches}.",
    "ストアと鍵を{folder}にコピーしました。秘密に保管してください。対戦:{matches}件",
)
KEYRING_ONLY: Final = Text(
    "Copied only the keyring to {folder}; keep it secret. "
    "The matches are in PostgreSQL: back them up with pg_dump.",
    "鍵のみを{folder}にコピーしました。秘密に保管してください。"
    "対戦はPostgreSQLにあるため、pg_dumpでバックアップしてください。",
)


def configure(parser: argparse.ArgumentParser) -> None:
    data_folder.add_data_flag(parser)
    parser.add_argument(
        "-o",
        "--output",
        type=data_folder.path,
        required=True,
        metavar="DEST",
        help="the folder to make, which must not exist",
    )
    flags.add_format_flags(parser)


def run(args: argparse.Namespace) -> int:
    # So that a scheduler's time limit leaves no unfinished copy behind.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with data_folder.working_on(args.data):
        matches = None
        if holds_store(args.data):
            matches = back_up(args.data, args.output)
        else:
            back_up_keyring(args.data, args.output)
    if matches is not None and os.environ.get("ADJUDICATOR_DATABASE"):
        output.complain("the database in ADJUDICATOR_DATABASE was not copied; use pg_dump for it")
    if args.json:
        output.emit({"folder": str(args.output), "matches": matches})
    elif matches is None:
        output.say(KEYRING_ONLY.fill(folder=str(args.output)).of(args.lang))
    else:
        output.say(COPIED.fill(folder=str(args.output), matches=matches).of(args.lang))
    return 0
