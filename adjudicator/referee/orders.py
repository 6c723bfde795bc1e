"""Standing orders: which of them are in force, and the move that they make now."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from adjudicator import v1 as pb
from adjudicator.engine.decisions import Decision, Move
from adjudicator.engine.definitions import Definitions, Priority, Stop
from adjudicator.engine.errors import InvalidInput, NotAllowed, unknown
from adjudicator.engine.facts import Created, Fact, Moved, Rewound, Set
from adjudicator.engine.filling import only_move
from adjudicator.engine.seats import EVERYONE, Seat
from adjudicator.engine.table import Table
from adjudicator.record import codec
from adjudicator.record.match_log import MatchLog, SeatOrders
from adjudicator.referee.play import Play

# After so many moves in a row by orders, a seat must make one itself.
MAX_IN_A_ROW: Final = 200


class OrderedMove(NamedTuple):
    seat: Seat
    move: Move
    order: pb.OrderKind.ValueType


def check_orders(match_log: MatchLog, definitions: Definitions, orders: pb.Orders) -> None:
    if not match_log.format.standing_orders:
        raise NotAllowed(
            f"a match of format {match_log.format.version} has no standing orders"
        ).because("older_match")
    if match_log.standing.released:
        raise NotAllowed("the match has been released").because("match_released")
    priority = definitions.priority
    stops = priority.stops if priority else {}
    for id in orders.stops.ids:
        if id not in stops:
            raise InvalidInput(unknown("stop", id, stops) if stops else "the game has no stops")
    if len(set(orders.stops.ids)) < len(orders.stops.ids):
        raise InvalidInput("a stop is named twice")
    if orders.pass_until not in pb.PassUntil.values():
        raise InvalidInput(f"pass_until can't be {orders.pass_until}")
    if orders.pass_until:
        if priority is None:
            raise InvalidInput("no seat passes priority in this game")
        if orders.pass_until == pb.PASS_UNTIL_STACK_EMPTY and not priority.stack:
            raise InvalidInput("the game has no stack")
        if not match_log.standing.HasField("decision"):
            raise NotAllowed("the match is not in play, so there is nothing to pass").because(
                "not_in_play"
            )


def is_chosen(id: str, stop: Stop, orders: pb.Orders) -> bool:
    return id in orders.stops.ids or (stop.default and orders.stops.defaults)


@dataclass
class _Passing:
    """How far the log has been read for what ends one `pass_until`."""

    set_by: SeatOrders
    step: int
    stack_size: int
    lapsed: bool = False


class StandingOrders:
    """The log says all that this knows, so a restored match has the same orders."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self._passing: dict[Seat, _Passing] = {}

    def in_force(self, seat: Seat) -> pb.Orders:
        (orders := pb.Orders()).CopyFrom(self._play.match_log.orders[seat].orders)
        if not self._is_passing(seat):
            orders.ClearField("pass_until")
        return orders

    def next_move(self) -> OrderedMove | None:
        """The move, if any, that orders make at the pending decision."""
        match_log, decision = self._play.match_log, self._play.decision
        if (
            decision is None
            or decision.seat not in match_log.orders
            or match_log.standing.status != pb.STATUS_RUNNING
            or match_log.ordered_in_a_row >= MAX_IN_A_ROW
        ):
            return None
        ordered = self._answer(decision, match_log.orders[decision.seat].orders)
        return None if ordered is None or _was_reopened(match_log) else ordered

    def _answer(self, decision: Decision, orders: pb.Orders) -> OrderedMove | None:
        seat, priority = decision.seat, self._play.definitions.priority
        if priority and _has_priority(decision, priority):
            if self._is_passing(seat):
                return OrderedMove(seat, Move(priority.move), pb.ORDER_KIND_PASS_UNTIL)
            if orders.HasField("stops") and not any(
                _is_now(stop, priority, self._play.table, seat)
                for id, stop in priority.stops.items()
                if is_chosen(id, stop, orders)
            ):
                return OrderedMove(seat, Move(priority.move), pb.ORDER_KIND_STOPS)
        if orders.forced and (move := only_move(decision)):
            return OrderedMove(seat, move, pb.ORDER_KIND_FORCED)
        return None

    def _is_passing(self, seat: Seat) -> bool:
        match_log, definitions = self._play.match_log, self._play.definitions
        set_by, priority = match_log.orders[seat], definitions.priority
        if not (set_by.orders.pass_until and priority):
            return False
        until_empty = set_by.orders.pass_until == pb.PASS_UNTIL_STACK_EMPTY
        passing = self._passing.get(seat)
        if passing is None or passing.set_by is not set_by:
            size = len(self._table_at(set_by.step).zones[priority.stack]) if until_empty else 0
            passing = _Passing(set_by, set_by.step, size, lapsed=until_empty and not size)
            self._passing[seat] = passing
        while not passing.lapsed and passing.step < match_log.step:
            passing.step += 1
            facts = codec.facts_of(entry := match_log.entry_at(passing.step))
            passing.stack_size += sum(_added(fact, priority.stack) for fact in facts)
            passing.lapsed = (
                (entry.seat not in ("", seat) and entry.submission.move.kind != priority.move)
                or any(_leaves_turn(fact, priority) for fact in facts)
                or (until_empty and not passing.stack_size)
            )
        return not passing.lapsed

    def _table_at(self, step: int) -> Table:
        play = self._play
        is_latest = step == play.match_log.step
        return play.table if is_latest else play.match_log.table(play.definitions, step)


def _was_reopened(match_log: MatchLog) -> bool:
    # A decision's id is the step that asked it.
    facts = match_log.entry_at(match_log.standing.decision.id).outcome.facts
    return bool(facts) and facts[0].fact.HasField("rewound")


def _has_priority(decision: Decision, priority: Priority) -> bool:
    return decision.kind in priority.decisions and any(
        option.kind == priority.move and not (option.fixed or option.slots)
        for option in decision.options
    )


def _is_now(stop: Stop, priority: Priority, table: Table, seat: Seat) -> bool:
    """It reads only what `Definitions` has made sure that everyone sees."""
    turn = "own" if table.values.get(priority.turn) == seat else "other"
    return (
        stop.turn in ("any", turn)
        and (not stop.steps or table.values.get(priority.step) in stop.steps)
        and (stop.stack == "any" or stop.stack == _stack_for(seat, priority, table))
    )


def _stack_for(seat: Seat, priority: Priority, table: Table) -> str:
    if not (stack := table.zones[priority.stack]):
        return "empty"
    newest = stack[-1]
    whose = newest.marks.get(priority.stack_mark, newest.owner)
    return "own" if whose == seat and newest.seen_by == EVERYONE else "other"


def _added(fact: Fact, zone: str) -> int:
    if isinstance(fact, Moved):
        return (fact.zone == zone) - (fact.origin == zone)
    return isinstance(fact, Created) and fact.zone == zone


def _leaves_turn(fact: Fact, priority: Priority) -> bool:
    if isinstance(fact, Set):
        return not fact.handle and fact.key == (priority.turn_number or priority.turn)
    return isinstance(fact, Rewound)
