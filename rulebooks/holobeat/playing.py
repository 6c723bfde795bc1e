"""Bringing in holobito and using waza: when it is allowed, what it costs, and doing it."""

from functools import lru_cache
from itertools import combinations
from typing import TypeAlias

from adjudicator.sdk import Move, Need, Offer, Pick, Refusal, Seat, Text, Why, by, offer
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


def why_not_use(t: Table, waza: Card, user: Card) -> Refusal | None:
    return restricted(NO_WAZA, user) if t.total(user, "no_waza") else _unmet(t, waza, user.line)


class Means:
    """A seat's unused ena and its bases, looked through once for all the offers in a decision."""

    def __init__(self, t: Table, seat: Seat) -> None:
        self.table, self.seat, self.ena = t, seat, t.unused_ena(seat)
        self._bases: dict[Card, int | Refusal] = {}
        self._first_of: dict[Colours, Card] = {}
        self._needs: dict[str, Need] = {}
        self._payments: dict[tuple[int, Colours, Colours], Pick | Refusal] = {}

    def of_owner(self, card: Card) -> "Means":
        """These, unless a position has put another seat's card in the hand."""
        return self if card.owner == self.seat else Means(self.table, card.owner)

    def bases(self) -> dict[Card, int | Refusal]:
        """Each holobito, with its cost as an overbeat's base or why it can't be one."""
        if not self._bases:
            t = self.table
            for base in t.all_holobito(self.seat):
                barred = t.total(base, "no_base")
                self._bases[base] = restricted(NO_BASE, base) if barred else t.cost(base)
        return self._bases

    def payment(self, card: Card, cost: int, base: Card | None = None) -> Pick | Refusal:
        terms = cost, card.face.colours, base.face.colours if base else ()
        if terms not in self._payments:
            self._payments[terms] = self._payment(*terms)
        return self._payments[terms]

    def _payment(self, cost: int, colours: Colours, given: Colours) -> Pick | Refusal:
        ena = self.ena
        if len(ena) < cost:
            return Refusal("cost.pay", TOO_FEW_ENA, cost=cost, ena=len(ena))
        wanted = tuple([colour for colour in colours if colour not in given]) if given else colours
        if (cover := self._cover(wanted, cost)) is None:
            listed = self.table.listed(wanted, Text(" and ", "と"))
            return Refusal("cost.colour", WRONG_COLOURS, colours=listed, cost=cost)
        needs = map(self._need, wanted)
        default = (cover + [each for each in ena if each not in cover])[:cost]
        return Pick("pay", ena, cost, rule="cost.pay", needs=needs, automatic=True, default=default)

    def _need(self, colour: str) -> Need:
        if colour not in self._needs:
            weights = {each: 1 for each in self.ena if colour in each.face.colours}
            self._needs[colour] = Need(colour, weights, at_least=1, rule="cost.colour")
        return self._needs[colour]

    def _cover(self, wanted: Colours, most: int) -> list[Card] | None:
        """The fewest ena that have all the wanted colours between them."""
        if not self._first_of:
            self._first_of = {each.face.colours: each for each in reversed(self.ena)}
        chosen = _covering(tuple(self._first_of), wanted, most)
        return None if chosen is None else [self._first_of[colours] for colours in chosen]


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


def overbeat_offers(t: Table, card: Card, means: Means | None = None) -> list[Offer]:
    """With no means to pay from, the overbeat is free."""
    offers, cost = [offer("overbeat", card, NOT_A_BASE)], card.face.cost
    stays_in_hand = not card.face.overbeats_from_hand and card.zone.id == "hand"
    for base, theirs in (means or Means(t, card.owner)).bases().items():
        term: Term
        if stays_in_hand:
            term = restricted(NOT_FROM_HAND, card)
        elif isinstance(theirs, Refusal):
            term = theirs
        elif theirs >= cost:
            rule = "overbeat.cheaper_base"
            term = Refusal(rule, NOT_CHEAPER, cost=cost, base=base, base_cost=theirs)
        else:
            term = _unmet(t, card, base.line)
            if means and not term:
                term = means.payment(card, cost - theirs, base)
        offers.append(offer("overbeat", card, term, onto=base))
    return offers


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
