"""adjudicator play"""

import argparse
import secrets
from pathlib import Path
from typing import Final

from adjudicator.catalog.decks import pairing, shipped_decks
from adjudicator.catalog.files import read_bytes
from adjudicator.catalog.registry import GameRegistry
from adjudicator.cli.play.alerts import Alerts
from adjudicator.cli.play.commands import TOO_OLD, change_orders, stops_named
from adjudicator.cli.play.local import LocalMatch
from adjudicator.cli.play.match import Match, TurnedDown
from adjudicator.cli.play.remote import RemoteMatch
from adjudicator.cli.play.session import Session
from adjudicator.cli.shared import flags, output, remote
from adjudicator.cli.shared.decks import chosen_decks, deck_path
from adjudicator.cli.shared.remote import command_error
from adjudicator.client import Client, ClientError, IllegalDeck
from adjudicator.decklists.reading import MAX_LIST_BYTES
from adjudicator.engine.seats import ALL_SEATS, check_seat
from adjudicator.engine.text import Text
from adjudicator.record.pinning import read_definitions
from adjudicator.wording.names import Names

DECK: Final = Text("{seat}'s deck: {name}", "{seat}のデッキ:{name}")
SEED: Final = Text("For the same deal again: --seed {seed}", "同じ配り方で遊ぶには:--seed {seed}")
STILL_SEATED: Final = Text(
    "You have not conceded, and the clocks go on. The same command takes up your seat again.",
    "投了はしていません。時計は進みます。同じコマンドで席に戻れます。",
)
ONLY_HERE: Final = ("against", "seat", "seats", "seed", "option", "cards", "web")
ONLY_THERE: Final = ("match", "token_file", "ca", "receipts")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "rulebook", nargs="?", metavar="RULEBOOK", help="ID or ID@EDITION; optional with --server"
    )
    parser.add_argument(
        "--against",
        choices=["bot", "person"],
        help="random bots, or people at this keyboard; default: bot",
    )
    parser.add_argument(
        "--web", action="store_true", default=None, help="play in the browser, not the terminal"
    )
    parser.add_argument("--seat", choices=ALL_SEATS, help="yours against bots; default: a")
    flags.add_seats_flag(parser)
    parser.add_argument(
        "--deck",
        action="append",
        default=[],
        metavar="FILE_OR_NAME",
        help="a deck list or a shipped deck: once for all seats, or once for each; "
        "on a server, your own",
    )
    parser.add_argument("--seed", type=int, metavar="S", help="for the deal and the bot")
    parser.add_argument(
        "--auto-pass",
        action=argparse.BooleanOptionalAction,
        help="make your move when it is the only one; default: only against the bot",
    )
    parser.add_argument(
        "--stops",
        nargs="?",
        const="default",
        metavar="ID,...",
        help="pass priority except at these stops, by default the game's own; or off",
    )
    flags.add_option_flag(parser)
    flags.add_cards_flag(parser)
    remote.add_server_flags(parser, required=False)
    parser.add_argument("--match", metavar="MATCH", help="the id of a match on the server")
    parser.add_argument("--receipts", type=Path, metavar="FILE", help="append receipts to FILE")
    flags.add_language_flag(parser)


def run(args: argparse.Namespace) -> int:
    for name in ONLY_HERE if args.server else ONLY_THERE:
        if getattr(args, name) not in (None, []):
            how = "does not go with" if args.server else "needs"
            raise output.CommandError(f"--{name.replace('_', '-')} {how} --server")
    if not args.server:
        return _play_here(args)
    if not args.match:
        raise output.CommandError("--server needs --match")
    token, ca = remote.token_of(args), remote.ca_of(args)
    try:
        with Client(args.server, token, ca=ca, receipts=args.receipts) as client:
            return _play_there(client, args)
    except IllegalDeck as error:
        for problem in str(error).splitlines():
            output.complain(problem)
        raise output.CommandError("the server did not accept the deck") from error
    except ClientError as error:
        raise command_error(error, args) from error


def _play_here(args: argparse.Namespace) -> int:
    registry = GameRegistry(cards=args.cards)
    if args.rulebook is None:
        games = registry.working()
        raise output.CommandError(f"name a rulebook: {', '.join(games)}")
    if args.seat and args.against == "person":
        raise output.CommandError("--seat does not go with --against person")
    rulebook = registry.get(args.rulebook).for_seats(args.seats or 0)
    seats = rulebook.definitions.seats
    check_seat(args.seat or "a", seats)
    decks = pairing(chosen_decks(registry, rulebook, args), 0, seats)
    people = seats if args.against == "person" else (args.seat or "a",)
    lists = {seat: brought.deck_list for seat, brought in decks.items()}
    if args.web:
        # A server is slow to import, and the terminal needs none.
        from adjudicator.cli.play.web import play_in_browser

        return play_in_browser(args, registry, seats, people, lists)
    seed = secrets.randbelow(10**9) if args.seed is None else args.seed
    match = LocalMatch(rulebook, dict(args.option), lists, seed, set(seats) - set(people))
    for seat, brought in decks.items():
        output.say(DECK.fill(seat=seat, name=brought.name).of(args.lang))
    # A pass that comes at once would tell a person that you hold no answer.
    auto_pass = len(people) == 1 if args.auto_pass is None else args.auto_pass
    for seat in people:
        _set_orders(match, seat, auto_pass or None, args)
    try:
        Session(match, people, args.lang).play()
    finally:
        # Not before, since the seed gives away every hidden card.
        output.say(SEED.fill(seed=seed).of(args.lang), "dim")
    if match.fault:
        output.complain(f"the rulebook failed: {match.fault}")
    return 1 if match.fault else 0


def _play_there(client: Client, args: argparse.Namespace) -> int:
    found = client.get(args.match, include_rulebook=True)
    if not found.seat:
        raise output.CommandError("playing takes a seat's token, as `adjudicator create` prints")
    definitions = read_definitions(found.rulebook)
    pinned = f"{definitions.id}@{definitions.edition}"
    if args.rulebook and GameRegistry().with_own_id(args.rulebook) not in (definitions.id, pinned):
        raise output.CommandError(f"the match is of {pinned}, not {args.rulebook}")
    has_deck = found.seat in (*found.joined, *found.match.registered)
    deck = _own_deck(args, definitions.id, needed=bool(definitions.deck_sections) and not has_deck)
    with client.join(args.match, deck) as seat:
        match = RemoteMatch(client, seat, Names.of_match(definitions, GameRegistry().get))
        _set_orders(match, seat.name, args.auto_pass, args)
        Alerts(client, seat, args.lang).start()
        passes_here = bool(args.auto_pass) and not match.info.standing_orders
        try:
            Session(match, [seat.name], args.lang, auto_pass=passes_here).play()
        finally:
            if not match.over:
                output.say(STILL_SEATED.of(args.lang), "yellow")
    return 0


def _set_orders(match: Match, seat: str, forced: bool | None, args: argparse.Namespace) -> None:
    """Only those that a flag names, so that a seat that comes back keeps the rest."""
    changes: dict[str, object] = {} if forced is None else {"forced": forced}
    if args.stops is not None:
        if not match.info.standing_orders:
            raise output.CommandError(f"--stops: {TOO_OLD.of(args.lang)}")
        changes["stops"] = stops_named(args.stops.replace(",", " ").split())
    if changes and match.info.standing_orders and not match.over:
        try:
            change_orders(match, seat, **changes)
        except TurnedDown as why:
            raise output.CommandError(str(why)) from why


def _own_deck(args: argparse.Namespace, game: str, *, needed: bool) -> bytes | None:
    """Only read: the server checks it, against cards that may not be installed here."""
    if not (args.deck or needed):
        return None
    registry = GameRegistry()
    shipped = shipped_decks(registry, game) if game in registry.working() else {}
    if len(args.deck) != 1:
        raise output.CommandError(f"give --deck once: {', '.join(['a file', *shipped])}")
    [name] = args.deck
    return read_bytes(deck_path(name, shipped), MAX_LIST_BYTES)
