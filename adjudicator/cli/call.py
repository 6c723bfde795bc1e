"""adjudicator call"""

import argparse
from pathlib import Path

from adjudicator import v1 as pb
from adjudicator.cli.shared import flags, output, remote
from adjudicator.client import AsyncClient
from adjudicator.engine.text import Text

CALLED = Text("Step {step}: a judge is called.", "ステップ{step}:ジャッジを呼びました。")
STOPPED = Text("The clocks stop until the call is answered.", "対応が済むまで時計は止まります。")
RUNNING = Text("A call does not stop this match's clocks.", "この対戦では、時計は止まりません。")


def configure(parser: argparse.ArgumentParser) -> None:
    flags.add_match_argument(parser)
    parser.add_argument("message", metavar="MESSAGE", help="no other seat reads it")
    parser.add_argument("--receipts", type=Path, metavar="FILE", help="append the receipt to FILE")
    remote.add_server_flags(parser)
    flags.add_format_flags(parser)


def run(args: argparse.Namespace) -> int:
    async def call(client: AsyncClient) -> tuple[pb.GetMatchResponse, pb.Receipt]:
        # Not `join`: a seat that can't join may be calling about just that.
        match = await client.get(args.match)
        return match, await client._seat_in(match).call_judge(args.message)

    match, receipt = remote.with_client(args, call, args.receipts)
    if args.json:
        output.emit({"match": args.match, "seat": match.seat, "step": receipt.step})
        return 0
    output.say(CALLED.fill(step=receipt.step).of(args.lang), "bold")
    if match.view.status == pb.STATUS_RUNNING:
        output.say((STOPPED if match.match.clocks.calls_stop_clock else RUNNING).of(args.lang))
    return 0
