"""adjudicator judges add|revoke|list"""

import argparse

from adjudicator.cli.shared import flags, output, remote
from adjudicator.client import AsyncJudging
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
        action.add_argument(
            "--tournament", default="", metavar="ID", help="a judge of this tournament only"
        )
        remote.add_server_flags(action)
        flags.add_format_flags(action)


def run(args: argparse.Namespace) -> int:
    remote.with_client(args, lambda client: args.work(client.judging, args))
    return 0


async def _add(judging: AsyncJudging, args: argparse.Namespace) -> None:
    token = await judging.add_judge(
        args.name, tournament_id=args.tournament, idempotency_key=args.key
    )
    if args.json:
        output.emit({"name": args.name, "token": token})
    else:
        output.say(ADDED.fill(name=args.name).of(args.lang))
        output.say(token)


async def _revoke(judging: AsyncJudging, args: argparse.Namespace) -> None:
    await judging.revoke_judge(args.name, tournament_id=args.tournament)
    if args.json:
        output.emit({"name": args.name, "revoked": True})
    else:
        output.say(REVOKED.fill(name=args.name).of(args.lang))


async def _list(judging: AsyncJudging, args: argparse.Namespace) -> None:
    names = await judging.judges(tournament_id=args.tournament)
    for name in names:
        if args.json:
            output.emit({"name": name})
        else:
            output.say(name)
    if not (names or args.json):
        output.say(NOBODY.of(args.lang))
