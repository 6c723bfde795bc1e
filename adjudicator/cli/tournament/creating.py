"""tournament create, and tournament list"""

import argparse

from adjudicator import v1 as pb
from adjudicator.cli.shared import flags, match_flags, output
from adjudicator.cli.tournament.actions import (
    Actions,
    add_action,
    show,
)
from adjudicator.client import AsyncClient, AsyncTournament
from adjudicator.client._connection import Connection
from adjudicator.engine.text import Text

HEADINGS = (
    Text("Tournament", "大会"),
    Text("Name", "名前"),
    Text("Game", "ゲーム"),
    Text("Players", "人数"),
    Text("State", "状態"),
)
STATES = {
    pb.TOURNAMENT_STATUS_REGISTERING: Text("registering", "受付中"),
    pb.TOURNAMENT_STATUS_RUNNING: Text("round {round}", "{round}回戦"),
    pb.TOURNAMENT_STATUS_CLOSED: Text("closed", "終了"),
    pb.TOURNAMENT_STATUS_RELEASED: Text("released", "公開済み"),
}


def add_actions(actions: Actions) -> None:
    action = add_action(actions, "create", "create a tournament", _create)
    action.add_argument("--name", required=True, help="what players and judges see")
    add_format_flags(action)
    flags.add_csv_flag(add_action(actions, "list", "list the tournaments, newest first", _list))


def add_format_flags(action: argparse.ArgumentParser) -> None:
    add = action.add_argument
    add("rulebook", metavar="RULEBOOK", help="ID or ID@EDITION")
    add("--best-of", type=int, choices=(1, 3, 5), default=1, help="matches a series; default: 1")
    add(
        "--rounds",
        type=flags.positive,
        metavar="N",
        help="Swiss rounds; default: as many as leave one unbeaten player",
    )
    add("--top", type=int, default=0, metavar="N", help="players in the cut; default: no cut")
    add("--key", help="the same key prints the same tournament again")
    add(
        "--choice-seconds",
        type=float,
        metavar="S",
        help="for a match's loser to choose who goes first in the next; default: 60",
    )
    flags.add_option_flag(action)
    match_flags.add_open_deck_lists_flag(action)
    match_flags.add_format_file_flag(action)
    match_flags.add_clock_flags(action, round="for a table's whole series; default: none")


async def create(client: AsyncClient, name: str, args: argparse.Namespace) -> AsyncTournament:
    limits = match_flags.card_limits(args)
    return await client.create_tournament(
        args.rulebook,
        name,
        best_of=args.best_of,
        rounds=args.rounds,
        top=args.top,
        options=dict(args.option),
        clocks=match_flags.clocks(args),
        choice_seconds=args.choice_seconds,
        banned=limits.banned,
        limited=limits.limited,
        open_deck_lists=args.open_deck_lists,
        idempotency_key=args.key,
    )


async def _create(client: AsyncClient, args: argparse.Namespace) -> None:
    tournament = await create(client, args.name, args)
    fields = {
        "tournament": tournament.id,
        "spectator_token": tournament.spectator_token,
        "spectator_link": tournament.spectator_link or None,
    }
    if args.json:
        output.emit(fields)
    else:
        output.say_lines(f"{name:16} {value}" for name, value in fields.items() if value)


async def _list(client: AsyncClient, args: argparse.Namespace) -> None:
    flags.check_csv_flag(args)
    request = pb.ListTournamentsRequest()
    pages = client._connection.pages(Connection.tournaments.ListTournaments, request)
    found = [each async for page in pages for each in page.tournaments]
    rows = [
        (
            each.id,
            each.name,
            each.format.rulebook,
            str(each.players),
            STATES[each.status].fill(round=each.round).of(args.lang),
        )
        for each in found
    ]
    show(args, map(_fields, found), HEADINGS, rows)


def _fields(info: pb.TournamentInfo) -> dict[str, object]:
    return {
        "tournament": info.id,
        "name": info.name,
        "rulebook": info.format.rulebook,
        "state": pb.TournamentStatus.Name(info.status).rpartition("_")[2].lower(),
        "players": info.players,
        "round": info.round,
    }
