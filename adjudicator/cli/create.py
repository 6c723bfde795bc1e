"""adjudicator create"""

import argparse
from pathlib import Path

from adjudicator.catalog.files import read_bytes
from adjudicator.cli.shared import flags, match_flags, output, remote
from adjudicator.decklists.reading import MAX_LIST_BYTES


def configure(parser: argparse.ArgumentParser) -> None:
    flags.add_rulebook_argument(parser)
    parser.add_argument("--key", help="the same key prints the same match and tokens again")
    flags.add_seats_flag(parser)
    flags.add_option_flag(parser)
    flags.add_pairs_flag(parser, "--player", "SEAT=NAME", "name the player in a seat")
    flags.add_pairs_flag(parser, "--label", "KEY=VALUE", "such as round=3, to find the match by")
    flags.add_pairs_flag(parser, "--deck", "SEAT=FILE", "register the seat's deck list")
    match_flags.add_open_deck_lists_flag(parser)
    match_flags.add_format_file_flag(parser)
    match_flags.add_clock_flags(parser)
    remote.add_server_flags(parser)
    flags.add_format_flags(parser)


def run(args: argparse.Namespace) -> int:
    decks = {seat: read_bytes(Path(name), MAX_LIST_BYTES) for seat, name in args.deck.items()}
    limits = match_flags.card_limits(args)
    created = remote.with_client(
        args,
        lambda client: client.create_match(
            args.rulebook,
            options=dict(args.option),
            players=args.player,
            labels=args.label,
            decks=decks,
            clocks=match_flags.clocks(args),
            seats=args.seats,
            banned=limits.banned,
            limited=limits.limited,
            open_deck_lists=args.open_deck_lists,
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
    links = dict(sorted(created.links.items()))
    if args.json:
        watching = created.spectator_link or None
        output.emit(fields | {"tokens": tokens, "links": links, "spectator_link": watching})
    else:
        fields |= {f"link_{seat}": link for seat, link in links.items()}
        if created.spectator_link:
            fields["spectator_link"] = created.spectator_link
        for name, value in fields.items():
            output.say(f"{name:16} {value}")
    return 0
