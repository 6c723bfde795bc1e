"""adjudicator simulate"""

import argparse
from collections import Counter
from collections.abc import Callable

from adjudicator.cli import output, remote
from adjudicator.cli.simulation import Plan, Played, play_here, play_on_server
from adjudicator.engine.text import Text
from adjudicator.library.shelf import Shelf

LINE = Text("{match}  {moves} moves, winner: {winner}", "{match}  {moves}手、勝者:{winner}")
TOTAL = Text(
    "{matches} matches: a won {a}, b won {b}, {draw} drawn, {capped} stopped at the move cap, "
    "{faults} faults.",
    "{matches}戦:aの勝ち{a}、bの勝ち{b}、引き分け{draw}、手数上限{capped}、異常{faults}。",
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rulebook", metavar="RULEBOOK", help="ID or ID@EDITION")
    parser.add_argument("--matches", type=output.positive, default=10, metavar="N")
    parser.add_argument("--seed", type=int, default=0, metavar="S")
    parser.add_argument(
        "--concurrency",
        type=output.positive,
        default=1,
        metavar="C",
        help="matches in play at once on a server",
    )
    parser.add_argument(
        "--max-moves", type=output.positive, metavar="N", help="default: the game's own move cap"
    )
    output.add_option_flag(parser)
    remote.add_server_flags(parser, required=False)
    output.add_format_flags(parser)


def run(args: argparse.Namespace) -> int:
    rulebook = Shelf().get(args.rulebook)
    options = rulebook.definitions.settings(dict(args.option))
    plan = Plan(rulebook, options, args.seed, args.max_moves or rulebook.definitions.move_cap)
    tally: Counter[str] = Counter()
    with output.progress("Playing", args.matches, shown=not args.json) as advance:

        def report(played: Played) -> None:
            tally["faults" if played.fault else played.winner or "capped"] += 1
            _print(played, args)
            advance()

        _play_all(plan, args, report)
    if not args.json:
        counts = {key: tally[key] for key in ("a", "b", "draw", "capped", "faults")}
        output.say(TOTAL.fill(matches=args.matches, **counts).of(args.lang), "bold")
    return 1 if tally["faults"] else 0


def _play_all(plan: Plan, args: argparse.Namespace, report: Callable[[Played], None]) -> None:
    numbers = range(1, args.matches + 1)
    if args.server:
        remote.with_client(
            args, lambda client: play_on_server(client, plan, numbers, args.concurrency, report)
        )
    else:
        for number in numbers:
            report(play_here(plan, number))


def _print(played: Played, args: argparse.Namespace) -> None:
    if played.fault:
        output.complain(f"match {played.match} faulted after {played.moves} moves: {played.fault}")
    if args.json:
        output.emit(played._asdict())
    else:
        line = LINE.fill(match=played.match, moves=played.moves, winner=played.winner or "-")
        output.say(line.of(args.lang))
