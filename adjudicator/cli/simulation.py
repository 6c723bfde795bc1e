"""Random legal play, in this process or through the client."""

import asyncio
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AsyncExitStack
from hashlib import sha256
from random import Random
from typing import Final, NamedTuple

from adjudicator import v1 as pb
from adjudicator.client import AsyncClient, AsyncSeat, Refused, random_move
from adjudicator.engine.decisions import Refusal
from adjudicator.engine.decks import Deck
from adjudicator.engine.definitions import Setting
from adjudicator.engine.errors import Fault
from adjudicator.engine.facts import Cause
from adjudicator.engine.filling import random_answer
from adjudicator.engine.flow import Run
from adjudicator.engine.game import Setup
from adjudicator.engine.rulebook import Rulebook
from adjudicator.engine.seats import JUDGE, Seat
from adjudicator.engine.shuffling import framed, shuffle_key
from adjudicator.library.decks import pairing
from adjudicator.record import codec, telling

# Refusals of a legal move that a clock or a judge has come before.
OVERTAKEN: Final = ("match.stale_decision", "match.over", "match.held", "match.paused")


class Brought(NamedTuple):
    """A legal deck, and the list that a server is sent for it."""

    deck: Deck
    deck_list: bytes


class Plan(NamedTuple):
    rulebook: Rulebook
    options: Mapping[str, Setting]
    seed: int
    move_cap: int
    decks: Sequence[Brought] = ()
    # Whether the decks take turns. Otherwise seat a has the first, and b the last.
    rotate: bool = True

    def decks_in(self, number: int) -> dict[Seat, Brought]:
        return pairing(self.decks, number - 1 if self.rotate else 0)

    def dice(self, number: int) -> Random:
        return Random(f"{self.seed}:{number}")


class Played(NamedTuple):
    match: str
    moves: int
    winner: str | None
    digest: str
    fault: str | None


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


def play_here(plan: Plan, number: int, fired: set[str] | None = None) -> Played:
    """Adds to `fired` the id of each card whose text came into play."""
    name, dice = f"{plan.seed}-{number}", plan.dice(number)
    decks = {seat: brought.deck for seat, brought in plan.decks_in(number).items()}
    run = Run(plan.rulebook, Setup(plan.options, shuffle_key(name.encode(), b"", b""), decks))
    causes: set[Cause] = set()
    moves, fault = 0, None
    try:
        causes.update(fact.cause for fact in run.start())
        while run.decision and moves < plan.move_cap:
            outcome = run.submit(run.decision.seat, random_answer(run.decision, dice))
            if isinstance(outcome, Refusal):
                raise Fault(f"an offered move was refused: {outcome.message.en}")
            causes.update(fact.cause for fact in outcome)
            moves += 1
    except Fault as error:
        fault = str(error)
    if fired is not None:
        fired.update(cause.card for cause in causes if is_card_text(cause.rule))
    table, result = pb.Table(), run.table.result
    telling.write_table(table, run.table, plan.rulebook.definitions, JUDGE)
    return Played(name, moves, result.winner if result else None, table_digest(table), fault)


async def play_on_server(
    organiser: AsyncClient,
    plan: Plan,
    numbers: Iterable[int],
    concurrency: int,
    report: Callable[[Played], None],
) -> None:
    waiting = iter(numbers)

    async def one_table() -> None:
        for number in waiting:
            report(await _play_match(organiser, plan, number))

    try:
        async with asyncio.TaskGroup() as tables:
            for _ in range(concurrency):
                tables.create_task(one_table())
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None


async def _play_match(organiser: AsyncClient, plan: Plan, number: int) -> Played:
    definitions, dice = plan.rulebook.definitions, plan.dice(number)
    rulebook = f"{definitions.id}@{definitions.edition}"
    created = await organiser.create_match(rulebook, options=plan.options)
    match_id, moves, fault = created.match.id, 0, None
    async with AsyncExitStack() as stack:
        seats: list[AsyncSeat] = []
        lists = {name: brought.deck_list for name, brought in plan.decks_in(number).items()}
        for name, token in (("a", created.token_a), ("b", created.token_b)):
            client = await stack.enter_async_context(organiser.with_token(token))
            seat = await client.join(match_id, lists.get(name))
            seats.append(await stack.enter_async_context(seat))
        while moves < plan.move_cap and (asked := await _next_asked(seats)):
            try:
                await asked.submit(random_move(asked.view.decision, dice))
                moves += 1
            except Refused as refused:
                if refused.rule not in OVERTAKEN:
                    fault = f"an offered move was refused: {refused}"
                    break
    view = (await organiser.get(match_id, viewpoint="judge")).view
    if view.status == pb.STATUS_HELD:
        fault = "the match is held for a judge"
    return Played(match_id, moves, view.result.winner or None, table_digest(view.table), fault)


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
