"""adjudicator simulate"""

import argparse
from collections.abc import Callable

from adjudicator.catalog.registry import GameRegistry
from adjudicator.cli.shared import flags, output, remote
from adjudicator.cli.shared.decks import chosen_decks
from adjudicator.cli.simulate.bots import seated_bots
from adjudicator.cli.simulate.playing import Plan, Played, Usage, play_here, play_on_server
from adjudicator.cli.simulate.summary import summary
from adjudicator.engine.text import Text

LINE = Text("{match}  {moves} moves, winner: {winner}", "{match}  {moves}手、勝者:{winner}")


def configure(parser: argparse.ArgumentParser) -> None:
    flags.add_rulebook_argument(parser)
    parser.add_argument("--matches", type=flags.positive, default=10, metavar="N")
    parser.add_argument("--seed", type=int, default=0, metavar="S")
    parser.add_argument(
        "--concurrency",
        type=flags.positive,
        default=1,
        metavar="C",
        help="matches in play at once on a server",
    )
    parser.add_argument(
        "--max-moves", type=flags.positive, metavar="N", help="default: the game's own move cap"
    )
    parser.add_argument(
        "--deck",
        action="append",
        default=[],
        metavar="FILE_OR_NAME",
        help="a deck list or a shipped deck: once for all seats, or once for each",
    )
    parser.add_argument(
        "--bot",
        action="append",
        default=[],
        metavar="MODULE:FUNCTION",
        help="a function of (view, rng), or `random`: once for all seats, or once for each",
    )
    flags.add_seats_flag(parser)
    flags.add_option_flag(parser)
    flags.add_cards_flag(parser)
    remote.add_server_flags(parser, required=False)
    flags.add_format_flags(parser)


def run(args: argparse.Namespace) -> int:
    registry = GameRegistry(cards=args.cards)
    rulebook = registry.get(args.rulebook).for_seats(args.seats or 0)
    options = rulebook.definitions.settings(dict(args.option))
    move_cap = args.max_moves or rulebook.definitions.move_cap
    decks = chosen_decks(registry, rulebook, args)
    bots = seated_bots(args.bot, rulebook.definitions.seats)
    plan = Plan(rulebook, options, args.seed, move_cap, decks, rotate=not args.deck, bots=bots)
    matches, usage = list[Played](), Usage()
    with output.progress("Playing", args.matches, shown=not args.json) as advance:

        def report(played: Played) -> None:
            matches.append(played)
            _print(played, args)
            advance()

        _play_all(plan, args, report, usage)
    if not args.json:
        output.say()
        for line in summary(plan, matches, usage, saw_effects=not args.server):
            output.say(line.of(args.lang))
    return 1 if any(played.fault for played in matches) else 0


def _play_all(
    plan: Plan, args: argparse.Namespace, report: Callable[[Played], None], usage: Usage
) -> None:
    numbers = range(1, args.matches + 1)
    if args.server:
        remote.with_client(
            args,
            lambda client: play_on_server(client, plan, numbers, args.concurrency, report, usage),
        )
    else:
        for number in numbers:
            with output.authors_prints():
                played = play_here(plan, number, usage)
            report(played)


def _print(played: Played, args: argparse.Namespace) -> None:
    if played.fault:
        output.complain(f"match {played.match} faulted after {played.moves} moves: {played.fault}")
    if args.json:
        output.emit(played._asdict())
    else:
        line = LINE.fill(match=played.match, moves=played.moves, winner=played.winner or "-")
        output.say(line.of(args.lang))
