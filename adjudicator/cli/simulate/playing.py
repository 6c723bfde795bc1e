"""Play by bots, in this process or through the client."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AsyncExitStack
from copy import deepcopy
from dataclasses import dataclass, field
from hashlib import sha256
from random import Random
from typing import Final, NamedTuple

from adjudicator import v1 as pb
from adjudicator.catalog.decks import pairing
from adjudicator.cli.render.states import places
from adjudicator.cli.shared.decks import Brought
from adjudicator.cli.shared.faults import show_traceback
from adjudicator.cli.simulate.bots import Bot
from adjudicator.client import AsyncClient, AsyncSeat, Refused, random_move
from adjudicator.engine.decisions import CONCEDE, Decision, Move, Refusal
from adjudicator.engine.definitions import Definitions, Setting
from adjudicator.engine.errors import InvalidInput, RulebookError
from adjudicator.engine.facts import Cause
from adjudicator.engine.filling import random_answer
from adjudicator.engine.game import Setup
from adjudicator.engine.rulebook import Rulebook
from adjudicator.engine.runner import Run
from adjudicator.engine.seats import JUDGE, VIEWER_OF, Seat
from adjudicator.engine.shuffling import framed, shuffle_key
from adjudicator.record import codec
from adjudicator.referee import views

# Refusals of a legal move that a clock or a judge has come before.
OVERTAKEN: Final = ("match.stale_decision", "match.over", "match.held", "match.paused")


class Plan(NamedTuple):
    rulebook: Rulebook
    options: Mapping[str, Setting]
    seed: int
    move_cap: int
    decks: Sequence[Brought] = ()
    # Whether the decks take turns. Otherwise they go to the seats in order.
    rotate: bool = True
    # A seat that has none plays at random.
    bots: Mapping[Seat, Bot] = {}

    def decks_in(self, number: int) -> dict[Seat, Brought]:
        return pairing(
            self.decks, number - 1 if self.rotate else 0, self.rulebook.definitions.seats
        )

    def plays_a_card(self, kind: str) -> bool:
        return kind != CONCEDE and self.rulebook.definitions.moves[kind].plays

    def dice(self, number: int) -> Random:
        return Random(f"{self.seed}:{number}")


class Played(NamedTuple):
    match: str
    moves: int
    winner: str | None
    digest: str
    fault: str | None
    ending: str | None
    # The names of the decks, by seat.
    decks: Mapping[Seat, str]
    places: Mapping[Seat, int] | None = None


@dataclass
class Usage:
    """The ids of the cards that seats have played, and of those whose text has taken effect."""

    # By match and seat.
    played: dict[tuple[str, Seat], set[str]] = field(default_factory=lambda: defaultdict(set))
    fired: set[str] = field(default_factory=set)


def table_digest(table: pb.Table) -> str:
    def listed(values: Mapping[str, pb.Value]) -> str:
        return ascii(list(codec.read_values(values).items()))

    digest = sha256(framed(listed(table.values)))
    for zone in sorted(table.zones):
        for card in table.zones[zone].cards:
            digest.update(framed(zone, card.kind, card.owner, listed(card.marks)))
    return digest.hexdigest()


def is_card_text(rule: str) -> bool:
    """Whether it is a rule by which a card's own text acts."""
    return rule.startswith(("effect.", "keyword.")) or rule == "card.restriction"


def play_here(plan: Plan, number: int, usage: Usage) -> Played:
    name, dice = f"{plan.seed}-{number}", plan.dice(number)
    decks = {seat: brought.deck for seat, brought in plan.decks_in(number).items()}
    run = Run(plan.rulebook, Setup(plan.options, shuffle_key(name.encode(), b"", b""), decks))
    causes: set[Cause] = set()
    moves, fault = 0, None
    try:
        causes.update(fact.cause for fact in run.start())
        while run.decision and moves < plan.move_cap:
            seat = run.decision.seat
            if bot := plan.bots.get(seat):
                move = _checked(bot, run, seat, bot.move(_view(run, run.decision, moves), dice))
            else:
                move = random_answer(run.decision, dice)
            if plan.plays_a_card(move.kind):
                cards = (run.table.cards.get(pick) for pick in move.all("card"))
                usage.played[name, seat].update(card.kind for card in cards if card)
            outcome = run.submit(seat, move)
            if isinstance(outcome, Refusal):
                raise RulebookError(f"an offered move was refused: {outcome.message.en}")
            causes.update(fact.cause for fact in outcome)
            moves += 1
    except RulebookError as error:
        fault = str(error)
        show_traceback(error)
    usage.fired.update(cause.card for cause in causes if is_card_text(cause.rule))
    view = pb.View()
    views.write_table(view.table, run.table, plan.rulebook.definitions, JUDGE)
    if run.table.result:
        codec.write_result(view.result, run.table.result)
    return _played(plan, number, name, moves, view, fault)


def _view(run: Run, decision: Decision, moves: int) -> pb.View:
    """What a server would show the asked seat, but for the clocks."""
    definitions = run.rulebook.definitions
    view = pb.View(step=len(definitions.seats) + 1 + moves, status=pb.STATUS_RUNNING)
    views.write_table(view.table, run.table, definitions, VIEWER_OF[decision.seat])
    view.decision.id = view.step
    codec.write_decision(view.decision, decision)
    views.write_question(view.decision, definitions, decision)
    codec.write_seats_out(update := pb.Update(), run.table.out.values())
    view.out.extend(update.out)
    return view


def _checked(bot: Bot, run: Run, seat: Seat, move: pb.Move) -> Move:
    try:
        checked = run.check(seat, codec.read_move(move))
    except InvalidInput as error:
        raise bot.failure(f"made a move that the game does not have: {error}") from None
    if isinstance(checked, Refusal):
        raise bot.failure(f"made an illegal move: {checked.message.en} [{checked.rule}]")
    return checked


def _played(
    plan: Plan, number: int, match: str, moves: int, view: pb.View, fault: str | None
) -> Played:
    winner, ending = view.result.winner or None, codec.ENDINGS.get(view.result.ending)
    decks = {seat: brought.name for seat, brought in plan.decks_in(number).items()}
    return Played(
        match, moves, winner, table_digest(view.table), fault, ending, decks, places(view.result)
    )


def _cards_in(move: pb.Move, table: pb.Table, definitions: Definitions) -> set[str]:
    """A bot may name a card by its handle or by its name."""
    kinds = {card.handle: card.kind for zone in table.zones.values() for card in zone.cards}
    picks = (pick.id.partition("@")[0] for pick in move.picks if pick.slot == "card")
    cards = (definitions.card_named(kinds.get(pick, pick)) for pick in picks)
    return {card.id for card in cards if card}


async def play_on_server(
    organiser: AsyncClient,
    plan: Plan,
    numbers: Iterable[int],
    concurrency: int,
    report: Callable[[Played], None],
    usage: Usage,
) -> None:
    waiting = iter(numbers)

    async def one_table() -> None:
        for number in waiting:
            report(await _play_match(organiser, plan, number, usage))

    try:
        async with asyncio.TaskGroup() as tables:
            for _ in range(concurrency):
                tables.create_task(one_table())
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None


async def _play_match(organiser: AsyncClient, plan: Plan, number: int, usage: Usage) -> Played:
    definitions, dice = plan.rulebook.definitions, plan.dice(number)
    rulebook = f"{definitions.id}@{definitions.edition}"
    created = await organiser.create_match(
        rulebook, options=plan.options, seats=len(definitions.seats)
    )
    match_id, moves, fault = created.match.id, 0, None
    async with AsyncExitStack() as stack:
        seats: list[AsyncSeat] = []
        lists = {name: brought.deck_list for name, brought in plan.decks_in(number).items()}
        for name, token in sorted(created.tokens.items()):
            client = await stack.enter_async_context(organiser.with_token(token))
            seat = await client.join(match_id, lists.get(name))
            seats.append(await stack.enter_async_context(seat))
        while moves < plan.move_cap and (asked := await _next_asked(seats)):
            view, bot = asked.view, plan.bots.get(asked.name)
            move = bot.move(deepcopy(view), dice) if bot else random_move(view.decision, dice)
            cards = _cards_in(move, view.table, definitions)
            try:
                await asked.submit(move)
            except Refused as refused:
                if refused.rule in OVERTAKEN:
                    continue
                if bot:
                    raise bot.failure(f"made an illegal move: {refused}") from None
                fault = f"an offered move was refused: {refused}"
                break
            moves += 1
            if plan.plays_a_card(move.kind):
                usage.played[match_id, asked.name] |= cards
    view = (await organiser.get(match_id, viewpoint="judge")).view
    if view.status == pb.STATUS_HELD:
        fault = "the match is held for a judge"
    return _played(plan, number, match_id, moves, view, fault)


async def _next_asked(seats: Sequence[AsyncSeat]) -> AsyncSeat | None:
    """Wait until a seat can move. None once the match is over, or held by a fault."""
    while True:
        ahead = max(seats, key=lambda seat: seat.view.step)
        if ahead.view.status == pb.STATUS_FINISHED or ahead.view.hold == pb.HOLD_FAULT:
            return None
        asked = next((seat for seat in seats if seat.name == ahead.view.decision.seat), ahead)
        view = asked.view
        if (
            view.step == ahead.view.step
            and view.status == pb.STATUS_RUNNING
            and view.decision.options
        ):
            return asked
        await asked.next_update()
