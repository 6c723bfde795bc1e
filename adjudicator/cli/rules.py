"""adjudicator rules"""

import argparse

from adjudicator.cli import output
from adjudicator.library.shelf import Shelf

HEADINGS = {"en": ("Rule", "Source", "Clause", "Wording"), "ja": ("ルール", "出典", "条項", "内容")}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rulebook", metavar="RULEBOOK", help="ID or ID@EDITION")
    output.add_format_flags(parser)


def run(args: argparse.Namespace) -> int:
    rules = Shelf().get(args.rulebook).definitions.rules.values()
    if args.json:
        for rule in rules:
            output.emit(rule.model_dump() | {"clause": rule.clause or None})
    else:
        rows = ((rule.id, rule.source, rule.clause, getattr(rule, args.lang)) for rule in rules)
        output.show_table(HEADINGS[args.lang], rows)
    return 0
