"""adjudicator audit"""

import argparse

from adjudicator import v1 as pb
from adjudicator.cli.render import verdicts
from adjudicator.cli.shared import output, remote
from adjudicator.client._connection import Connection
from adjudicator.engine.text import Text

# The server words its problems in English, and begins each with its verdict.
FAILED = {pb.VERDICT_ALTERED: Text("", "改変あり:"), pb.VERDICT_UNVERIFIED: Text("", "未検証:")}
TOTAL = Text("{sound} of {total} matches are sound.", "{total}件中{sound}件が正常です。")


def configure(parser: argparse.ArgumentParser) -> None:
    remote.add_server_flags(parser)
    output.add_format_flags(parser)


def run(args: argparse.Namespace) -> int:
    return remote.with_connection(args, lambda connection: _audit_all(connection, args))


async def _audit_all(connection: Connection, args: argparse.Namespace) -> int:
    judging, listing = connection.judging, pb.ListMatchesRequest(page_size=500, include_total=True)
    page = await connection.call(judging.ListMatches, listing)
    listing.include_total = False
    total = sound = 0
    with output.progress("Auditing", page.total, shown=not args.json) as advance:
        while True:
            for match in page.matches:
                request = pb.AuditMatchRequest(match_id=match.match.id)
                audit = await connection.call(judging.AuditMatch, request)
                _report(match.match.id, audit, args)
                total, sound = total + 1, sound + (audit.verdict == pb.VERDICT_SOUND)
                advance()
            if not page.next_page_token:
                break
            listing.page_token = page.next_page_token
            page = await connection.call(judging.ListMatches, listing)
    if not args.json:
        output.say(TOTAL.fill(sound=sound, total=total).of(args.lang), "bold")
    return 0 if sound == total else 1


def _report(match_id: str, audit: pb.AuditMatchResponse, args: argparse.Namespace) -> None:
    ok = audit.verdict == pb.VERDICT_SOUND
    if args.json:
        verdict = pb.Verdict.Name(audit.verdict).removeprefix("VERDICT_").lower()
        fields = {"match": match_id, "ok": ok, "moves": audit.moves, "verdict": verdict}
        acts = verdicts.act_fields(audit.acts)
        output.emit(fields | {"problems": list(audit.problems), "acts": acts})
    elif ok:
        verdicts.show_sound(match_id, audit.moves, audit.acts, args.lang)
    else:
        verdict = FAILED.get(audit.verdict, Text("", "")).of(args.lang)
        output.say(f"{match_id}  {verdict}{'; '.join(audit.problems)}", "bold red")
