"""Reads lists of cards: a rulebook's own, an organiser's, or those written inside a case."""

from collections.abc import Mapping
from hashlib import sha256

from adjudicator.engine.definitions import CardEntry, validated
from adjudicator.engine.errors import Malformed
from adjudicator.engine.rulebook import Edition
from adjudicator.engine.text import loosely

SHARED_FIELDS = CardEntry.model_fields.keys() - {"attributes"}


def add_cards(
    pool: Mapping[str, CardEntry], written: object, edition: Edition, origin: str = "original"
) -> dict[str, CardEntry]:
    """The pool with the written cards added. No two may share an id, a name or a number."""
    if not isinstance(written, list):
        raise Malformed("expected a list of cards")
    cards = dict(pool)
    taken = {name: card for card in cards.values() for name in _names(card)}
    for index, fields in enumerate(written):
        if not isinstance(fields, dict):
            raise Malformed("expected a card: a mapping with `name` and the rest", (index,))
        try:
            card = _read_card(fields, edition, origin)
            if clash := next((taken[name] for name in _names(card) if name in taken), None):
                raise Malformed(f"its id, name or number is already that of {clash.name}")
        except Malformed as error:
            name = fields.get("name") or fields.get("id") or f"number {index + 1}"
            raise Malformed(f"{error.cause} (in the card {name})", (index, *error.place)) from None
        cards[card.id] = card
        taken |= dict.fromkeys(_names(card), card)
    return cards


def _names(card: CardEntry) -> list[str]:
    return [loosely(name) for name in (card.id, card.name, *card.numbers)]


def _read_card(fields: dict[str, object], edition: Edition, origin: str) -> CardEntry:
    attributes = {key: value for key, value in fields.items() if key not in SHARED_FIELDS}
    shared = {key: value for key, value in fields.items() if key in SHARED_FIELDS}
    made_up_id = "x-" + sha256(loosely(str(fields.get("name"))).encode()).hexdigest()[:10]
    defaults = {"id": made_up_id, "origin": origin}
    card = validated(CardEntry, defaults | shared | {"attributes": attributes})
    validated(edition.card, attributes)
    return card
