"""adjudicator audit"""

import argparse
from collections.abc import Mapping
from contextlib import aclosing

import grpc

from adjudicator import v1 as pb
from adjudicator.audit.report import Audit, verdict_word
from adjudicator.audit.store_findings import NOT_AUDITED
from adjudicator.cli.render import verdicts
from adjudicator.cli.render.tournament_report import TournamentReport
from adjudicator.cli.shared import flags, output, remote
from adjudicator.client import ServiceError
from adjudicator.client._connection import Connection
from adjudicator.engine.text import Text

# These concern one match, so the audit goes on with the next.
MATCH_FAILURES = (grpc.StatusCode.NOT_FOUND, grpc.StatusCode.DATA_LOSS, grpc.StatusCode.INTERNAL)
AUDITING = Text("Auditing", "監査中")
PARTS = Text(
    "{match}  today's rules would have ruled step {step} otherwise",
    "{match}  現在のルールではステップ{step}の裁定が異なります",
)
PARTED = Text(
    "Today's rules would have changed {count} of them.",
    "そのうち{count}件は、現在のルールでは裁定が変わります。",
)
TOTAL = Text("{sound} of {total} matches are sound.", "{total}件中{sound}件が正常です。")


def configure(parser: argparse.ArgumentParser) -> None:
    flags.add_pairs_flag(parser, "--label", "KEY=VALUE", "only the matches with this label")
    parser.add_argument(
        "--tournament", metavar="ID", help="this whole tournament, as `verify` checks its archive"
    )
    parser.add_argument(
        "--latest-rules",
        action="store_true",
        help="also show where today's rules would have ruled each match otherwise",
    )
    remote.add_server_flags(parser)
    flags.add_format_flags(parser)


def run(args: argparse.Namespace) -> int:
    if args.tournament is None:
        return remote.with_connection(args, lambda connection: _audit_all(connection, args))
    if args.label or args.latest_rules:
        raise output.CommandError("--tournament goes with neither --label nor --latest-rules")
    found = remote.with_connection(args, lambda connection: _audit_tournament(connection, args))
    report = TournamentReport(verdict_word(found.verdict), found)
    if args.json:
        output.emit(report.fields(args.lang))
    else:
        report.show(args.lang)
    return 0 if report.ok else 1


async def _audit_tournament(
    connection: Connection, args: argparse.Namespace
) -> pb.AuditTournamentResponse:
    request = pb.AuditTournamentRequest(tournament_id=args.tournament)
    stream = connection.stream(connection.tournaments.AuditTournament, lambda: request)
    async with aclosing(stream):
        told = await anext(stream)
        for done in output.tracked(AUDITING.of(args.lang), range(told.matches), as_json=args.json):
            while not told.verdict and told.matches_done <= done:
                told = await anext(stream)
        while not told.verdict:
            told = await anext(stream)
    return told


async def _audit_all(connection: Connection, args: argparse.Namespace) -> int:
    ids, sound, parted = await _stored_matches(connection, args.label), 0, 0
    if args.label and not ids:
        # Or a mistyped label would pass.
        labels = ", ".join(f"{name}={value}" for name, value in args.label.items())
        raise output.CommandError(f"no match has the labels {labels}")
    for match_id in output.tracked(AUDITING.of(args.lang), ids, as_json=args.json):
        audit = await _audit(connection, match_id, args.latest_rules)
        _report(match_id, audit, args)
        sound += audit.verdict == pb.VERDICT_SOUND
        parted += bool(audit.parts_at)
    if not args.json:
        output.say(TOTAL.fill(sound=sound, total=len(ids)).of(args.lang), "bold")
        if args.latest_rules:
            output.say(PARTED.fill(count=parted).of(args.lang), "bold")
    return 0 if sound == len(ids) else 1


async def _stored_matches(connection: Connection, labels: Mapping[str, str]) -> list[str]:
    """Those in the index, oldest first, and then the logs that it has lost."""
    ids: dict[str, None] = {}
    for unindexed in (False, True):
        listing = pb.ListMatchesRequest(labels=labels, unindexed=unindexed)
        async for page in connection.pages(connection.judging.ListMatches, listing):
            ids.update(dict.fromkeys(summary.match.id for summary in page.matches))
    return list(ids)


async def _audit(
    connection: Connection, match_id: str, latest_rules: bool
) -> pb.AuditMatchResponse:
    request = pb.AuditMatchRequest(match_id=match_id, latest_rules=latest_rules)
    try:
        return await connection.call(connection.judging.AuditMatch, request)
    except ServiceError as error:
        if error.code not in MATCH_FAILURES:
            raise
        return Audit().unverified(NOT_AUDITED.fill(error=str(error))).message()


def _report(match_id: str, audit: pb.AuditMatchResponse, args: argparse.Namespace) -> None:
    ok = audit.verdict == pb.VERDICT_SOUND
    if args.json:
        verdict = verdict_word(audit.verdict)
        fields = {"match": match_id, "ok": ok, "moves": audit.moves, "verdict": verdict}
        if args.latest_rules:
            fields["parts_at"] = audit.parts_at or None
        acts, findings = verdicts.act_fields(audit.acts), verdicts.finding_fields(audit.findings)
        output.emit(fields | {"problems": list(audit.problems), "acts": acts, "findings": findings})
    elif ok:
        verdicts.show_sound(match_id, audit.moves, audit.acts, args.lang)
    else:
        problems = [getattr(finding.message, args.lang) for finding in audit.findings]
        # A server of release 1.0.0 sends no findings.
        output.say(f"{match_id}  {'; '.join(problems or audit.problems)}", "bold red")
    if audit.parts_at and not args.json:
        output.say(PARTS.fill(match=match_id, step=audit.parts_at).of(args.lang), "yellow")
