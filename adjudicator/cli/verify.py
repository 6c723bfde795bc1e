"""adjudicator verify"""

import argparse
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Final

from adjudicator.audit.tournament.verifying import TournamentAudit
from adjudicator.audit.verifying import Verification, verify
from adjudicator.catalog.files import UnreadableFile
from adjudicator.catalog.registry import GameRegistry
from adjudicator.cli.render import verdicts
from adjudicator.cli.render.tournament_report import TournamentReport
from adjudicator.cli.shared import archives, evidence, flags, output
from adjudicator.cli.shared.files import write_whole
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.text import Language, Text
from adjudicator.record.archive.reading import is_zip, open_archive
from adjudicator.referee.rulebook_cache import RulebookCache

VERIFYING: Final = Text("Verifying", "検証中")
RECEIPTS: Final = Text("Receipts found in the log: {count}", "記録と一致したレシート:{count}件")
UNRECEIPTED: Final = Text(
    "No receipt was given for what seat {seat} sent at these steps: {steps}",
    "{seat}の要求のうち、次のステップのレシートは渡されていません:{steps}",
)
WITHHELD: Final = Text(
    "This copy leaves out seat {seat}'s messages to a judge and its use of standing orders, "
    "at these steps: {steps}",
    "この写しでは、次のステップで{seat}のジャッジ宛ての内容と自動の手の使用状況が"
    "省かれています:{steps}",
)
HEAD: Final = Text(
    "The log has {size} intact entries, with the root {root}. Keys given: {keys}",
    "記録の無事なエントリは{size}件、ルートは{root}です。指定された鍵:{keys}",
)
CHECKPOINTS: Final = Text(
    "Players' checkpoints that agree with the log: {count}",
    "記録と一致したプレイヤーのチェックポイント:{count}件",
)
OTHER_MATCHES: Final = Text(
    "Matches that receipts were given for, but that are not of this tournament: {count}",
    "レシートはあるものの、この大会のものではない対戦:{count}件",
)
PARTS_WITHHELD: Final = Text(
    "Entries whose private part this copy leaves out: {count}",
    "この写しで非公開部分が省かれているエントリ:{count}件",
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="a match's bundle, or a tournament's archive"
    )
    parser.add_argument(
        "--key", type=Path, required=True, metavar="PUBLIC_KEY", help="the server's public-key.pem"
    )
    parser.add_argument(
        "--receipt",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="a player's receipts, each of which must be in the record; may be repeated",
    )
    parser.add_argument(
        "--checkpoint",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="a player's checkpoint, or a folder of them, with which an archive must agree; "
        "may be repeated",
    )
    parser.add_argument(
        "--html", type=Path, metavar="OUT", help="also write an archive's report as one web page"
    )
    archives.add_match_flag(parser)
    flags.add_format_flags(parser)


def run(args: argparse.Namespace) -> int:
    if args.picked is None and is_zip(args.file):
        return _verify_archive(args)
    data, keys = archives.read_bundle(args.file, args.picked), evidence.read_keys(args.key)
    if args.checkpoint or args.html:
        raise output.CommandError("--checkpoint and --html go with a whole archive")
    receipts = {str(path): evidence.read_receipts(path) for path in args.receipt}
    track = partial(output.tracked, VERIFYING.of(args.lang), as_json=args.json)
    try:
        # The bundle brings its own cards, so the installed game lends only the code.
        found = verify(data, keys, RulebookCache(GameRegistry().get), receipts, track)
    except InvalidInput as error:
        raise UnreadableFile(f"{args.file}: {error}") from None
    if args.json:
        output.emit(
            {
                "match": found.match_id,
                "ok": found.ok,
                "verdict": found.verdict,
                "moves": found.audit.moves,
                "problems": [finding.of(args.lang) for finding in found.findings],
                "findings": verdicts.finding_fields(each.message() for each in found.findings),
                "acts": verdicts.act_fields(found.audit.acts),
                "receipts": found.receipts_found,
                "unreceipted": found.unreceipted,
                "withheld": found.audit.withheld,
            }
        )
    else:
        _explain(found, args.lang)
    return 0 if found.ok else 1


def _verify_archive(args: argparse.Namespace) -> int:
    keys = evidence.read_keys(args.key)
    receipts = {str(path): evidence.read_receipts(path) for path in args.receipt}
    notes = {str(path): evidence.read_checkpoints(path) for path in args.checkpoint}
    given = (args.file, args.key, *args.receipt, *args.checkpoint)
    if args.html and args.html.exists() and any(map(args.html.samefile, given)):
        raise output.CommandError(f"{args.html}: the page would replace a file that it reports on")
    try:
        with open_archive(args.file) as members:
            audit = TournamentAudit(members, keys, notes, receipts)
            checked = archives.checked_matches(audit, keys, RulebookCache(GameRegistry().get))
            label = VERIFYING.of(args.lang)
            with closing(checked):
                for _ in output.tracked(label, range(audit.match_count), as_json=args.json):
                    audit.report.add(next(checked))
    except InvalidInput as error:
        raise UnreadableFile(f"{args.file}: {error}") from None
    found, others = audit.report, list(audit.other_matches)
    said = [
        HEAD.fill(size=audit.size, root=audit.root, keys=", ".join(keys)),
        CHECKPOINTS.fill(count=audit.checkpoints),
        RECEIPTS.fill(count=found.receipts),
        *([OTHER_MATCHES.fill(count=len(others))] if others else []),
        *([PARTS_WITHHELD.fill(count=found.withheld)] if found.withheld else []),
    ]
    report = TournamentReport(found.verdict, audit.message(), said)
    if args.html:
        write_whole(args.html, report.page(args.lang).encode())
    if args.json:
        evidence_fields = {
            "root": audit.root,
            "checkpoints": audit.checkpoints,
            "receipts": found.receipts,
            "other_matches": others,
            "withheld_parts": found.withheld,
        }
        output.emit(report.fields(args.lang) | evidence_fields)
    else:
        report.show(args.lang)
    return 0 if report.ok else 1


def _explain(found: Verification, language: Language) -> None:
    if found.ok:
        verdicts.show_sound(found.match_id, found.audit.moves, found.audit.acts, language)
    for finding in found.findings:
        output.say(finding.of(language), "bold red" if found.verdict == "altered" else "yellow")
    if found.receipts_found:
        output.say(RECEIPTS.fill(count=found.receipts_found).of(language))
    for note, by_seat in (UNRECEIPTED, found.unreceipted), (WITHHELD, found.audit.withheld):
        for seat, steps in by_seat.items():
            output.say(note.fill(seat=seat, steps=", ".join(map(str, steps))).of(language))
