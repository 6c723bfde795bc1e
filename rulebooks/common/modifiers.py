"""Modifiers: amounts and flags that static abilities and lasting effects give to cards."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Annotated, Any, NamedTuple, TypeAlias, cast

from pydantic import Field

from adjudicator.engine.definitions import Model
from adjudicator.engine.facts import Cause
from adjudicator.engine.game import Game, Why
from adjudicator.engine.table import Card

Change: TypeAlias = Annotated[int, Field(ge=-1_000_000, le=1_000_000, strict=True)]


class Gives(Model):
    """A game lists its modifiers as fields. A flag counts as 1."""

    @cached_property
    def amounts(self) -> list[tuple[str, int]]:
        given = ((name, getattr(self, name)) for name in type(self).model_fields)
        return [(name, int(amount)) for name, amount in given if amount]


class Modifier(NamedTuple):
    name: str
    amount: int
    # The card that gives it, and the rule by which it does.
    cause: Cause


def granted(card: Card) -> tuple[tuple[str, int, str, str], ...]:
    """Each is a name, an amount, the card that gave it, and when it ends."""
    return cast(Any, card.marks.get("lasting", ()))  # type: ignore[no-any-return]


def lasting(card: Card, name: str) -> int:
    return sum(amount for given, amount, _, _ in granted(card) if given == name)


def grant(game: Game[Any], card: Card, gives: Gives, until: str, cause: Cause) -> None:
    added = tuple((name, amount, cause.card, until) for name, amount in gives.amounts)
    game.mark(card, "lasting", granted(card) + added, cause)


def expire(game: Game[Any], cards: Iterable[Card], until: str, why: Why) -> None:
    for card in cards:
        if "lasting" in card.marks:
            left = tuple(each for each in granted(card) if each[3] != until)
            game.mark(card, "lasting", left, why)


def show(game: Game[Any], card: Card, modifiers: Sequence[Modifier], ended: Why) -> None:
    """Write the static modifiers on a card as a mark, each new one as a fact with its cause."""
    shown = list(cast(Any, card.marks.get("modifiers", ())))
    kept, new = [], []
    for name, amount, cause in modifiers:
        if (written := (name, amount, cause.card)) in shown:
            shown.remove(written)
            kept.append(written)
        else:
            new.append((written, cause))
    if shown:
        game.mark(card, "modifiers", tuple(kept), ended)
    for written, cause in new:
        kept.append(written)
        game.mark(card, "modifiers", tuple(kept), cause)
