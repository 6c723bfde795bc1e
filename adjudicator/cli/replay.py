"""adjudicator replay"""

import argparse

from google.protobuf.json_format import MessageToDict

from adjudicator import v1 as pb
from adjudicator.cli import output, remote
from adjudicator.cli.transcript import Transcript
from adjudicator.client import AsyncClient
from adjudicator.engine.seats import VIEWPOINTS
from adjudicator.record.pinning import read_definitions


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("match", metavar="MATCH", help="the match's id")
    parser.add_argument(
        "--as",
        dest="viewpoint",
        choices=list(VIEWPOINTS),
        help="whose eyes to see it through; default: your seat's, or a spectator's",
    )
    parser.add_argument("--step", type=output.positive, help="stop at this step")
    remote.add_server_flags(parser)
    output.add_format_flags(parser)


def run(args: argparse.Namespace) -> int:
    async def fetch(client: AsyncClient) -> tuple[pb.Rulebook, list[pb.Update]]:
        match = await client.get(args.match, include_rulebook=True)
        updates = await client.replay(args.match, viewpoint=args.viewpoint, to_step=args.step)
        return match.rulebook, updates

    rulebook, updates = remote.with_client(args, fetch)
    if args.json:
        for update in updates:
            output.emit(MessageToDict(update, preserving_proto_field_name=True))
        return 0
    transcript = Transcript(read_definitions(rulebook), args.lang)
    for update in updates:
        transcript.show(update)
    transcript.show_standing(updates[-1])
    return 0
