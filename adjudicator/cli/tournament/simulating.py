"""tournament simulate: bots play a whole tournament through the API."""

import argparse
import asyncio
from collections.abc import Sequence
from contextlib import aclosing, suppress
from random import Random

import grpc

from adjudicator import v1 as pb
from adjudicator.catalog.decks import shipped_decks
from adjudicator.catalog.registry import GameRegistry
from adjudicator.cli.shared import flags, output
from adjudicator.cli.simulate.playing import OVERTAKEN
from adjudicator.cli.tournament import creating
from adjudicator.cli.tournament.actions import Actions, add_action
from adjudicator.client import (
    AsyncClient,
    AsyncSeat,
    AsyncTournament,
    IllegalDeck,
    Refused,
    ServiceError,
    random_move,
)
from adjudicator.engine.text import Text
from adjudicator.sheets.results import STANDING, standing_row

ROUND = Text("Round {round} is paired.", "{round}回戦の組み合わせが決まりました。")
CLOSED = Text("Tournament {id} is closed.", "大会{id}を終了しました。")


def add_actions(actions: Actions) -> None:
    action = add_action(actions, "simulate", "have bots play a whole tournament", _simulate)
    creating.add_format_flags(action)
    action.add_argument("--players", type=flags.positive, default=8, metavar="N")
    action.add_argument("--seed", type=int, default=0, metavar="S", help="for the bots' choices")
    action.add_argument(
        "--max-moves",
        type=flags.positive,
        metavar="N",
        help="in a match, after which a bot concedes; default: the game's own move cap",
    )


async def _simulate(organiser: AsyncClient, args: argparse.Namespace) -> None:
    if args.players < 2:
        raise output.CommandError("a tournament needs two players or more")
    registry = GameRegistry()
    definitions = registry.get(args.rulebook).definitions
    decks = [path.read_bytes() for path in shipped_decks(registry, definitions.id).values()]
    tournament = await creating.create(organiser, f"Simulation {args.seed}", args)
    tokens = [await _enter(tournament, number, decks) for number in range(1, args.players + 1)]
    move_cap = args.max_moves or definitions.move_cap
    try:
        async with asyncio.TaskGroup() as tasks:
            for number, token in enumerate(tokens):
                dice = Random(f"{args.seed}:{number}")
                tasks.create_task(_play_all(organiser.with_token(token), dice, move_cap))
            await _run_rounds(tournament, args)
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None
    if args.json:
        output.emit({"tournament": tournament.id})
        return
    rows = (standing_row(line, args.lang) for line in (await tournament.get(round=1)).standings)
    output.show_table([heading.of(args.lang) for heading in STANDING], rows)
    output.say(CLOSED.fill(id=tournament.id).of(args.lang), "bold")


async def _enter(tournament: AsyncTournament, number: int, decks: Sequence[bytes]) -> str:
    """The bot's token. The bots take turns with the shipped decks that the format allows."""
    for skipped in range(len(decks) or 1):
        deck = decks[(number + skipped) % len(decks)] if decks else None
        with suppress(IllegalDeck):
            return (await tournament.register(f"Bot {number}", deck)).token
    raise output.CommandError("the format allows none of the game's shipped decks")


async def _run_rounds(tournament: AsyncTournament, args: argparse.Namespace) -> None:
    while (await tournament.get(round=1)).tournament.next_stage:
        paired = await tournament.pair()
        if not args.json:
            output.say(ROUND.fill(round=paired.round).of(args.lang))
        async with aclosing(tournament.watch()) as views:
            async for view in views:
                if view.tournament.round == paired.round and not view.tournament.open_tables:
                    break
                for table in view.rounds[-1].tables:
                    if table.needs_judge:
                        await _settle(tournament, table)
    await tournament.close()


async def _settle(tournament: AsyncTournament, table: pb.TournamentTable) -> None:
    """As for a table of the cut that is level at time: the player who is named first goes on."""
    lost = table.score.wins[1]
    reason = "The simulation gives the table to the better seed."
    await tournament.enter_result(table.table, [lost + 1, lost], round=table.round, reason=reason)


async def _play_all(bot: AsyncClient, dice: Random, move_cap: int) -> None:
    async for match_id in (await bot.tournament()).matches():
        try:
            async with await bot.join(match_id) as seat:
                await _play(seat, dice, move_cap)
        except ServiceError as error:
            # The round's time was up, or the match was voided, before the bot could join.
            if error.code != grpc.StatusCode.FAILED_PRECONDITION:
                raise


async def _play(seat: AsyncSeat, dice: Random, move_cap: int) -> None:
    async for decision in seat.decisions():
        try:
            if seat.view.step > move_cap:
                await seat.concede()
            else:
                await seat.submit(random_move(decision, dice))
        except Refused as refused:
            if refused.rule not in OVERTAKEN:
                raise
