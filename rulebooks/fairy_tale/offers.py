"""All that a player with priority may do, and why not the rest."""

from collections.abc import Iterator

from adjudicator.engine.decisions import Forbidden, Offer, Option, Refusal, Slot
from adjudicator.engine.seats import Seat
from adjudicator.engine.table import Card
from adjudicator.engine.text import Text
from rulebooks.common.marks import list_on
from rulebooks.fairy_tale import costs
from rulebooks.fairy_tale.card import Ability, Cost, Modal, Mode
from rulebooks.fairy_tale.game import FairyTale, is_asleep
from rulebooks.fairy_tale.selectors import This


def _refusal(rule: str, en: str, ja: str) -> Refusal:
    return Refusal(rule, Text(en, ja))


NOT_IN_HAND = _refusal(
    "play.from_hand", "That card is not in your hand.", "そのカードは手札にありません。"
)
NOT_YOUR_BUILD = Text("It is not your build phase.", "今は自分のビルドフェイズではありません。")
STACK_NOT_EMPTY = Text("The stack is not empty.", "スタックが空ではありません。")
FACTOR_PLACED = _refusal(
    "factor.place",
    "You have placed a Factor this turn.",
    "このターンはすでにファクターを置いています。",
)
SAME_LEGEND = _refusal(
    "play.legend",
    "A legend of that name is on your field.",
    "同名のレジェンドが自分の場にあります。",
)
NO_SUCH_ABILITY = _refusal(
    "ability.activate",
    "You have no such ability to activate.",
    "そのような起動型能力はありません。",
)
ONLY_OWN_TURN = _refusal(
    "ability.activate",
    "That ability works only on your turn.",
    "その能力は自分のターンにしか起動できません。",
)
ABILITY_UNMET = _refusal(
    "ability.activate", "That ability's condition is not met.", "その能力の条件を満たしていません。"
)
ALREADY_ACTIVATED = _refusal(
    "ability.once",
    "That ability has been activated this turn.",
    "その能力はこのターンすでに起動しています。",
)
TOO_FEW_ACTIVE = Text(
    "{card} needs {wanted} active cards to put to sleep, has {count}.",
    "{card}にはスリープにするカードが{wanted}枚必要ですが、{count}枚です。",
)
TOO_LITTLE_LIFE = Text(
    "{card} needs {wanted} life, has {count}.",
    "{card}にはライフが{wanted}必要ですが、{count}です。",
)
NO_SUCH_EXCEED = _refusal(
    "liberation.use", "That is not one of your Exceeds.", "自分のエクシードではありません。"
)
EXCEED_UNMET = _refusal(
    "liberation.use",
    "That Exceed's condition is not met.",
    "そのエクシードの条件を満たしていません。",
)
SPENT = _refusal(
    "liberation.once", "You have used your Liberation.", "リベレーションは使用済みです。"
)
ONLY_REBIRTH = _refusal(
    "liberation.rebirth",
    "An Exceed with 再誕 is for when life has run out, and only such an Exceed can be used then.",
    "再誕を持つエクシードはライフが尽きたとき専用で、そのとき使えるのも再誕だけです。",
)
# For a move that names none of the cards in `with_priority`.
NO_SUCH_CARD = (
    *(Forbidden(kind, {}, NOT_IN_HAND) for kind in ("factor", "play")),
    Forbidden("activate", {}, NO_SUCH_ABILITY),
)


def with_priority(game: FairyTale, seat: Seat) -> Iterator[Offer]:
    yield game.option("pass")
    yield from NO_SUCH_CARD
    building = seat == game.turn and game.word("step") in ("build", "second_build")
    too_soon = NOT_YOUR_BUILD if not building else STACK_NOT_EMPTY if game.stack else None
    no_factor = FACTOR_PLACED if game.number("factor_placed") else None
    if too_soon:
        no_factor = Refusal("factor.timing" if building else "factor.place", too_soon)
    for card in game.hand(seat):
        yield _barred("factor", card, no_factor) if no_factor else game.option("factor", card)
        yield from _plays(game, card, too_soon)
    for card in game.with_abilities(seat):
        for number, ability in enumerate(game.abilities(card), 1):
            if ability.activate:
                terms = _activation_terms(game, card, number, ability, ability.activate)
                yield from _each_mode(game, "activate", card, ability, terms, ability=str(number))
    yield from liberations(game, seat, out_of_life=False)


def liberations(game: FairyTale, seat: Seat, *, out_of_life: bool) -> Iterator[Offer]:
    yield Forbidden("liberate", {}, NO_SUCH_EXCEED)
    for card in game.zone(seat, "exceeds"):
        printed = game.printed[card.kind]
        if not game.number(f"{seat}.liberations"):
            yield _barred("liberate", card, SPENT)
        elif printed.rebirth != out_of_life:
            yield _barred("liberate", card, ONLY_REBIRTH)
        elif printed.requires and not printed.requires.holds(game.effect_of(card)):
            yield _barred("liberate", card, EXCEED_UNMET)
        else:
            yield from _each_mode(game, "liberate", card, printed, [])


def aims(this: This, trigger: Ability) -> Iterator[Option]:
    """The ways to put a trigger on the stack: one for each mode that has its targets."""
    for number in trigger.mode_numbers:
        slots, named = [], {"mode": str(number)} if number else {}
        if wanted := trigger.mode(number).target:
            fitting, count = [card.handle for card in wanted.select(this)], wanted.how_many
            if len(fitting) < count.min:
                continue
            most = min(count.max, len(fitting))
            slots.append(Slot("cards", fitting, count.min, most, "target.choose"))
        yield _numbered(this.game.option("choose", None, slots, **named), named)


def _numbered(option: Option, numbers: dict[str, str]) -> Option:
    """An ability's and a mode's number tell a card's options apart."""
    if numbers:
        suffix = f" ({'.'.join(numbers.values())})"
        option.label = Text(option.label.en + suffix, option.label.ja + suffix)
    return option


def _barred(kind: str, card: Card, refusal: Refusal) -> Forbidden:
    return Forbidden(kind, {"card": card.handle}, refusal)


def _plays(game: FairyTale, card: Card, too_soon: Text | None) -> Iterator[Offer]:
    printed = game.printed[card.kind]
    if too_soon and not printed.quick:
        yield _barred("play", card, Refusal("play.timing", too_soon))
    elif game.has_legend(card.owner, card.kind):
        yield _barred("play", card, SAME_LEGEND)
    else:
        terms = costs.why_not_afford(game, card) or costs.payment(game, card, printed.cost)
        yield from _each_mode(game, "play", card, printed, [terms])


def _activation_terms(
    game: FairyTale, card: Card, number: int, ability: Ability, cost: Cost
) -> list[Slot | Refusal]:
    this, life = game.effect_of(card), game.number(f"{card.owner}.life")
    if ability.own_turn and card.owner != game.turn:
        return [ONLY_OWN_TURN]
    if not ability.at_will and number in list_on(card, "activated"):
        return [ALREADY_ACTIVATED]
    if not ability.works(this):
        return [ABILITY_UNMET]
    if life < cost.life:
        return [costs.short_of(game, "ability.activate", TOO_LITTLE_LIFE, card, cost.life, life)]
    terms = [costs.payment(game, card, cost.cost)]
    if cost.sleep:
        active = [each.handle for each in cost.sleep.select(this) if not is_asleep(each)]
        wanted = cost.sleep.how_many.min
        if len(active) < wanted:
            rule = "ability.activate"
            return [costs.short_of(game, rule, TOO_FEW_ACTIVE, card, wanted, len(active))]
        terms.append(Slot("sleep", active, wanted, wanted, "ability.activate", automatic=True))
    return terms


def _each_mode(
    game: FairyTale, kind: str, card: Card, modal: Modal, terms: list[Slot | Refusal], **fixed: str
) -> Iterator[Offer]:
    for number in modal.mode_numbers:
        named = {**fixed, "mode": str(number)} if number else fixed
        slots = _slots(game, card, modal.mode(number), terms)
        if isinstance(slots, Refusal):
            yield Forbidden(kind, {"card": card.handle, **named}, slots)
        else:
            yield _numbered(game.option(kind, card, slots, **named), named)


def _slots(
    game: FairyTale, card: Card, mode: Mode, terms: list[Slot | Refusal]
) -> list[Slot] | Refusal:
    """What is left open, or the first objection."""
    slots = []
    for term in terms:
        if isinstance(term, Refusal):
            return term
        slots.append(term)
    aim = costs.targets(game, card, mode.target)
    return aim if isinstance(aim, Refusal) else [*slots, aim]
