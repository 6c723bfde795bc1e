"""Thresholds, colours and payments, and the targets that go with them in one move."""

from collections.abc import Sequence

from adjudicator.engine.decisions import LazyRefusal, Move, Refusal, Slot
from adjudicator.engine.game import by
from adjudicator.engine.table import Card
from adjudicator.engine.text import Text
from rulebooks.fairy_tale.game import FairyTale, is_asleep
from rulebooks.fairy_tale.selectors import Cards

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
AN_ABILITY = Refusal(
    "target.source", Text("An ability is not a source.", "能力はソースではありません。")
)
NO_TARGET = Slot("target", (), 0, 0, "target.choose")


def short_of(
    game: FairyTale, rule: str, text: Text, card: Card, wanted: int, count: int
) -> Refusal:
    plural = "" if wanted == 1 else "s"
    return LazyRefusal(rule, text, card=game.title(card), wanted=wanted, count=count, s=plural)


def why_not_afford(game: FairyTale, card: Card) -> Refusal | None:
    """F and colours are checked before paying, and also when there is nothing to pay."""
    printed, factors = game.printed[card.kind], game.zone(card.owner, "factors")
    if len(factors) < printed.factors:
        return short_of(game, "cost.threshold", TOO_FEW, card, printed.factors, len(factors))
    present = [game.printed[each.kind].colours for each in factors + game.zone(card.owner, "field")]
    if (met := _colours_met(printed.colours, present)) < len(printed.colours):
        names = [game.definitions.term(colour) for colour in printed.colours]
        listed = Text(", ".join(name.en for name in names), "・".join(name.ja for name in names))
        text = (COLOURS if len(names) > 1 else ONE_COLOUR).fill(colours=listed)
        return short_of(game, "cost.colour", text, card, len(printed.colours), met)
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


def payment(game: FairyTale, card: Card, cost: int) -> Slot | Refusal:
    factors = game.zone(card.owner, "factors")
    if len(factors) < cost:
        return short_of(game, "cost.pay", CANNOT_PAY, card, cost, len(factors))
    # Active ones first, so that the default discards as few as it can.
    handles = [factor.handle for factor in sorted(factors, key=is_asleep)]
    return Slot("pay", handles, cost, cost, "cost.pay", automatic=True)


def pay(game: FairyTale, card: Card, move: Move) -> None:
    for factor in game.cards(move.all("pay")):
        if is_asleep(factor):
            game.send(factor, "graveyard", by("cost.pay", card))
        else:
            game.mark(factor, "asleep", True, by("cost.pay", card))


def targets(game: FairyTale, card: Card, wanted: Cards | None) -> Slot | Refusal:
    if wanted is None:
        return NO_TARGET
    fitting, count = [each.handle for each in wanted.select(game.effect_of(card))], wanted.how_many
    if len(fitting) < count.min:
        return short_of(game, "target.choose", NO_TARGETS, card, count.min, len(fitting))
    abilities = [item.handle for item in game.stack if "ability" in item.marks]
    excluded = dict.fromkeys(abilities, AN_ABILITY) if wanted.place.startswith("sources") else {}
    return Slot(
        "target",
        fitting,
        count.min,
        min(count.max, len(fitting)),
        "target.choose",
        excluded=excluded,
    )
