"""adjudicator migrate"""

import argparse
from typing import Final

from adjudicator.cli.shared import data_folder, flags, output
from adjudicator.engine.text import Text
from adjudicator.storage import moved_note
from adjudicator.storage.connect import STORE_NAME

MOVED: Final = Text(
    "Moved the store to PostgreSQL, and compared every row. Matches: {matches}. "
    "Serve it with the same --data and --database. The old store is kept as {file}.",
    "ストアをPostgreSQLに移行し、全行を照合しました。対戦:{matches}件。"
    "同じ--dataと--databaseでサーバーを起動してください。元のストアは{file}に残してあります。",
)


def configure(parser: argparse.ArgumentParser) -> None:
    data_folder.add_data_flag(parser)
    data_folder.add_database_flag(parser, "an empty PostgreSQL database")
    flags.add_format_flags(parser)


def run(args: argparse.Namespace) -> int:
    if not (url := data_folder.database_url(args)):
        raise output.CommandError("no database: pass --database URL, or set ADJUDICATOR_DATABASE")
    try:
        from adjudicator.maintenance.move_to_postgres import migrate
    except ImportError as error:
        raise output.CommandError(
            "PostgreSQL needs its driver: install this package with the extra `postgres`"
        ) from error
    with data_folder.working_on(args.data):
        matches = migrate(args.data, url)
    old_copy = str(moved_note.old_copy(args.data / STORE_NAME))
    if args.json:
        output.emit({"matches": matches, "file": old_copy})
    else:
        output.say(MOVED.fill(matches=matches, file=old_copy).of(args.lang))
    return 0
