"""Reads lists of cards: a rulebook's own, an organiser's, or those written inside a case."""

from collections.abc import Iterable, Mapping
from hashlib import sha256
from typing import Final, Protocol, runtime_checkable

from adjudicator.engine.definitions import MAX_NAME, CardEntry
from adjudicator.engine.errors import InvalidInput, Place, game_code, unknown
from adjudicator.engine.rulebook import Edition
from adjudicator.engine.text import loosely
from adjudicator.engine.validation import validated

SHARED_FIELDS: Final = tuple(name for name in CardEntry.model_fields if name != "attributes")
# A match pins attributes in a protobuf `Struct`, which holds numbers as doubles, and which
# readers refuse when it nests too deep.
MAX_NUMBER: Final = 2**53
MAX_NESTING: Final = 24
MAX_ITEMS: Final = 1_000


@runtime_checkable
class WithTokens(Protocol):
    """The card model of a game in which cards make tokens."""

    @property
    def token(self) -> bool: ...
    def named_cards(self) -> Iterable[str]: ...


def add_cards(
    pool: Mapping[str, CardEntry], written: object, edition: Edition
) -> dict[str, CardEntry]:
    """A whole pool: this one, with the last of its cards added."""
    cards = read_cards(pool, written, edition)
    check_tokens(cards, [id for id in cards if id not in pool], edition)
    return cards


def check_tokens(pool: Mapping[str, CardEntry], added: Iterable[str], edition: Edition) -> None:
    """The tokens that one list's cards name are in the whole pool, from whichever file."""
    if not hasattr(edition.card, "named_cards"):
        return
    for index, card in enumerate(pool[id] for id in added):
        printed = edition.read_card(card.attributes)
        with game_code("the card model"):
            named = list(printed.named_cards()) if isinstance(printed, WithTokens) else []
        for id in named:
            if id not in pool:
                tokens = [each.id for each in pool.values() if _is_token(each, edition)]
                cause = unknown("token", id, tokens)
            elif not _is_token(pool[id], edition):
                cause = f"{id!r} is not a token"
            else:
                continue
            raise InvalidInput(f"{cause} (in the card {card.name})", (index,))


def _is_token(card: CardEntry, edition: Edition) -> bool:
    printed = edition.read_card(card.attributes)
    return isinstance(printed, WithTokens) and printed.token


def read_cards(
    pool: Mapping[str, CardEntry], written: object, edition: Edition, origin: str | None = None
) -> dict[str, CardEntry]:
    """The pool with the written cards added. No two may share an id, a name or a number.

    Only a rulebook's own cards have a default `origin`. All others are original.
    """
    if not isinstance(written, list):
        raise InvalidInput("expected a list of cards")
    cards = dict(pool)
    taken = {name: card for card in cards.values() for name in _names(card)}
    for index, fields in enumerate(written):
        if not isinstance(fields, dict):
            raise InvalidInput("expected a card: a mapping with `name` and the rest", (index,))
        try:
            card = _read_card(fields, edition, origin)
            for name, place in _names(card).items():
                if clash := taken.get(name):
                    cause = f"already the id, name or number of {clash.name}"
                    raise InvalidInput(cause, place)
        except InvalidInput as error:
            name = fields.get("name") or fields.get("id") or f"number {index + 1}"
            raise InvalidInput(
                f"{error.cause} (in the card {name})", (index, *error.place)
            ) from None
        cards[card.id] = card
        taken |= dict.fromkeys(_names(card), card)
    return cards


def _names(card: CardEntry) -> dict[str, Place]:
    """All that the card answers to, and where each is written."""
    names: dict[str, Place] = {loosely(card.name): ("name",), loosely(card.id): ("id",)}
    return names | {loosely(number): ("numbers", n) for n, number in enumerate(card.numbers)}


def _read_card(fields: dict[str, object], edition: Edition, origin: str | None) -> CardEntry:
    attributes = {key: value for key, value in fields.items() if key not in SHARED_FIELDS}
    shared = {key: value for key, value in fields.items() if key in SHARED_FIELDS}
    if _items(fields) > MAX_ITEMS:
        raise InvalidInput(f"a card holds {MAX_ITEMS} items at most")
    _check_pinnable(attributes, ())
    # The game's fields first: a misspelt shared field is among them.
    edition.check_new(edition.read_card(attributes, beside=SHARED_FIELDS))
    made_up_id = "x-" + sha256(loosely(str(fields.get("name"))).encode()).hexdigest()[:10]
    defaults = {"id": made_up_id, "origin": origin or "original"}
    card = validated(CardEntry, defaults | shared | {"attributes": attributes})
    if origin is None and card.origin != "original":
        raise InvalidInput("a card that is added to a pool is always original", ("origin",))
    for index, number in enumerate(card.numbers):
        if len(number) > MAX_NAME:
            raise InvalidInput(f"this is longer than {MAX_NAME} characters", ("numbers", index))
    if blank := _names(card).get(""):
        raise InvalidInput("this can't be blank", blank)
    return card


def _items(data: object) -> int:
    inner = data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
    return 1 + sum(map(_items, inner))


def _check_pinnable(data: object, place: Place) -> None:
    if len(place) > MAX_NESTING:
        raise InvalidInput(f"nested more than {MAX_NESTING} deep", place)
    if isinstance(data, int) and abs(data) > MAX_NUMBER:
        raise InvalidInput(f"{data} is too large a number", place)
    if isinstance(data, dict | list):
        for key, item in data.items() if isinstance(data, dict) else enumerate(data):
            _check_pinnable(item, (*place, key))
