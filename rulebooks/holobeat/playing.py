"""Bringing in holobito and using waza: when it is allowed, what it costs, and doing it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import TypeAlias

from adjudicator.sdk import Move, Need, Offer, Pick, Refusal, Text, Why, by, offer
from rulebooks.common.offers import Term, refusal
from rulebooks.holobeat.state import Card
from rulebooks.holobeat.table import Table

Colours: TypeAlias = tuple[str, ...]

NO_EMPTY_LINE = refusal(
    "summon.innermost", "All five of your lines are taken.", "5つのラインがすべて埋まっています。"
)
NOT_A_BASE = refusal(
    "overbeat.cheaper_base",
    "Name one of your holobito as the base.",
    "自分のホロビトをオーバービート元に指定してください。",
)
UNMET = Text("The condition printed on {card} is not met.", "{card}の条件を満たしていません。")
NOT_CHEAPER = Text(
    "{card} costs {cost}, and needs a cheaper base; {base} costs {base_cost}.",
    "{card}のコストは{cost}ですが、{base}のコストは{base_cost}で、それより低くありません。",
)
NO_BASE = Text("{card} can't be an overbeat's base.", "{card}はオーバービート元にできません。")
NOT_FROM_HAND = Text(
    "{card} can't overbeat from the hand.", "{card}は手札からオーバービートできません。"
)
NO_WAZA = Text("{card} can't use waza.", "{card}はワザを使えません。")
TOO_FEW_ENA = Text(
    "{card} needs {cost} unused ena, and you have {ena}.",
    "{card}には未使用のエナが{cost}枚必要ですが、{ena}枚しかありません。",
)
WRONG_COLOURS = Text(
    "{card} needs {colours} among the {cost} ena paid, which your unused ena can't give.",
    "{card}は、払う{cost}枚のエナに{colours}が必要ですが、未使用のエナでは揃いません。",
)


def restricted(message: Text, card: Card) -> Refusal:
    return Refusal("card.restriction", message, card=card)


def _unmet(t: Table, card: Card, line: int) -> Refusal | None:
    requires = card.face.requires
    return (
        restricted(UNMET, card)
        if requires and not t.effect_of(card, line).holds(requires)
        else None
    )


def why_not_summon(t: Table, card: Card) -> Refusal | None:
    line = t.innermost_empty_line(card.owner)
    return _unmet(t, card, line) if line else NO_EMPTY_LINE


def why_not_overbeat(t: Table, card: Card, base: Card) -> Refusal | None:
    if card.zone.id == "hand" and not card.face.overbeats_from_hand:
        return restricted(NOT_FROM_HAND, card)
    if t.total(base, "no_base"):
        return restricted(NO_BASE, base)
    if (theirs := t.cost(base)) >= (cost := card.face.cost):
        return Refusal("overbeat.cheaper_base", NOT_CHEAPER, cost=cost, base=base, base_cost=theirs)
    return _unmet(t, card, base.line)


def why_not_use(t: Table, waza: Card, user: Card) -> Refusal | None:
    return restricted(NO_WAZA, user) if t.total(user, "no_waza") else _unmet(t, waza, user.line)


def payment(t: Table, card: Card, cost: int, base: Card | None = None) -> Pick | Refusal:
    ena = t.unused_ena(card.owner)
    if len(ena) < cost:
        return Refusal("cost.pay", TOO_FEW_ENA, cost=cost, ena=len(ena))
    given = base.face.colours if base else ()
    wanted = [colour for colour in card.face.colours if colour not in given]
    if (cover := _cover(ena, wanted, cost)) is None:
        colours = t.listed(wanted, Text(" and ", "と"))
        return Refusal("cost.colour", WRONG_COLOURS, colours=colours, cost=cost)
    needs = [
        Need(
            colour,
            {each: 1 for each in ena if colour in each.face.colours},
            at_least=1,
            rule="cost.colour",
        )
        for colour in wanted
    ]
    default = (cover + [each for each in ena if each not in cover])[:cost]
    return Pick("pay", ena, cost, rule="cost.pay", needs=needs, automatic=True, default=default)


def _cover(ena: list[Card], wanted: Sequence[str], most: int) -> list[Card] | None:
    """The fewest ena that have all the wanted colours between them."""
    one_of_each: dict[Colours, Card] = {each.face.colours: each for each in reversed(ena)}
    chosen = _covering(tuple(one_of_each), tuple(wanted), most)
    return None if chosen is None else [one_of_each[colours] for colours in chosen]


@lru_cache(maxsize=4096)
def _covering(sorts: tuple[Colours, ...], wanted: Colours, most: int) -> tuple[Colours, ...] | None:
    for size in range(min(len(wanted), most) + 1):
        for chosen in combinations(sorts, size):
            if not set(wanted).difference(*chosen):
                return chosen
    return None


def pay(t: Table, move: Move[Card]) -> None:
    with t.because(by("cost.pay", move.card)):
        for ena in move.cards("pay"):
            ena.used = True


def overbeat_offers(t: Table, card: Card, *, free: bool) -> Iterator[Offer]:
    yield offer("overbeat", card, NOT_A_BASE)
    for base in t.all_holobito(card.owner):
        term: Term = why_not_overbeat(t, card, base)
        if term is None and not free:
            term = payment(t, card, card.face.cost - t.cost(base), base)
        yield offer("overbeat", card, term, onto=base)


def _note_requirement(t: Table, card: Card) -> None:
    if card.face.requires:
        t.announce("requirement_met", by("card.restriction", card), card=card)


def summon(t: Table, card: Card, why: Why) -> None:
    t.move(card, t.zone(card.owner, f"line{t.innermost_empty_line(card.owner)}"), why)
    _note_requirement(t, card)
    t.set_off(card, "enter")


def overbeat(t: Table, card: Card, base: Card, why: Why) -> None:
    t.set_off(base, "overbeaten", subject=card)
    t.leave_line(base)
    t.move(card, base.zone, why, index=0)
    with t.because("overbeat.newcomer"):
        for mark in sorted(base.marks):
            delattr(base, mark)
    _note_requirement(t, card)
    t.set_off(card, "enter")


def use_waza(t: Table, waza: Card, user: Card, why: Why) -> None:
    t.move(waza, t.zone(user.owner, f"waza{user.line}"), why)
    _note_requirement(t, waza)
    t.set_off(waza, "use")
    t.set_off(user, "waza_used", subject=waza)
