"""Thresholds, colours and payments, and the targets that go with them in one move."""

from collections.abc import Sequence

from adjudicator.sdk import Move, Pick, Refusal, Text, by
from rulebooks.common.offers import pick_targets, refusal
from rulebooks.fairy_tale.state import Card
from rulebooks.fairy_tale.table import Table
from rulebooks.fairy_tale.vocabulary import Cards

TOO_FEW = Text(
    "{card} needs {wanted} Factor{s}, has {count}.",
    "{card}にはファクターが{wanted}枚必要ですが、{count}枚です。",
)
CANNOT_PAY = Text(
    "{card} needs {wanted} Factor{s} to pay with, has {count}.",
    "{card}の支払いにはファクターが{wanted}枚必要ですが、{count}枚です。",
)
COLOURS = Text(
    "{card} needs {wanted} separate Factors or entities for its colours ({colours}), has {count}.",
    "{card}の色({colours})には別々のファクターかエンティティが{wanted}つ必要ですが、{count}つです。",
)
ONE_COLOUR = Text(
    "{card} needs a {colours} Factor or entity.",
    "{card}には{colours}のファクターかエンティティが必要です。",
)
NO_TARGETS = Text(
    "{card} needs {wanted} target{s}, has {count}.",
    "{card}には対象が{wanted}つ必要ですが、候補は{count}つです。",
)
AN_ABILITY = refusal("target.source", "An ability is not a source.", "能力はソースではありません。")
NO_TARGET = Pick("target", (), 0, rule="target.choose")


def short_of(rule: str, message: Text, wanted: int, count: int) -> Refusal:
    return Refusal(rule, message, wanted=wanted, count=count, s="" if wanted == 1 else "s")


def why_not_afford(t: Table, card: Card) -> Refusal | None:
    """F and colours are checked before paying, and also when there is nothing to pay."""
    face, factors = card.face, t.factors[card.owner][:]
    if len(factors) < face.factors:
        return short_of("cost.threshold", TOO_FEW, face.factors, len(factors))
    present = [each.face.colours for each in factors + t.field[card.owner][:]]
    if (met := _colours_met(face.colours, present)) < len(face.colours):
        message = COLOURS if len(face.colours) > 1 else ONE_COLOUR
        listed = t.listed(face.colours, Text(", ", "・"))
        return Refusal("cost.colour", message, colours=listed, wanted=len(face.colours), count=met)
    return None


def _colours_met(wanted: Sequence[str], present: Sequence[tuple[str, ...]]) -> int:
    """How many of the colours can each be given an object of its own."""
    serving: dict[int, str] = {}

    def assign(colour: str, tried: set[int]) -> bool:
        for index, colours in enumerate(present):
            if colour in colours and index not in tried:
                tried.add(index)
                if index not in serving or assign(serving[index], tried):
                    serving[index] = colour
                    return True
        return False

    return sum(assign(colour, set()) for colour in wanted)


def payment(t: Table, card: Card, cost: int) -> Pick | Refusal:
    factors = t.factors[card.owner]
    if len(factors) < cost:
        return short_of("cost.pay", CANNOT_PAY, cost, len(factors))
    # Active ones first, so that the default discards as few as it can.
    in_order = sorted(factors, key=lambda factor: factor.asleep)
    return Pick("pay", in_order, cost, rule="cost.pay", automatic=True)


def pay(t: Table, move: Move[Card]) -> None:
    with t.because(why := by("cost.pay", move.card)):
        for factor in move.cards("pay"):
            if factor.asleep:
                t.send(factor, "graveyard", why)
            else:
                factor.asleep = True


def targets(t: Table, card: Card, wanted: Cards | None) -> Pick | Refusal:
    if wanted is None:
        return NO_TARGET
    fitting = t.effect_of(card).select(wanted)
    if (pick := pick_targets(fitting, wanted)) is None:
        return short_of("target.choose", NO_TARGETS, wanted.how_many.min, len(fitting))
    if wanted.place.startswith("sources"):
        pick.excluded = {item: AN_ABILITY for item in t.stack if item.ability}
    return pick
