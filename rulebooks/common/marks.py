"""Reads a card's marks as the types that its game gave them."""

from adjudicator.engine.facts import Value
from adjudicator.engine.table import Card


def number_on(card: Card, mark: str) -> int:
    value = card.marks.get(mark, 0)
    assert isinstance(value, int), mark
    return value


def list_on(card: Card, mark: str) -> tuple[Value, ...]:
    value = card.marks.get(mark, ())
    assert isinstance(value, tuple), mark
    return value
