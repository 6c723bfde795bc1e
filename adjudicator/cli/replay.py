"""adjudicator replay"""

import argparse
from collections.abc import Iterable
from pathlib import Path

from google.protobuf.json_format import MessageToDict

from adjudicator import v1 as pb
from adjudicator.cli import output, remote
from adjudicator.cli.transcript import Transcript
from adjudicator.client import AsyncClient
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.errors import Malformed
from adjudicator.engine.seats import VIEWPOINTS
from adjudicator.library.files import UnreadableFile, read_bytes
from adjudicator.record import bundle, telling
from adjudicator.record.pinning import read_definitions


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "match", metavar="FILE|MATCH", help="a bundle, or with --server a match's id"
    )
    parser.add_argument(
        "--as",
        dest="viewpoint",
        choices=list(VIEWPOINTS),
        help="whose eyes to see it through; default: a judge's for a bundle, "
        "and on a server your seat's or a spectator's",
    )
    parser.add_argument("--step", type=output.positive, help="stop at this step")
    remote.add_server_flags(parser, required=False)
    output.add_format_flags(parser)


def run(args: argparse.Namespace) -> int:
    if args.server is None:
        _replay_bundle(Path(args.match), args)
        return 0

    async def fetch(client: AsyncClient) -> tuple[pb.Rulebook, list[pb.Update]]:
        match = await client.get(args.match, include_rulebook=True)
        # The request holds 32 bits, and no match has that many steps.
        step = args.step and min(args.step, 2**32 - 1)
        updates = await client.replay(args.match, viewpoint=args.viewpoint, to_step=step)
        return match.rulebook, updates

    rulebook, updates = remote.with_client(args, fetch)
    _show(read_definitions(rulebook), updates, args)
    return 0


def _replay_bundle(path: Path, args: argparse.Namespace) -> None:
    if not path.exists():
        raise UnreadableFile(f"{path}: no such file; to replay a match by its id, pass --server")
    data, viewer = read_bytes(path, bundle.MAX_BYTES), VIEWPOINTS[args.viewpoint or "judge"]
    try:
        ledger, pinned = bundle.read_log(data)
        definitions = pinned.definitions
        _show(definitions, telling.replay(ledger, definitions, viewer, args.step), args)
    except Malformed as error:
        raise UnreadableFile(f"{path}: {error}") from None
    except OSError:
        raise
    except Exception as error:
        # Anyone can write a bundle whose hashes are right and whose facts are nonsense.
        raise UnreadableFile(
            f"{path}: the log makes no sense from here ({type(error).__name__}); "
            "check it with `adjudicator verify`"
        ) from error


def _show(definitions: Definitions, updates: Iterable[pb.Update], args: argparse.Namespace) -> None:
    if args.json:
        for update in updates:
            output.emit(MessageToDict(update, preserving_proto_field_name=True))
        return
    transcript, update = Transcript(definitions, args.lang), pb.Update()
    for update in updates:
        transcript.show(update)
    transcript.show_standing(update)
