"""Compares a ruling with a case's `expect`."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Final

from adjudicator.cases.moves import read_move
from adjudicator.cases.ruling import Ruling
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.errors import InvalidInput, Place, unknown
from adjudicator.engine.legality import is_offered
from adjudicator.engine.positions import HANDLE, plain, position_of
from adjudicator.engine.seats import viewpoints
from adjudicator.engine.visibility import view_of

# Stands for a card's name or a value, to a viewer from whom it is hidden.
UNSEEN: Final = "unseen"


class _Unordered(list[dict[str, Any]]):
    """The cards of a zone whose order the viewer can't see."""


def mismatches(expected: Mapping[str, Any], ruling: Ruling) -> list[str]:
    return [
        f"{'.'.join(map(str, place))}: expected {_show(wanted)}, got {_show(actual)}"
        for place, wanted, actual in _differences(expected, ruling)
    ]


def _show(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _differences(
    expected: Mapping[str, Any], ruling: Ruling
) -> Iterator[tuple[Place, object, object]]:
    definitions = ruling.run.rulebook.definitions
    for key in ("accepted", "waiting", "winner", "places"):
        if key in expected and expected[key] != (actual := getattr(ruling, key)):
            yield (key,), expected[key], actual
    if "refusal" in expected and not _refusal_fits(expected["refusal"], ruling):
        refusal = ruling.refusal and {"rule": ruling.refusal.rule, "message": ruling.refusal[1].en}
        yield ("refusal",), expected["refusal"], refusal
    for rule in expected.get("cites", ()):
        if rule not in definitions.rules:
            raise InvalidInput(unknown("rule", rule, definitions.rules), ("expect", "cites"))
        if rule not in ruling.cited:
            yield ("cites",), rule, sorted(ruling.cited)
    if expected.get("position"):
        exact = position_of(ruling.run.table, definitions, exact=True)
        yield from _position(expected["position"], exact, definitions, ("position",))
    for key in ("offered", "not_offered"):
        yield from _offers(key, expected.get(key, ()), ruling)
    for viewer, wanted in expected.get("sees", {}).items():
        yield from _position(wanted, _seen_by(viewer, ruling), definitions, ("sees", viewer))


def _offers(
    key: str, moves: Sequence[object], ruling: Ruling
) -> Iterator[tuple[Place, object, object]]:
    run, definitions = ruling.run, ruling.run.rulebook.definitions
    for index, written in enumerate(moves):
        try:
            seat, move = read_move(definitions, written)
            # A mistyped name is never on offer, so `not_offered` would hold whatever the rules.
            for pick in move.all("card"):
                _check_names_a_card(pick, definitions)
        except InvalidInput as error:
            raise error.within("expect", key, index) from None
        asked = run.decision
        offered = bool(asked and is_offered(asked, run.table, definitions, seat, move))
        if offered != (key == "offered"):
            options = {asked.seat: [each.label.en for each in asked.options]} if asked else None
            yield (key,), written, options


def _check_names_a_card(pick: str, definitions: Definitions) -> None:
    name = pick.rpartition("@")[0] or pick
    is_zone = name.lstrip("@") in (*definitions.zones, *definitions.layout)
    if not (is_zone or re.fullmatch(HANDLE, name) or definitions.card_named(name)):
        raise InvalidInput(unknown("card", name, (c.name for c in definitions.cards.values())))


def _seen_by(name: str, ruling: Ruling) -> dict[str, Any]:
    """A position, made of what the server would send to that viewer."""
    definitions = ruling.run.rulebook.definitions
    viewers = viewpoints(definitions.seats)
    if name not in viewers:
        raise InvalidInput(unknown("seat", name, definitions.seats), ("expect", "sees", name))
    view = view_of(ruling.run.table, definitions, viewers[name])
    seen: dict[str, Any] = {key: plain(value) for key, value in view.values.items()}
    audiences = definitions.value_audiences
    seen |= {key: UNSEEN for key, audience in audiences.items() if not audience & viewers[name]}
    for key, zone in view.zones.items():
        cards = [
            {mark: plain(value) for mark, value in dict(card.marks).items()}
            | {"card": definitions.cards[card.kind].name if card.kind else UNSEEN}
            | {"handle": card.handle, "owner": card.owner}
            for card in zone.cards
        ]
        cards += [{"card": UNSEEN} for _ in range(zone.size - len(cards))]
        seen[key] = cards if zone.complete else _Unordered(cards)
    position: dict[str, Any] = {seat: {} for seat in definitions.seats}
    for key, content in seen.items():
        seat, _, own = key.rpartition(".")
        (position[seat] if seat else position)[own] = content
    return position


def _refusal_fits(wanted: Mapping[str, str | None] | None, ruling: Ruling) -> bool:
    if wanted is None or ruling.refusal is None:
        return wanted is None and ruling.refusal is None
    rule, messages = ruling.refusal
    part = wanted.get("message") or ""
    return wanted.get("rule") in (None, rule) and any(part in message for message in messages)


def _position(
    wanted: object, actual: Mapping[str, Any], definitions: Definitions, place: Place
) -> Iterator[tuple[Place, object, object]]:
    if not isinstance(wanted, Mapping):
        raise InvalidInput("expected a mapping of zones and values", ("expect", *place))
    for name, content in wanted.items():
        here = (*place, name)
        if name in definitions.seats and name in actual:
            yield from _position(content, actual[name], definitions, here)
        elif name in definitions.zones and name in actual:
            if not _zone_fits(content, actual[name], definitions, definitions.zones[name].ordered):
                yield here, content, _brief(actual[name], content)
        elif not _value_fits(content, actual.get(name), name in definitions.values):
            yield here, content, actual.get(name)


def _value_fits(wanted: object, actual: object, known: bool) -> bool:
    """An absent mark or value is false, 0 or empty."""
    return wanted == actual or (known and actual is None and not wanted)


def _zone_fits(
    wanted: object, cards: list[dict[str, Any]], definitions: Definitions, ordered: bool
) -> bool:
    if isinstance(wanted, int):
        return len(cards) == wanted
    if not isinstance(wanted, list) or len(wanted) != len(cards):
        return False
    if ordered and not isinstance(cards, _Unordered):
        return all(_card_fits(w, card, definitions) for w, card in zip(wanted, cards, strict=True))
    left = list(cards)
    # The most particular first, so that a bare name doesn't take the card that another needs.
    for each in sorted(wanted, key=lambda w: -len(w) if isinstance(w, Mapping) else 0):
        found = next((card for card in left if _card_fits(each, card, definitions)), None)
        if found is None:
            return False
        left.remove(found)
    return True


def _card_fits(wanted: object, card: Mapping[str, Any], definitions: Definitions) -> bool:
    fields = dict(wanted) if isinstance(wanted, Mapping) else {"card": wanted}
    name = str(fields.pop("card", card["card"]))
    if name != card["card"] and getattr(definitions.card_named(name), "name", "") != card["card"]:
        return False
    return all(_value_fits(v, card.get(k), k in definitions.marks) for k, v in fields.items())


def _brief(cards: list[dict[str, Any]], wanted: object) -> list[object]:
    """The cards with only the marks that the expectation speaks of."""
    entries = wanted if isinstance(wanted, list) else []
    asked = {mark for each in entries if isinstance(each, Mapping) for mark in each}
    if not asked:
        return [card["card"] for card in cards]
    return [{key: card[key] for key in card if key == "card" or key in asked} for card in cards]
