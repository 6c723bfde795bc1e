"""adjudicator judges add|revoke|list"""

import argparse

from adjudicator import v1 as pb
from adjudicator.cli.shared import output, remote
from adjudicator.client._connection import Connection
from adjudicator.client._seat import new_key
from adjudicator.engine.text import Text

ADDED = Text("{name} is a judge, with this token:", "{name}をジャッジに追加しました。トークン:")
REVOKED = Text("{name}'s token no longer works.", "{name}のトークンを無効にしました。")
NOBODY = Text("There are no judges but the organiser.", "主催者のほかにジャッジはいません。")


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    add = actions.add_parser("add", help="add a judge, and print the token")
    add.add_argument("name", metavar="NAME", help="logged with each of the judge's acts")
    add.add_argument("--key", help="the same key prints the same token again")
    revoke = actions.add_parser("revoke", help="cancel a judge's token")
    revoke.add_argument("name", metavar="NAME")
    listing = actions.add_parser("list", help="list the judges whose tokens work")
    for action, work in ((add, _add), (revoke, _revoke), (listing, _list)):
        action.set_defaults(work=work)
        remote.add_server_flags(action)
        output.add_format_flags(action)


def run(args: argparse.Namespace) -> int:
    remote.with_connection(args, lambda connection: args.work(connection, args))
    return 0


async def _add(connection: Connection, args: argparse.Namespace) -> None:
    request = pb.AddJudgeRequest(idempotency_key=args.key or new_key(), name=args.name)
    token = (await connection.call(connection.judging.AddJudge, request)).token
    if args.json:
        output.emit({"name": args.name, "token": token})
    else:
        output.say(ADDED.fill(name=args.name).of(args.lang))
        output.say(token)


async def _revoke(connection: Connection, args: argparse.Namespace) -> None:
    request = pb.RevokeJudgeRequest(idempotency_key=new_key(), name=args.name)
    await connection.call(connection.judging.RevokeJudge, request)
    if args.json:
        output.emit({"name": args.name, "revoked": True})
    else:
        output.say(REVOKED.fill(name=args.name).of(args.lang))


async def _list(connection: Connection, args: argparse.Namespace) -> None:
    names = (await connection.call(connection.judging.ListJudges, pb.ListJudgesRequest())).names
    for name in names:
        if args.json:
            output.emit({"name": name})
        else:
            output.say(name)
    if not (names or args.json):
        output.say(NOBODY.of(args.lang))
