"""tournament pair, pairings, results and standings"""

import argparse
from collections.abc import Sequence
from pathlib import Path

from adjudicator import v1 as pb
from adjudicator.catalog.files import read_bytes
from adjudicator.cli.render import standings
from adjudicator.cli.shared import flags, output
from adjudicator.cli.tournament.actions import (
    Actions,
    add_action_on_one,
    show,
)
from adjudicator.client import AsyncTournament
from adjudicator.sheets import results
from adjudicator.sheets.pairings import read_pairings
from adjudicator.sheets.reading import MAX_BYTES, UnreadableSheet


def add_actions(actions: Actions) -> None:
    action = add_action_on_one(actions, "pair", "pair the next round, and start it", _pair)
    add = action.add_argument
    add("--pairings", type=Path, metavar="FILE", help="your own tables: two players a row")
    add("--round", type=flags.positive, metavar="N", help="fail unless it is this round")
    add("--again", action="store_true", help="pair the latest round anew, before it is played")
    add("--cut", action="store_true", help="make the cut now, though Swiss rounds are left")
    add("--reason", default="", metavar="TEXT", help="goes into the log, which everyone reads")
    flags.add_csv_flag(action)
    for name, purpose, work, default in (
        ("pairings", "print a round's pairings", _pairings, "the latest"),
        ("results", "print each table's result", _results, "all"),
    ):
        action = add_action_on_one(actions, name, purpose, work)
        action.add_argument("--round", type=flags.positive, metavar="N", help=f"default: {default}")
        flags.add_csv_flag(action)
    flags.add_csv_flag(add_action_on_one(actions, "standings", "print the standings", _standings))


async def _pair(tournament: AsyncTournament, args: argparse.Namespace) -> None:
    flags.check_csv_flag(args)
    tables: list[list[str]] = []
    if args.pairings:
        names = {each.id: each.name for each in await tournament.players()}
        try:
            tables = read_pairings(read_bytes(args.pairings, MAX_BYTES), names)
        except UnreadableSheet as error:
            raise output.CommandError(f"{args.pairings}: {error.message.of(args.lang)}") from None
    paired = await tournament.pair(
        tables, round=args.round or 0, again=args.again, cut=args.cut, reason=args.reason
    )
    _show_pairings(paired.tables, args)


async def _pairings(tournament: AsyncTournament, args: argparse.Namespace) -> None:
    rounds = await _rounds(tournament, args)
    _show_pairings(rounds[-1].tables if rounds else (), args)


async def _results(tournament: AsyncTournament, args: argparse.Namespace) -> None:
    show_results([table for each in await _rounds(tournament, args) for table in each.tables], args)


async def _standings(tournament: AsyncTournament, args: argparse.Namespace) -> None:
    flags.check_csv_flag(args)
    lines = (await tournament.get(round=1)).standings
    rows = [results.standing_row(line, args.lang) for line in lines]
    show(args, map(standings.fields, lines), results.STANDING, rows)


async def _rounds(
    tournament: AsyncTournament, args: argparse.Namespace
) -> Sequence[pb.TournamentRound]:
    flags.check_csv_flag(args)
    rounds = (await tournament.get(round=args.round or 0)).rounds
    if args.round and not rounds:
        raise output.CommandError(f"round {args.round} has not been paired")
    return rounds


def _show_pairings(tables: Sequence[pb.TournamentTable], args: argparse.Namespace) -> None:
    show(
        args,
        map(_seating, tables),
        results.SEATING,
        [results.seating_row(each, args.lang) for each in tables],
    )


def show_results(tables: Sequence[pb.TournamentTable], args: argparse.Namespace) -> None:
    rows = [results.result_row(each, args.lang) for each in tables]
    show(args, map(_result, tables), results.RESULT, rows)


def _seating(table: pb.TournamentTable) -> dict[str, object]:
    return {
        "round": table.round,
        "table": table.table,
        "stage": results.STAGES[table.stage].en,
        "players": list(table.players),
        "names": list(table.names),
    }


def _result(table: pb.TournamentTable) -> dict[str, object]:
    return _seating(table) | {
        "matches": [match.id for match in table.matches],
        "wins": list(table.score.wins),
        "draws": table.score.draws,
        "winner": table.score.winner or None,
        "finished": table.score.finished,
        "needs_judge": table.needs_judge,
    }
