"""The tournament commands by which a judge rules, and the organiser closes and releases."""

import argparse
import re
from typing import Final

from adjudicator.cli.shared import flags
from adjudicator.cli.tournament.actions import (
    Actions,
    add_action_on_one,
    add_player_argument,
    find_player,
    report,
)
from adjudicator.cli.tournament.rounds import show_results
from adjudicator.client import AsyncTournament
from adjudicator.engine.text import Text, normalised

PENALTIES: Final = {
    "warn": ("warning", "warn a player"),
    "match-loss": ("match_loss", "give a player the loss of a whole series"),
    "disqualify": ("disqualification", "take a player out of the tournament"),
}
RECORDED = Text("The penalty is recorded.", "ペナルティを記録しました。")
CLOSED = Text("The tournament is closed.", "大会を終了しました。")
REOPENED = Text("The tournament is open again.", "大会を再開しました。")
RELEASED = Text(
    "The players may now export the tournament.",
    "プレイヤーが大会の記録を書き出せるようになりました。",
)


def add_actions(actions: Actions) -> None:
    result = add_action_on_one(actions, "result", "enter a table's result, as from paper", _enter)
    clear = add_action_on_one(actions, "clear", "take back an entered result or match loss", _clear)
    extend = add_action_on_one(actions, "extend", "add time to a table's round clock", _extend)
    for action in (result, clear, extend):
        action.add_argument("table", type=flags.positive, metavar="TABLE")
        action.set_defaults(csv=None)
        _add_round_and_reason(action)
    result.add_argument(
        "score", type=_score, metavar="SCORE", help="each player's wins, then any draws: 2-1, 1-1-1"
    )
    extend.add_argument("--seconds", required=True, type=float, metavar="S")
    for name, (penalty, purpose) in PENALTIES.items():
        action = add_action_on_one(actions, name, purpose, _penalise)
        action.set_defaults(penalty=penalty)
        add_player_argument(action)
        _add_round_and_reason(action)
    action = add_action_on_one(actions, "broadcast", "issue a feature match's token", _broadcast)
    flags.add_match_argument(action)
    action.add_argument(
        "--delay-seconds", type=float, default=60, metavar="S", help="60 at least, and by default"
    )
    add_action_on_one(actions, "close", "freeze the results and seal the matches", _close)
    action = add_action_on_one(actions, "reopen", "open a closed tournament again", _reopen)
    action.add_argument("--reason", required=True, metavar="TEXT", help="everyone reads it")
    add_action_on_one(actions, "release", "let the players export it, for good", _release)


def _add_round_and_reason(action: argparse.ArgumentParser) -> None:
    add = action.add_argument
    add("--round", type=flags.positive, default=0, metavar="N", help="default: the latest")
    add("--reason", required=True, metavar="TEXT", help="goes into the log")


def _score(text: str) -> list[int]:
    if not re.fullmatch(r"[0-9]{1,2}(\W[0-9]{1,2}){1,2}", normalised(text)):
        raise argparse.ArgumentTypeError(f"expected a score such as 2-1 or 1-1-1, not {text!r}")
    return [int(count) for count in re.findall(r"\d+", text)]


async def _enter(tournament: AsyncTournament, args: argparse.Namespace) -> None:
    table = await tournament.enter_result(
        args.table, args.score[:2], draws=sum(args.score[2:]), round=args.round, reason=args.reason
    )
    show_results([table], args)


async def _clear(tournament: AsyncTournament, args: argparse.Namespace) -> None:
    table = await tournament.clear_result(args.table, round=args.round, reason=args.reason)
    show_results([table], args)


async def _extend(tournament: AsyncTournament, args: argparse.Namespace) -> None:
    table = await tournament.extend(args.table, args.seconds, round=args.round, reason=args.reason)
    show_results([table], args)


async def _penalise(tournament: AsyncTournament, args: argparse.Namespace) -> None:
    player = await find_player(tournament, args.player)
    await tournament.penalise(player, args.penalty, round=args.round, reason=args.reason)
    report(args, {"player": player, "penalty": args.penalty}, RECORDED)


async def _broadcast(tournament: AsyncTournament, args: argparse.Namespace) -> None:
    token = await tournament.broadcast(args.match, delay_seconds=args.delay_seconds)
    report(args, {"match": args.match, "token": token}, Text(token, token))


async def _close(tournament: AsyncTournament, args: argparse.Namespace) -> None:
    await tournament.close()
    report(args, {"tournament": tournament.id}, CLOSED)


async def _reopen(tournament: AsyncTournament, args: argparse.Namespace) -> None:
    await tournament.reopen(reason=args.reason)
    report(args, {"tournament": tournament.id}, REOPENED)


async def _release(tournament: AsyncTournament, args: argparse.Namespace) -> None:
    await tournament.release()
    report(args, {"tournament": tournament.id}, RELEASED)
