"""adjudicator create"""

import argparse

from adjudicator.cli import output, remote


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rulebook", metavar="RULEBOOK", help="ID or ID@EDITION")
    parser.add_argument("--key", help="the same key prints the same match and tokens again")
    output.add_option_flag(parser)
    remote.add_server_flags(parser)
    output.add_format_flags(parser)


def run(args: argparse.Namespace) -> int:
    options = dict(args.option)
    created = remote.with_client(
        args, lambda client: client.create_match(args.rulebook, options=options, key=args.key)
    )
    fields = {
        "match": created.match.id,
        "token_a": created.token_a,
        "token_b": created.token_b,
        "spectator_token": created.spectator_token,
        "seed_commitment": created.match.seed_commitment.hex(),
    }
    if args.json:
        output.emit(fields)
    else:
        for name, value in fields.items():
            output.say(f"{name:16} {value}")
    return 0
