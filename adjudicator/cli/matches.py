"""adjudicator matches"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from adjudicator import v1 as pb
from adjudicator.cli.render import states
from adjudicator.cli.shared import flags, output, remote
from adjudicator.client._connection import Connection
from adjudicator.engine.seats import SEATS
from adjudicator.engine.text import Language, Text
from adjudicator.sheets.writing import as_csv

HEADINGS = {
    "en": ("Match", "Players", "Labels", "State"),
    "ja": ("対戦", "プレイヤー", "ラベル", "状態"),
}
RELEASED = Text("{state}, released", "{state}、公開済み")
TOTAL = Text("Matches: {count}.", "{count}件。")


def configure(parser: argparse.ArgumentParser) -> None:
    flags.add_pairs_flag(parser, "--label", "KEY=VALUE", "only those with this label")
    parser.add_argument("--player", default="", metavar="NAME", help="a part of a player's name")
    parser.add_argument(
        "--search", default="", metavar="WORDS", help="parts of players' names or labels' values"
    )
    parser.add_argument(
        "--state", action="append", default=[], choices=list(states.STATES), help="may be repeated"
    )
    parser.add_argument("--open-call", action="store_true", help="only those calling a judge")
    flags.add_csv_flag(parser)
    remote.add_server_flags(parser)
    flags.add_format_flags(parser)


def run(args: argparse.Namespace) -> int:
    flags.check_csv_flag(args)
    found = remote.with_connection(args, lambda connection: _find(connection, args))
    if args.csv == "-":
        output.emit_csv(_results(found))
        return 0
    if args.csv is not None:
        Path(args.csv).write_bytes(as_csv(_results(found)))
    if args.json:
        for summary in found:
            output.emit(_fields(summary))
        return 0
    if found and args.csv is None:
        output.show_table(HEADINGS[args.lang], (_row(summary, args.lang) for summary in found))
    output.say(TOTAL.fill(count=len(found)).of(args.lang), "bold")
    return 0


async def _find(connection: Connection, args: argparse.Namespace) -> list[pb.MatchSummary]:
    request = pb.ListMatchesRequest(
        labels=args.label,
        player=args.player,
        search=args.search,
        statuses=[pb.Status.Value(f"STATUS_{state.upper()}") for state in args.state],
        open_call=args.open_call,
    )
    pages = connection.pages(connection.judging.ListMatches, request)
    return [summary async for page in pages for summary in page.matches]


def _fields(summary: pb.MatchSummary) -> dict[str, Any]:
    match = summary.match
    return {
        "match": match.id,
        "rulebook": f"{match.rulebook}@{match.edition}",
        "created": match.create_time.ToJsonString(),
        "seats": list(match.seats),
        "players": dict(sorted(match.players.items())),
        "labels": dict(sorted(match.labels.items())),
        **states.fields(summary),
        "released": summary.released,
    }


def _row(summary: pb.MatchSummary, language: Language) -> tuple[str, ...]:
    match, state = summary.match, states.describe(summary, language)
    return (
        match.id,
        ", ".join(f"{seat}: {name}" for seat, name in sorted(match.players.items())),
        " ".join(f"{key}={value}" for key, value in sorted(match.labels.items())),
        RELEASED.fill(state=state).of(language) if summary.released else state,
    )


def _results(found: list[pb.MatchSummary]) -> Iterator[list[str]]:
    keys = sorted({key for summary in found for key in summary.match.labels})
    columns = ["match", "rulebook", "created", "player_a", "player_b", "state", "winner"]
    columns += ["winner_name", "ending", *(f"label:{key}" for key in keys)]
    seats = sorted({seat for summary in found for seat in summary.match.seats})
    if further := seats[len(SEATS) :]:
        # Last, so that a spreadsheet's other columns stay where they are.
        columns += [*(f"player_{s}" for s in further), *(f"place_{s}" for s in seats)]
    yield columns
    for summary in found:
        cells, match = _fields(summary), summary.match
        cells |= {f"player_{seat}": name for seat, name in match.players.items()}
        cells |= {f"place_{seat}": str(place) for seat, place in summary.result.places.items()}
        cells |= {f"label:{key}": value for key, value in match.labels.items()}
        cells["winner_name"] = match.players.get(summary.result.winner)
        yield [cells.get(column) or "" for column in columns]
