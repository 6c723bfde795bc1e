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
