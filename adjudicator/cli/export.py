"""adjudicator export"""

import argparse
from pathlib import Path
from typing import Final

from adjudicator.cli.shared import flags, output, remote
from adjudicator.cli.shared.files import write_whole
from adjudicator.engine.text import Text

WRITTEN: Final = Text(
    "Wrote {file}. It shows every hidden card and the seed.",
    "{file}に書き出しました。すべての非公開のカードとシードが含まれます。",
)


def configure(parser: argparse.ArgumentParser) -> None:
    flags.add_match_argument(parser)
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="FILE", help="where to write the bundle"
    )
    remote.add_server_flags(parser)
    flags.add_format_flags(parser)


def run(args: argparse.Namespace) -> int:
    data = remote.with_client(args, lambda client: client.export(args.match))
    write_whole(args.output, data)
    if args.json:
        output.emit({"match": args.match, "file": str(args.output), "bytes": len(data)})
    else:
        output.say(WRITTEN.fill(file=str(args.output)).of(args.lang))
    return 0
