"""adjudicator audit"""

import argparse

from adjudicator import v1 as pb
from adjudicator.cli import output, remote
from adjudicator.client._connection import Connection
from adjudicator.engine.text import Text

SOUND = Text("{match}  sound, {moves} moves", "{match}  正常、{moves}手")
TOTAL = Text("{sound} of {total} matches are sound.", "{total}件中{sound}件が正常です。")


def configure(parser: argparse.ArgumentParser) -> None:
    remote.add_server_flags(parser)
    output.add_format_flags(parser)


def run(args: argparse.Namespace) -> int:
    return remote.with_connection(args, lambda connection: _audit_all(connection, args))


async def _audit_all(connection: Connection, args: argparse.Namespace) -> int:
    judging, listing = connection.judging, pb.ListMatchesRequest(page_size=500)
    page = await connection.call(judging.ListMatches, listing)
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
        output.emit(fields | {"problems": list(audit.problems)})
    elif ok:
        output.say(SOUND.fill(match=match_id, moves=audit.moves).of(args.lang), "green")
    else:
        output.say(f"{match_id}  {'; '.join(audit.problems)}", "bold red")
