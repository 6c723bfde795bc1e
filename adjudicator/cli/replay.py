"""adjudicator replay"""

import argparse
from collections.abc import Iterable
from pathlib import Path
from typing import Final

from google.protobuf.json_format import MessageToDict

from adjudicator import v1 as pb
from adjudicator.audit.verifying import verify
from adjudicator.catalog.files import UnreadableFile
from adjudicator.catalog.registry import GameRegistry
from adjudicator.cli.render.transcript import Transcript
from adjudicator.cli.shared import archives, evidence, flags, output, remote
from adjudicator.cli.shared.files import write_whole
from adjudicator.client import AsyncClient
from adjudicator.engine.errors import InvalidInput, unknown
from adjudicator.engine.seats import VIEWPOINTS, viewpoints
from adjudicator.engine.text import Text
from adjudicator.record import bundle
from adjudicator.record.pinning import read_definitions
from adjudicator.referee import views
from adjudicator.referee.rulebook_cache import RulebookCache
from adjudicator.web.replay_page import replay_page
from adjudicator.wording.names import Names
from adjudicator.wording.narrator import worded_replay

WRITTEN: Final = Text(
    "Wrote {file}, from this viewpoint: {viewpoint}", "{file}に書き出しました。視点:{viewpoint}"
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "match", metavar="FILE|MATCH", help="a bundle or an archive, or with --server a match's id"
    )
    parser.add_argument(
        "--as",
        dest="viewpoint",
        choices=list(VIEWPOINTS),
        help="whose eyes to see it through; default: a judge's for a bundle, "
        "and on a server your seat's or a spectator's",
    )
    parser.add_argument("--step", type=flags.positive, help="stop at this step")
    parser.add_argument(
        "--html", type=Path, metavar="OUT", help="write one self-contained web page instead"
    )
    parser.add_argument(
        "--key",
        type=Path,
        metavar="PUBLIC_KEY",
        help="with --html, audit the bundle and put the verdict on the page",
    )
    archives.add_match_flag(parser)
    remote.add_server_flags(parser, required=False)
    flags.add_format_flags(parser)


def run(args: argparse.Namespace) -> int:
    if args.key and (args.server or not args.html):
        raise output.CommandError("--key goes with a bundle and --html")
    if args.picked is not None and args.server:
        raise output.CommandError("--match goes with an archive, not with --server")
    if args.server is None:
        _replay_bundle(Path(args.match), args)
        return 0

    async def fetch(client: AsyncClient) -> tuple[pb.GetMatchResponse, list[pb.Update]]:
        match = await client.get(args.match, include_rulebook=True)
        # The request holds 32 bits, and no match has that many steps.
        step = args.step and min(args.step, 2**32 - 1)
        updates = await client.replay(
            args.match, viewpoint=args.viewpoint, to_step=step, include_wording=_wants_wording(args)
        )
        return match, updates

    found, updates = remote.with_client(args, fetch)
    names = Names.of_match(read_definitions(found.rulebook), GameRegistry().get)
    viewpoint = args.viewpoint or found.seat or "spectator"
    if args.html:
        page = replay_page(found.match, found.rulebook, names, updates, viewpoint, args.lang)
        _write_page(page, viewpoint, args)
    else:
        _show(names, updates, viewpoint, args)
    return 0


def _wants_wording(args: argparse.Namespace) -> bool:
    return bool(args.html) or not args.json


def _replay_bundle(path: Path, args: argparse.Namespace) -> None:
    if not path.exists():
        raise UnreadableFile(f"{path}: no such file; to replay a match by its id, pass --server")
    if args.html and args.html.exists() and args.html.samefile(path):
        raise output.CommandError(f"{args.html}: the page would replace the bundle")
    data, viewpoint = archives.read_bundle(path, args.picked), args.viewpoint or "judge"
    keys = evidence.read_keys(args.key) if args.key else None
    try:
        match_log, pinned = bundle.read_log(data)
        if viewpoint not in (known := viewpoints(match_log.seats)):
            raise InvalidInput(unknown("viewpoint", viewpoint, known))
        names = Names.of_match(pinned.definitions, GameRegistry().get)
        if _wants_wording(args):
            updates = worded_replay(match_log, names, VIEWPOINTS[viewpoint], args.step)
        else:
            updates = views.replay(match_log, pinned.definitions, VIEWPOINTS[viewpoint], args.step)
        if not args.html:
            _show(names, updates, viewpoint, args)
            return
        audit = _audit(data, keys, viewpoint, args) if keys else None
        match = views.info(match_log)
        page = replay_page(match, pinned.message, names, updates, viewpoint, args.lang, audit)
    except InvalidInput as error:
        raise UnreadableFile(f"{path}: {error}") from None
    except OSError:
        raise
    except Exception as error:
        # Anyone can write a bundle whose hashes are right and whose facts are nonsense.
        raise UnreadableFile(
            f"{path}: the log makes no sense from here ({type(error).__name__}); "
            "check it with `adjudicator verify`"
        ) from error
    _write_page(page, viewpoint, args)


def _audit(
    data: bytes, keys: dict[str, bytes], viewpoint: str, args: argparse.Namespace
) -> pb.AuditMatchResponse:
    found = verify(data, keys, RulebookCache(GameRegistry().get))
    # A finding may name a hidden card.
    findings = [each.message() for each in found.findings] if viewpoint == "judge" else []
    return pb.AuditMatchResponse(verdict=found.audit.verdict, findings=findings)


def _write_page(page: str, viewpoint: str, args: argparse.Namespace) -> None:
    write_whole(args.html, page.encode())
    if args.json:
        output.emit({"file": str(args.html), "viewpoint": viewpoint})
    else:
        output.say(WRITTEN.fill(file=str(args.html), viewpoint=viewpoint).of(args.lang))


def _show(
    names: Names, updates: Iterable[pb.Update], viewpoint: str, args: argparse.Namespace
) -> None:
    if args.json:
        for update in updates:
            output.emit(MessageToDict(update, preserving_proto_field_name=True))
        return
    transcript, update = Transcript(names, args.lang, viewpoint, fold=False), pb.Update()
    for update in updates:
        transcript.show(update)
    transcript.show_standing(update)
