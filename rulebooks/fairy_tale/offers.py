"""All that a player with priority may do, and why not the rest."""

from collections.abc import Iterator

from adjudicator.sdk import Offer, Pick, Refusal, Seat, Text, offer
from rulebooks.common.offers import Term, numbered_offer, offer_on, pick_targets, refusal
from rulebooks.fairy_tale import costs
from rulebooks.fairy_tale.card import Ability, Cost, Modal, Mode
from rulebooks.fairy_tale.state import Card
from rulebooks.fairy_tale.table import Table, This

NOT_IN_HAND = refusal(
    "play.from_hand", "That card is not in your hand.", "そのカードは手札にありません。"
)
NOT_YOUR_BUILD = Text("It is not your build phase.", "今は自分のビルドフェイズではありません。")
STACK_NOT_EMPTY = Text("The stack is not empty.", "スタックが空ではありません。")
FACTOR_PLACED = refusal(
    "factor.place",
    "You have placed a Factor this turn.",
    "このターンはすでにファクターを置いています。",
)
SAME_LEGEND = refusal(
    "play.legend",
    "A legend of that name is on your field.",
    "同名のレジェンドが自分の場にあります。",
)
NO_SUCH_ABILITY = refusal(
    "ability.activate",
    "You have no such ability to activate.",
    "そのような起動型能力はありません。",
)
ONLY_OWN_TURN = refusal(
    "ability.activate",
    "That ability works only on your turn.",
    "その能力は自分のターンにしか起動できません。",
)
ABILITY_UNMET = refusal(
    "ability.activate", "That ability's condition is not met.", "その能力の条件を満たしていません。"
)
ALREADY_ACTIVATED = refusal(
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
NO_SUCH_EXCEED = refusal(
    "liberation.use", "That is not one of your Exceeds.", "自分のエクシードではありません。"
)
EXCEED_UNMET = refusal(
    "liberation.use",
    "That Exceed's condition is not met.",
    "そのエクシードの条件を満たしていません。",
)
SPENT = refusal(
    "liberation.once", "You have used your Liberation.", "リベレーションは使用済みです。"
)
ONLY_REBIRTH = refusal(
    "liberation.rebirth",
    "An Exceed with 再誕 is for when life has run out, and only such an Exceed can be used then.",
    "再誕を持つエクシードはライフが尽きたとき専用で、そのとき使えるのも再誕だけです。",
)
# The refusals are for a move that names none of the cards in `with_priority`.
ALWAYS = (
    offer("pass"),
    *(offer(kind, NOT_IN_HAND) for kind in ("factor", "play")),
    offer("activate", NO_SUCH_ABILITY),
)


def with_priority(t: Table, seat: Seat) -> Iterator[Offer]:
    yield from ALWAYS
    building = seat == t.turn and t.step in ("build", "second_build")
    too_soon = NOT_YOUR_BUILD if not building else STACK_NOT_EMPTY if t.stack else None
    no_factor, only_quick = FACTOR_PLACED if t.factor_placed else None, None
    if too_soon:
        no_factor = Refusal("factor.timing" if building else "factor.place", too_soon)
        only_quick = Refusal("play.timing", too_soon)
    for card in t.hand[seat]:
        yield offer("factor", card, no_factor)
        if only_quick and not card.face.quick:
            yield offer("play", card, only_quick)
        elif t.has_legend(seat, card.face):
            yield offer("play", card, SAME_LEGEND)
        else:
            term = costs.why_not_afford(t, card) or costs.payment(t, card, card.face.cost)
            yield from _each_mode(t, "play", card, card.face, [term])
    for card in t.with_abilities(seat):
        for number, ability in enumerate(card.face.abilities, 1):
            if ability.activate:
                terms = _activation_terms(t, card, number, ability, ability.activate)
                yield from _each_mode(t, "activate", card, ability, terms, number)
    yield from liberations(t, seat, out_of_life=False)


def liberations(t: Table, seat: Seat, *, out_of_life: bool) -> Iterator[Offer]:
    yield offer("liberate", NO_SUCH_EXCEED)
    for card in t.exceeds[seat]:
        if not t.liberations[seat]:
            yield offer("liberate", card, SPENT)
        elif card.face.rebirth != out_of_life:
            yield offer("liberate", card, ONLY_REBIRTH)
        elif not t.effect_of(card).holds(card.face.requires):
            yield offer("liberate", card, EXCEED_UNMET)
        else:
            yield from _each_mode(t, "liberate", card, card.face, [])


def aims(this: This, trigger: Ability) -> Iterator[Offer]:
    """The ways to put a trigger on the stack: one for each mode that has its targets."""
    for number in trigger.mode_numbers:
        wanted = trigger.mode(number).target
        pick = pick_targets(this.select(wanted), wanted, "cards") if wanted else None
        if pick or not wanted:
            label, mode = ("choose.mode", {"mode": number}) if number else ("choose.targets", {})
            if this.table.has_term(label):
                yield offer_on([pick], "choose", None, label, **mode)
            else:
                yield numbered_offer([pick], "choose", None, 0, number)


def _activation_terms(
    t: Table, card: Card, number: int, ability: Ability, cost: Cost
) -> list[Term]:
    this, life, rule = t.effect_of(card), t.life[card.owner], "ability.activate"
    if ability.own_turn and card.owner != t.turn:
        return [ONLY_OWN_TURN]
    if not ability.at_will and number in card.activated:
        return [ALREADY_ACTIVATED]
    if not this.holds(ability.condition):
        return [ABILITY_UNMET]
    if life < cost.life:
        return [costs.short_of(rule, TOO_LITTLE_LIFE, cost.life, life)]
    terms: list[Term] = [costs.payment(t, card, cost.cost)]
    if cost.sleep:
        active = [each for each in this.select(cost.sleep) if not each.asleep]
        if len(active) < (wanted := cost.sleep.how_many.min):
            return [costs.short_of(rule, TOO_FEW_ACTIVE, wanted, len(active))]
        terms.append(Pick("sleep", active, wanted, rule=rule, automatic=True))
    return terms


def _each_mode(
    t: Table, kind: str, card: Card, modal: Modal, terms: list[Term], ability: int = 0
) -> Iterator[Offer]:
    for number in modal.mode_numbers:
        parts = _with_targets(t, card, modal.mode(number), terms)
        yield numbered_offer(parts, kind, card, ability, number)


def _with_targets(t: Table, card: Card, mode: Mode, terms: list[Term]) -> Iterator[Term]:
    yield from terms
    yield costs.targets(t, card, mode.target)
