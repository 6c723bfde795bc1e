"""The parts that offers are built from: terms, targets, and what a played item remembers."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias

from adjudicator import sdk
from adjudicator.sdk import Handle, Move, Offer, Pick, Refusal, Text, offer
from rulebooks.common.selectors import Selector
from rulebooks.common.table import C

# One condition of a move: met, not met, or met by what the seat picks.
Term: TypeAlias = Pick | Refusal | None


def refusal(rule: str, en: str, ja: str) -> Refusal:
    return Refusal(rule, Text(en, ja))


def offer_on(
    terms: Iterable[Term], kind: str, card: sdk.Card[Any] | None, label: str = "", **fixed: Any
) -> Offer:
    """The terms are read only up to the first refusal, so each may rely on those before it."""
    parts = []
    for term in terms:
        parts.append(term)
        if type(term) is Refusal:
            break
    return offer(kind, card, *parts, label=label, **fixed)


def numbered_offer(
    terms: Iterable[Term], kind: str, card: sdk.Card[Any] | None, ability: int, mode: int
) -> Offer:
    """An ability's and a mode's number, where they are not 0, tell a card's offers apart."""
    if not (ability or mode):
        return offer_on(terms, kind, card)
    numbers = {slot: n for slot, n in (("ability", ability), ("mode", mode)) if n}
    # A game may have better words for it among its terms.
    label = "{move} ({" + "}.{".join(numbers) + "})"
    return offer_on(terms, kind, card, label, **numbers)


def sift(
    cards: Iterable[C], objection: Callable[[C], Refusal | None]
) -> tuple[list[C], dict[C, Refusal]]:
    """Sort cards into a pick's candidates and its excluded cards, by one test."""
    candidates, excluded = [], {}
    for card in cards:
        if found := objection(card):
            excluded[card] = found
        else:
            candidates.append(card)
    return candidates, excluded


def pick_targets(fitting: Sequence[C], wanted: Selector, slot: str = "target") -> Pick | None:
    """As many as the selector wants of those that fit it, or None if there are too few."""
    count = wanted.how_many
    if len(fitting) < count.min:
        return None
    return Pick(slot, fitting, count.min, min(count.max, len(fitting)), rule="target.choose")


def handles(cards: Iterable[sdk.Card[Any]]) -> tuple[Handle, ...]:
    return tuple([card.handle for card in cards])


def choices(move: Move[Any], targets: str = "target") -> dict[str, object]:
    """The marks in which an item that waits to resolve keeps what its move chose."""
    chosen = {slot: move.get(slot, None) for slot in ("ability", "mode")}
    return {**chosen, "targets": handles(move.cards(targets))}
