"""What the tournament commands share: their flags, finding a player, and printing rows."""

import argparse
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from adjudicator.cli.shared import flags, output, remote
from adjudicator.cli.shared.files import write_whole
from adjudicator.client import AsyncClient, AsyncTournament
from adjudicator.engine.errors import unknown
from adjudicator.engine.text import Text, loosely
from adjudicator.sheets.writing import as_csv

if TYPE_CHECKING:
    # argparse's class takes no parameter at run time.
    Actions: TypeAlias = argparse._SubParsersAction[argparse.ArgumentParser]
else:
    Actions = argparse._SubParsersAction

# Gives the exit status, or None for 0.
Outcome: TypeAlias = Awaitable[int | None]


def add_action(
    actions: Actions,
    name: str,
    purpose: str,
    work: Callable[[AsyncClient, argparse.Namespace], Outcome],
) -> argparse.ArgumentParser:
    action = actions.add_parser(name, help=purpose, description=f"{purpose.capitalize()}.")
    action.set_defaults(work=work)
    remote.add_server_flags(action)
    flags.add_format_flags(action)
    return action


def add_action_on_one(
    actions: Actions,
    name: str,
    purpose: str,
    work: Callable[[AsyncTournament, argparse.Namespace], Outcome],
) -> argparse.ArgumentParser:
    async def on_one(client: AsyncClient, args: argparse.Namespace) -> int | None:
        return await work(await client.tournament(args.id), args)

    action = add_action(actions, name, purpose, on_one)
    action.add_argument("id", metavar="ID", help="the tournament's id")
    return action


def add_player_argument(action: argparse.ArgumentParser) -> None:
    action.add_argument("player", metavar="PLAYER", help="the player's id or name")


async def find_player(tournament: AsyncTournament, typed: str) -> str:
    """The id of the player who has this id or name."""
    names = {each.player: each.name for each in (await tournament.get(round=1)).standings}
    if typed in names:
        return typed
    match [player for player, name in names.items() if loosely(name) == loosely(typed)]:
        case [player]:
            return player
        case []:
            raise output.CommandError(unknown("player", typed, names.values()))
        case several:
            raise output.CommandError(f"{typed!r} names {' and '.join(several)}: give the id")


def show(
    args: argparse.Namespace,
    objects: Iterable[Mapping[str, object]],
    headings: Sequence[Text],
    rows: Sequence[Sequence[str]],
) -> None:
    """Print `objects` as JSON, or `rows` as a table or as CSV."""
    sheet = [[heading.of(args.lang) for heading in headings], *rows]
    if args.csv not in (None, "-"):
        write_whole(Path(args.csv), as_csv(sheet))
    if args.csv == "-":
        output.emit_csv(sheet)
    elif args.json:
        for fields in objects:
            output.emit(fields)
    elif rows and args.csv is None:
        output.show_table(sheet[0], rows)


def report(args: argparse.Namespace, fields: Mapping[str, object], sentence: Text) -> None:
    if args.json:
        output.emit(fields)
    else:
        output.say(sentence.of(args.lang))
