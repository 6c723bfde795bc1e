"""Bringing in holobito and using waza: when it is allowed, what it costs, and doing it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from adjudicator.engine.decisions import Forbidden, LazyRefusal, Move, Need, Offer, Refusal, Slot
from adjudicator.engine.game import Why, by
from adjudicator.engine.table import Card
from adjudicator.engine.text import Text
from rulebooks.holobeat.game import Holobeat, line_of

NO_EMPTY_LINE = Refusal(
    "summon.innermost",
    Text("All five of your lines are taken.", "5つのラインがすべて埋まっています。"),
)
NOT_A_BASE = Refusal(
    "overbeat.cheaper_base",
    Text(
        "Name one of your holobito as the base.",
        "自分のホロビトをオーバービート元に指定してください。",
    ),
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


def restricted(game: Holobeat, template: Text, card: Card) -> Refusal:
    return LazyRefusal("card.restriction", template, card=game.title(card))


def _unmet(game: Holobeat, card: Card, line: int) -> Refusal | None:
    requires = game.printed[card.kind].requires
    if requires and not requires.holds(game.effect_of(card, line)):
        return restricted(game, UNMET, card)
    return None


def why_not_summon(game: Holobeat, card: Card) -> Refusal | None:
    line = game.innermost_empty_line(card.owner)
    return _unmet(game, card, line) if line else NO_EMPTY_LINE


def why_not_overbeat(game: Holobeat, card: Card, base: Card) -> Refusal | None:
    printed = game.printed[card.kind]
    if card.zone.endswith("hand") and not printed.overbeats_from_hand:
        return restricted(game, NOT_FROM_HAND, card)
    if game.total(base, "no_base"):
        return restricted(game, NO_BASE, base)
    if (base_cost := game.cost(base)) >= printed.cost:
        return LazyRefusal(
            "overbeat.cheaper_base",
            NOT_CHEAPER,
            card=game.title(card),
            cost=printed.cost,
            base=game.title(base),
            base_cost=base_cost,
        )
    return _unmet(game, card, line_of(base))


def why_not_use(game: Holobeat, waza: Card, user: Card) -> Refusal | None:
    if game.total(user, "no_waza"):
        return restricted(game, NO_WAZA, user)
    return _unmet(game, waza, line_of(user))


def payment(game: Holobeat, card: Card, cost: int, base: Card | None = None) -> Slot | Refusal:
    ena = game.unused_ena(card.owner)
    if len(ena) < cost:
        return LazyRefusal("cost.pay", TOO_FEW_ENA, card=game.title(card), cost=cost, ena=len(ena))
    given = game.printed[base.kind].colours if base else ()
    wanted = [colour for colour in game.printed[card.kind].colours if colour not in given]
    colours = {each.handle: game.printed[each.kind].colours for each in ena}
    cover = _cover(colours, wanted, cost)
    if cover is None:
        names = [game.definitions.term(colour) for colour in wanted]
        listed = Text(" and ".join(name.en for name in names), "と".join(name.ja for name in names))
        return LazyRefusal(
            "cost.colour", WRONG_COLOURS, card=game.title(card), colours=listed, cost=cost
        )
    needs = [
        Need(
            game.definitions.term(colour),
            {handle: 1 for handle, its in colours.items() if colour in its},
            1,
            "cost.colour",
        )
        for colour in wanted
    ]
    default = (*cover, *(handle for handle in colours if handle not in cover))[:cost]
    return Slot(
        "pay", list(colours), cost, cost, "cost.pay", needs=needs, automatic=True, preferred=default
    )


def _cover(
    ena: Mapping[str, tuple[str, ...]], wanted: Sequence[str], most: int
) -> tuple[str, ...] | None:
    """The fewest ena that have all the wanted colours between them."""
    one_of_each = {colours: handle for handle, colours in reversed(list(ena.items()))}
    for size in range(min(len(wanted), most) + 1):
        for chosen in combinations(one_of_each, size):
            if not set(wanted).difference(*chosen):
                return tuple([one_of_each[colours] for colours in chosen])
    return None


def pay(game: Holobeat, move: Move) -> None:
    [card] = game.cards(move.all("card"))
    for ena in game.cards(move.all("pay")):
        game.mark(ena, "used", True, by("cost.pay", card))


def offer(
    game: Holobeat, kind: str, card: Card, terms: Slot | Refusal | None, **fixed: str
) -> Offer:
    """A move that is free, has a payment, or is barred."""
    if isinstance(terms, Refusal):
        return Forbidden(kind, {"card": card.handle, **fixed}, terms)
    return game.option(kind, card, [terms] if terms else [], **fixed)


def overbeat_offers(game: Holobeat, card: Card, *, free: bool) -> Iterator[Offer]:
    yield Forbidden("overbeat", {"card": card.handle}, NOT_A_BASE)
    for base in game.all_holobito(card.owner):
        terms: Slot | Refusal | None = why_not_overbeat(game, card, base)
        if terms is None and not free:
            terms = payment(game, card, game.printed[card.kind].cost - game.cost(base), base)
        yield offer(game, "overbeat", card, terms, onto=base.handle)


def _note_requirement(game: Holobeat, card: Card) -> None:
    if game.printed[card.kind].requires:
        game.announce("requirement_met", by("card.restriction", card), card=card)


def summon(game: Holobeat, card: Card, why: Why) -> None:
    game.move(card, f"{card.owner}.line{game.innermost_empty_line(card.owner)}", why)
    _note_requirement(game, card)
    game.set_off(card, "enter")


def overbeat(game: Holobeat, card: Card, base: Card, why: Why) -> None:
    game.set_off(base, "overbeaten", subject=card)
    game.move(card, base.zone, why, index=0)
    for mark in sorted(base.marks):
        game.mark(base, mark, None, "overbeat.newcomer")
    _note_requirement(game, card)
    game.set_off(card, "enter")


def use_waza(game: Holobeat, waza: Card, user: Card, why: Why) -> None:
    game.move(waza, f"{user.owner}.waza{line_of(user)}", why)
    _note_requirement(game, waza)
    game.set_off(waza, "use")
    game.set_off(user, "waza_used", subject=waza)
