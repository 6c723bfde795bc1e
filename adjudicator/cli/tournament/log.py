"""tournament follow, checkpoint and export"""

import argparse
from datetime import UTC, datetime
from pathlib import Path

from google.protobuf.json_format import MessageToDict
from google.protobuf.timestamp_pb2 import Timestamp

from adjudicator import v1 as pb
from adjudicator.cli.shared import flags, output
from adjudicator.cli.shared.files import replacing, write_whole
from adjudicator.cli.tournament.actions import Actions, add_action_on_one, report
from adjudicator.client import AsyncTournament
from adjudicator.engine.text import Language, Text

PLACES = {
    "round": Text("round {value}", "{value}回戦"),
    "table": Text("table {value}", "{value}卓"),
    "player": Text("player {value}", "プレイヤー{value}"),
    "match_id": Text("match {value}", "対戦{value}"),
    "judge": Text("by {value}", "実行者{value}"),
    "reason": Text("reason: {value}", "理由:{value}"),
}
CHECKPOINT = Text(
    "Wrote {file}. It covers {size} entries.", "{file}に書き出しました。{size}件の記録が対象です。"
)
ARCHIVE = Text(
    "Wrote {file}. It shows every deck and seed.",
    "{file}に書き出しました。すべてのデッキとシードが含まれます。",
)
EXPORTING = Text("Exporting", "書き出し中")


def add_actions(actions: Actions) -> None:
    action = add_action_on_one(actions, "follow", "print each entry as it is stored", _follow)
    action.add_argument(
        "--after", type=_number, default=0, metavar="N", help="the last entry that you have"
    )
    for name, purpose, work in (
        ("checkpoint", "write the signed head of the log to a file", _checkpoint),
        ("export", "write the archive, which proves the whole tournament", _export),
    ):
        action = add_action_on_one(actions, name, purpose, work)
        action.add_argument("-o", "--output", type=Path, required=True, metavar="FILE")


def _number(text: str) -> int:
    return 0 if text == "0" else flags.positive(text)


async def _follow(tournament: AsyncTournament, args: argparse.Namespace) -> None:
    async for entry in tournament.follow(after=args.after):
        if args.json:
            output.emit(_fields(entry))
        else:
            output.say_lines([_line(entry, args.lang)])


def _fields(entry: pb.TournamentEntry) -> dict[str, object]:
    kind, (seconds, micros) = entry.WhichOneof("kind"), divmod(entry.time, 10**6)
    return {
        "number": entry.number,
        "kind": kind,
        "time": Timestamp(seconds=seconds, nanos=micros * 1000).ToJsonString(),
        "round": entry.round or None,
        "table": entry.table or None,
        "player": entry.player or None,
        "match": entry.match_id or None,
        "judge": entry.judge or None,
        "reason": entry.reason or None,
        "details": MessageToDict(entry, preserving_proto_field_name=True).get(kind or ""),
    }


def _line(entry: pb.TournamentEntry, language: Language) -> str:
    values = ((words, getattr(entry, field)) for field, words in PLACES.items())
    about = ", ".join(words.fill(value=value).of(language) for words, value in values if value)
    time = datetime.fromtimestamp(entry.time / 1e6, UTC).astimezone()
    return f"{entry.number:5}  {time:%H:%M:%S}  {entry.WhichOneof('kind')}  {about}".rstrip()


async def _checkpoint(tournament: AsyncTournament, args: argparse.Namespace) -> None:
    proof, file = await tournament.checkpoint(), str(args.output)
    write_whole(args.output, proof.checkpoint.encode())
    # The root is spelt as in the checkpoint itself.
    fields = {"size": proof.size, "root": proof.checkpoint.split("\n")[2], "file": file}
    report(args, fields, CHECKPOINT.fill(file=file, size=proof.size))


async def _export(tournament: AsyncTournament, args: argparse.Namespace) -> None:
    view = await tournament.get()
    matches = sum(len(table.matches) for each in view.rounds for table in each.tables)
    with (
        replacing(args.output) as file,
        output.progress(EXPORTING.of(args.lang), matches, shown=not args.json) as advance,
    ):
        await tournament.export(file, on_match=advance)
    file_name = str(args.output)
    report(args, {"tournament": tournament.id, "file": file_name}, ARCHIVE.fill(file=file_name))
