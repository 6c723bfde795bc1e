"""tournament register, import, players, deck, drop and reissue"""

import argparse
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Final

from adjudicator import v1 as pb
from adjudicator.catalog.files import read_bytes
from adjudicator.cli.shared import flags, output
from adjudicator.cli.shared.decks import describe, problem_fields, read_problem
from adjudicator.cli.tournament.actions import (
    Actions,
    add_action_on_one,
    add_player_argument,
    find_player,
    report,
    show,
)
from adjudicator.client import AsyncTournament, IllegalDeck, ServiceError
from adjudicator.decklists.reading import MAX_LIST_BYTES
from adjudicator.engine.text import Language, Text

HEADINGS = (Text("Player", "ID"), Text("Name", "名前"), Text("Notes", "備考"))
ACCESS = {"token": Text("Token", "トークン"), "link": Text("Link", "リンク")}
DECK_HELP: Final = "a deck list, or the name of a shipped deck"
ROW = Text("row {row} ({name})", "{row}行目({name})")
IMPORTED = Text(
    "New: {new}. Entered before: {known}. Rows with problems: {refused}.",
    "新規:{new}人、登録済み:{known}人、問題のある行:{refused}行。",
)
DECK_SET = Text("The deck is registered.", "デッキを登録しました。")
DROPPED = Text("{name} will be paired no more.", "{name}を棄権にしました。")
HAS_DROPPED = Text("dropped", "棄権")
NO_DECK = Text("no deck", "デッキ未登録")
PENALTIES = {
    pb.TournamentEntry.Penalty.KIND_WARNING: Text("warning", "警告"),
    pb.TournamentEntry.Penalty.KIND_GAME_LOSS: Text("game loss", "ゲームロス"),
    pb.TournamentEntry.Penalty.KIND_MATCH_LOSS: Text("match loss", "マッチロス"),
    pb.TournamentEntry.Penalty.KIND_DISQUALIFICATION: Text("disqualification", "失格"),
}


def add_actions(actions: Actions) -> None:
    action = add_action_on_one(actions, "register", "enter a player, and print the link", _register)
    action.add_argument("name", metavar="NAME")
    action.add_argument("--deck", metavar="FILE", help=DECK_HELP)
    action.add_argument("--member-id", default="", metavar="ID", help="tells namesakes apart")
    action = add_action_on_one(actions, "import", "enter the players of a roster", _import)
    action.add_argument("file", type=Path, metavar="FILE", help="CSV or TSV: a name and a deck")
    flags.add_csv_flag(action)
    flags.add_csv_flag(
        add_action_on_one(actions, "players", "list the players and penalties", _list)
    )
    action = add_action_on_one(actions, "deck", "bring or change a player's deck", _set_deck)
    add_player_argument(action)
    action.add_argument("deck", metavar="FILE", help=DECK_HELP)
    add_player_argument(add_action_on_one(actions, "drop", "pair a player no more", _drop))
    add_player_argument(add_action_on_one(actions, "reissue", "replace a lost link", _reissue))


async def _register(tournament: AsyncTournament, args: argparse.Namespace) -> int:
    deck = None if args.deck is None else _deck_named(args.deck)
    try:
        player = await tournament.register(args.name, deck, member_id=args.member_id)
    except IllegalDeck as illegal:
        fields = _access(pb.TournamentPlayer()) | {"name": args.name}
        _show_problems(illegal.problems, args.deck, fields, args)
        return 1
    _show_access(player, args, problems=[])
    return 0


async def _import(tournament: AsyncTournament, args: argparse.Namespace) -> int:
    flags.check_csv_flag(args)
    try:
        rows = await tournament.import_roster(args.file)
    except ServiceError as error:
        if error.reason != "sheet_unreadable":
            raise
        raise output.CommandError(f"{args.file}: {getattr(error.message, args.lang)}") from None
    objects = (
        _access(row.player)
        | {"name": row.name, "row": row.row, "known": row.known}
        | {"problems": _problem_objects(row.problems, args.lang)}
        for row in rows
    )
    entered = [row for row in rows if not row.problems]
    await _show_players(tournament, [row.player for row in entered], objects, args)
    if not args.json:
        for row in rows:
            place = f"{args.file}: {ROW.fill(row=row.row, name=row.name).of(args.lang)}"
            for problem in row.problems:
                output.complain(describe(read_problem(problem), place, args.lang))
    if not args.json and args.csv != "-":
        known = sum(row.known for row in entered)
        counts = {"new": len(entered) - known, "known": known, "refused": len(rows) - len(entered)}
        output.say(IMPORTED.fill(**counts).of(args.lang), "bold")
    return 0 if len(entered) == len(rows) else 1


async def _list(tournament: AsyncTournament, args: argparse.Namespace) -> None:
    flags.check_csv_flag(args)
    players = await tournament.players()
    await _show_players(tournament, players, map(_fields, players), args)


async def _set_deck(tournament: AsyncTournament, args: argparse.Namespace) -> int:
    player = await find_player(tournament, args.player)
    try:
        await tournament.set_deck(_deck_named(args.deck), player=player)
    except IllegalDeck as illegal:
        _show_problems(illegal.problems, args.deck, {"player": player}, args)
        return 1
    report(args, {"player": player, "problems": []}, DECK_SET)
    return 0


async def _drop(tournament: AsyncTournament, args: argparse.Namespace) -> None:
    player = await tournament.drop(await find_player(tournament, args.player))
    report(args, {"player": player.id}, DROPPED.fill(name=player.name))


async def _reissue(tournament: AsyncTournament, args: argparse.Namespace) -> None:
    _show_access(await tournament.reissue(await find_player(tournament, args.player)), args)


def _deck_named(name: str) -> bytes:
    """The server knows its shipped decks by their names, which are plain words."""
    if re.fullmatch(r"[\w-]+", name) and not Path(name).exists():
        return name.encode()
    return read_bytes(Path(name), MAX_LIST_BYTES)


def _access(player: pb.TournamentPlayer) -> dict[str, object]:
    return {"player": player.id or None, "token": player.token or None, "link": player.link or None}


def _show_access(player: pb.TournamentPlayer, args: argparse.Namespace, **more: object) -> None:
    if args.json:
        output.emit(_access(player) | {"name": player.name} | more)
    else:
        output.say_lines(f"{name:7} {value}" for name, value in _access(player).items() if value)


def _problem_objects(problems: Iterable[pb.DeckProblem], language: Language) -> list[object]:
    return [problem_fields(read_problem(problem), language) for problem in problems]


def _show_problems(
    problems: Iterable[pb.DeckProblem],
    file: str,
    fields: dict[str, object],
    args: argparse.Namespace,
) -> None:
    if args.json:
        output.emit(fields | {"problems": _problem_objects(problems, args.lang)})
    else:
        for problem in problems:
            output.say(describe(read_problem(problem), file, args.lang), "red")


def _fields(player: pb.TournamentPlayer) -> dict[str, object]:
    penalties = [
        {
            "kind": pb.TournamentEntry.Penalty.Kind.Name(each.kind).removeprefix("KIND_").lower(),
            "round": each.round or None,
            "judge": each.judge,
            "reason": each.reason,
        }
        for each in player.penalties
    ]
    return _access(player) | {
        "name": player.name,
        "member_id": player.member_id or None,
        "has_deck": player.has_deck,
        "dropped": player.dropped,
        "disqualified": player.disqualified,
        "penalties": penalties,
    }


async def _show_players(
    tournament: AsyncTournament,
    players: Sequence[pb.TournamentPlayer],
    objects: Iterable[dict[str, object]],
    args: argparse.Namespace,
) -> None:
    needs_decks = (await tournament.get(round=1)).tournament.has_decks
    # A link holds the token, and a judge gets neither.
    access = "link" if any(each.link for each in players) else "token"
    rows = [
        (each.id, each.name, ", ".join(_notes(each, needs_decks, args.lang)), getattr(each, access))
        for each in players
    ]
    show(args, objects, (*HEADINGS, ACCESS[access]), rows)


def _notes(player: pb.TournamentPlayer, needs_decks: bool, language: Language) -> Iterator[str]:
    if needs_decks and not player.has_deck:
        yield NO_DECK.of(language)
    if player.dropped and not player.disqualified:
        yield HAS_DROPPED.of(language)
    for penalty in player.penalties:
        yield f"{PENALTIES[penalty.kind].of(language)} ({penalty.reason})"
