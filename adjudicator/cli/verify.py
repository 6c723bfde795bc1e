"""adjudicator verify"""

import argparse
from functools import partial
from pathlib import Path
from typing import Final

from adjudicator.audit.verifying import Verification, verify
from adjudicator.catalog.files import UnreadableFile, read_bytes
from adjudicator.catalog.registry import GameRegistry
from adjudicator.cli.render import verdicts
from adjudicator.cli.shared import evidence, output
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.text import Language, Text
from adjudicator.record import bundle
from adjudicator.referee.rulebook_cache import RulebookCache

VERIFYING: Final = Text("Verifying", "検証中")
RECEIPTS: Final = Text("Receipts found in the log: {count}", "記録と一致したレシート:{count}件")
UNRECEIPTED: Final = Text(
    "No receipt was given for what seat {seat} sent at these steps: {steps}",
    "{seat}の要求のうち、次のステップのレシートは渡されていません:{steps}",
)
WITHHELD: Final = Text(
    "This copy leaves out what seat {seat} wrote to a judge at these steps: {steps}",
    "この写しでは、次のステップで{seat}がジャッジに書いた内容が省かれています:{steps}",
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a bundle, from `export`")
    parser.add_argument(
        "--key", type=Path, required=True, metavar="PUBLIC_KEY", help="the server's public-key.pem"
    )
    parser.add_argument(
        "--receipt",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="a player's receipts, each of which must be in the bundle; may be repeated",
    )
    output.add_format_flags(parser)


def run(args: argparse.Namespace) -> int:
    data, keys = read_bytes(args.file, bundle.MAX_BYTES), evidence.read_keys(args.key)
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
