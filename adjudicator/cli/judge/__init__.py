"""adjudicator judge ACT"""

import argparse
from typing import Final

from adjudicator import v1 as pb
from adjudicator.cli.judge import acts, preview
from adjudicator.cli.render import states
from adjudicator.cli.shared import flags, output, remote
from adjudicator.client._connection import Connection
from adjudicator.client._seat import new_key
from adjudicator.engine.text import Language, Text
from adjudicator.referee import clocks
from adjudicator.referee.acts import ACTS_ON_MANY

PREVIEWED: Final = ("rewind", "correct")
DONE = Text(
    "Recorded as step {step}. Now: {state}.", "ステップ{step}に記録しました。現在:{state}。"
)
TO_DECIDE = Text("Seat {seat} has {seconds} s to decide.", "{seat}の残り時間は{seconds}秒です。")
ROUND_LEFT = Text("The round has {seconds} s left.", "ラウンドの残り時間は{seconds}秒です。")
STOPPED = Text("The clocks are stopped.", "時計は止まっています。")
NEW_TOKEN = Text("The new token of seat {seat}:", "{seat}の新しいトークン:")
SKIPPED = Text("{match}  skipped: {why}", "{match}  対象外:{why}")
TOTAL = Text("Done: {done}. Skipped: {skipped}.", "実行:{done}件、対象外:{skipped}件。")


def configure(parser: argparse.ArgumentParser) -> None:
    choices = parser.add_subparsers(dest="act", required=True, metavar="ACT")
    for name, (_, purpose) in acts.ACTS.items():
        act = choices.add_parser(name, help=purpose, description=f"{purpose.capitalize()}.")
        act.set_defaults(label={}, expected_step=0)
        if name in ACTS_ON_MANY:
            act.add_argument("match", nargs="?", metavar="MATCH", help="the match's id")
            flags.add_pairs_flag(act, "--label", "KEY=VALUE", "or every match with these labels")
        else:
            flags.add_match_argument(act)
        act.add_argument("--reason", required=True, metavar="TEXT", help="every seat reads it")
        acts.add_details(act, name)
        if name in PREVIEWED:
            act.add_argument("--yes", action="store_true", help="act without asking")
            act.add_argument(
                "--expected-step",
                type=flags.positive,
                metavar="N",
                help="fail unless the match is still at this step, as an earlier preview gave it",
            )
        remote.add_server_flags(act)
        flags.add_format_flags(act)


def run(args: argparse.Namespace) -> int:
    if bool(args.match) == bool(args.label):
        raise output.CommandError("give either MATCH or --label")
    if not args.reason.strip():
        raise output.CommandError("--reason must say why")
    act = acts.act_of(args)
    if args.label:
        remote.with_connection(args, lambda connection: _act_on_many(connection, act, args))
        return 0
    request = pb.ActOnMatchRequest(match_id=args.match, idempotency_key=new_key(), act=act)
    if args.act in PREVIEWED:
        step = preview.show(act, args)
        if not preview.confirmed(step, args):
            return 0
        request.expected_step = args.expected_step or step
    _report(remote.with_connection(args, lambda c: c.call(c.judging.ActOnMatch, request)), args)
    return 0


async def _act_on_many(connection: Connection, act: pb.Act, args: argparse.Namespace) -> None:
    request = pb.ActOnMatchesRequest(labels=args.label, idempotency_key=new_key(), act=act)
    response = await connection.call(connection.judging.ActOnMatches, request)
    done, skipped = sorted(response.done), sorted(response.skipped.items())
    if not (done or skipped):
        # Most likely a slip of the finger, which must not pass for a paused round.
        raise output.CommandError("no match has those labels")
    if args.json:
        for match, why in (*((match, None) for match in done), *skipped):
            output.emit({"match": match, "act": args.act, "done": why is None, "skipped": why})
        return
    for match, why in skipped:
        words = Text(why, response.skipped_details[match].message.ja or why)
        output.say(SKIPPED.fill(match=match, why=words).of(args.lang), "yellow")
    output.say(TOTAL.fill(done=len(done), skipped=len(skipped)).of(args.lang), "bold")


def _report(response: pb.ActOnMatchResponse, args: argparse.Namespace) -> None:
    update = response.update
    if args.json:
        fields = {"match": args.match, "act": args.act, "done": True, "step": update.step}
        output.emit(fields | states.fields(update) | {"token": response.token or None})
        return
    state = states.describe(update, args.lang)
    output.say(DONE.fill(step=update.step, state=state).of(args.lang), "bold")
    if update.HasField("decision") and (time_left := _clocks(update, args.lang)):
        output.say(time_left)
    if response.token:
        output.say(NEW_TOKEN.fill(seat=args.seat).of(args.lang))
        output.say(response.token)


def _clocks(update: pb.Update, language: Language) -> str:
    clock, seat, said = update.clock, update.decision.seat, []
    if clock.HasField("decision_left"):
        left = clock.decision_left + clocks.bank(clock, seat)
        said.append(TO_DECIDE.fill(seat=seat, seconds=f"{left / 1e6:.1f}"))
    if clock.HasField("round_left"):
        said.append(ROUND_LEFT.fill(seconds=clock.round_left // 10**6))
    if said and not clock.running:
        said.append(STOPPED)
    return " ".join(text.of(language) for text in said)
