"""adjudicator rules"""

import argparse

from adjudicator.cli import output
from adjudicator.library.shelf import Shelf


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rulebook", metavar="RULEBOOK", help="ID or ID@EDITION")
    output.add_format_flags(parser)


def run(args: argparse.Namespace) -> int:
    rules = Shelf().get(args.rulebook).definitions.rules.values()
    if args.json:
        for rule in rules:
            output.emit(rule.model_dump() | {"clause": rule.clause or None})
    else:
        for rule in rules:
            output.show_item(rule.id, (rule.source, rule.clause), getattr(rule, args.lang))
    return 0
