"""adjudicator tournament ACTION"""

import argparse

from adjudicator.cli.shared import remote
from adjudicator.cli.tournament import creating, log, players, rounds, rulings, simulating


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    for group in (creating, players, rounds, rulings, log, simulating):
        group.add_actions(actions)


def run(args: argparse.Namespace) -> int:
    return remote.with_client(args, lambda client: args.work(client, args)) or 0
