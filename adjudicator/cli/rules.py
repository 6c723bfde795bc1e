"""adjudicator rules"""

import argparse

from adjudicator.cli import rule_changes
from adjudicator.cli.shared import output
from adjudicator.library.shelf import Shelf


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rulebook", metavar="RULEBOOK", help="ID or ID@EDITION")
    parser.add_argument(
        "--diff", nargs=2, metavar=("OLD", "NEW"), help="list what changed between two editions"
    )
    output.add_format_flags(parser)


def run(args: argparse.Namespace) -> int:
    if args.diff:
        return rule_changes.run(args)
    rules = Shelf().get(args.rulebook).definitions.rules.values()
    if args.json:
        for rule in rules:
            output.emit(rule_changes.fields_of(rule))
    else:
        for rule in rules:
            output.show_item(rule.id, (rule.source, rule.clause), getattr(rule, args.lang))
    return 0
