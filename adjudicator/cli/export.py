"""adjudicator export"""

import argparse
import os
import tempfile
from pathlib import Path
from typing import Final

from adjudicator import v1 as pb
from adjudicator.cli.shared import output, remote
from adjudicator.engine.text import Text

WRITTEN: Final = Text(
    "Wrote {file}. It shows both decks and the seed.",
    "{file}に書き出しました。両者のデッキとシードが含まれます。",
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("match", metavar="MATCH", help="the match's id")
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="FILE", help="where to write the bundle"
    )
    remote.add_server_flags(parser)
    output.add_format_flags(parser)


def run(args: argparse.Namespace) -> int:
    request = pb.ExportMatchRequest(match_id=args.match)
    data = remote.with_connection(args, lambda c: c.call(c.judging.ExportMatch, request)).bundle
    try:
        write_whole(args.output, data)
    except OSError as error:
        raise output.CommandError(f"{args.output}: {error.strerror}") from None
    if args.json:
        output.emit({"match": args.match, "file": str(args.output), "bytes": len(data)})
    else:
        output.say(WRITTEN.fill(file=str(args.output)).of(args.lang))
    return 0


def write_whole(path: Path, data: bytes) -> None:
    """For its owner only. An older file stays as it was until the new one is complete."""
    if path.exists() and not path.is_file():
        raise output.CommandError(f"{path}: not a regular file")
    path = Path(os.path.realpath(path))
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=".export-")
    draft = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(descriptor)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
