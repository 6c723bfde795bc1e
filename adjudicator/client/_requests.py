"""The parts of requests that several calls make from plain Python values."""

from collections.abc import Iterable, Mapping
from typing import Any

from adjudicator import v1 as pb


def deck_list(deck: str | bytes) -> pb.DeckList:
    return pb.DeckList(data=deck.encode() if isinstance(deck, str) else deck)


def clock_settings(clocks: Mapping[str, Any] | None) -> pb.ClockSettings | None:
    return pb.ClockSettings(**clocks) if clocks else None


def card_limits(banned: Iterable[str], limited: Mapping[str, int] | None) -> pb.CardLimits | None:
    limits = pb.CardLimits(banned=banned, limited=limited)
    return limits if limits.banned or limits.limited else None


def standing_orders(forced: bool, stops: bool | Iterable[str], pass_until: str | None) -> pb.Orders:
    if pass_until not in (None, "stack_empty", "turn_ends"):
        raise ValueError(f"pass_until is 'stack_empty' or 'turn_ends', not {pass_until!r}")
    orders = pb.Orders(
        forced=forced,
        pass_until=pb.PassUntil.Value(f"PASS_UNTIL_{(pass_until or 'unspecified').upper()}"),
    )
    if stops is True:
        orders.stops.defaults = True
    elif stops is not False:
        orders.stops.SetInParent()
        orders.stops.ids.extend([stops] if isinstance(stops, str) else stops)
    return orders
