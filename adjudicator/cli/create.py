"""adjudicator create"""

import argparse
from pathlib import Path
from typing import Final

from adjudicator import v1 as pb
from adjudicator.catalog.files import read_bytes
from adjudicator.cli.shared import output, remote
from adjudicator.decklists.reading import MAX_LIST_BYTES

LIMITS: Final = {
    "decision": "for each decision, 0 for no limit; default: the game's own",
    "bank": "each seat's reserve, used when a decision's time is up; default: none",
    "round": "for all of play, after which a judge decides; default: none",
    "join": "for every seat to join; default: a day",
    "idle": "with no act, after which the match is abandoned; default: a day",
}
SWITCHES: Final = {
    "calls-stop-clock": "whether an open call for a judge stops the clocks; default: yes",
    "judge-decides-lateness": "hold a late seat's match for a judge; default: the seat loses",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rulebook", metavar="RULEBOOK", help="ID or ID@EDITION")
    parser.add_argument("--key", help="the same key prints the same match and tokens again")
    output.add_seats_flag(parser)
    output.add_option_flag(parser)
    output.add_pairs_flag(parser, "--player", "SEAT=NAME", "name the player in a seat")
    output.add_pairs_flag(parser, "--label", "KEY=VALUE", "such as round=3, to find the match by")
    output.add_pairs_flag(parser, "--deck", "SEAT=FILE", "register the seat's deck list")
    clocks = parser.add_argument_group("clocks")
    for name, purpose in LIMITS.items():
        clocks.add_argument(f"--{name}-seconds", type=float, metavar="S", help=purpose)
    for name, purpose in SWITCHES.items():
        clocks.add_argument(f"--{name}", action=argparse.BooleanOptionalAction, help=purpose)
    remote.add_server_flags(parser)
    output.add_format_flags(parser)


def run(args: argparse.Namespace) -> int:
    decks = {seat: read_bytes(Path(name), MAX_LIST_BYTES) for seat, name in args.deck.items()}
    settings = {
        field.name: getattr(args, field.name) for field in pb.ClockSettings.DESCRIPTOR.fields
    }
    clocks = {name: value for name, value in settings.items() if value is not None}
    created = remote.with_client(
        args,
        lambda client: client.create_match(
            args.rulebook,
            options=dict(args.option),
            players=args.player,
            labels=args.label,
            decks=decks,
            clocks=clocks,
            seats=args.seats,
            idempotency_key=args.key,
        ),
    )
    tokens = dict(sorted(created.tokens.items()))
    fields = {
        "match": created.match.id,
        **{f"token_{seat}": token for seat, token in tokens.items()},
        "spectator_token": created.spectator_token,
        "seed_commitment": created.match.seed_commitment.hex(),
    }
    if args.json:
        output.emit(fields | {"tokens": tokens})
    else:
        for name, value in fields.items():
            output.say(f"{name:16} {value}")
    return 0
