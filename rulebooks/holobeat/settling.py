"""What must be dealt with before play goes on: the check zone, then waiting effects."""

from collections.abc import Iterator

from adjudicator.engine.decisions import Decision, Forbidden, Offer, Refusal
from adjudicator.engine.facts import Cause
from adjudicator.engine.game import by
from adjudicator.engine.rulebook import Asking
from adjudicator.engine.seats import EVERYONE, Seat
from adjudicator.engine.table import Card
from adjudicator.engine.text import Text
from rulebooks.common import triggers
from rulebooks.common.resolution import Resolution
from rulebooks.common.steps import carry_out
from rulebooks.holobeat import playing
from rulebooks.holobeat.game import Holobeat, line_of

ONLY_OVERBEAT = Refusal(
    "trigger.over",
    Text(
        "An over trigger can only overbeat.", "オーバートリガーでできるのはオーバービートだけです。"
    ),
)


def settle(game: Holobeat) -> Asking[None]:
    while True:
        if seat := next((s for s in game.from_the_leader if game.zone(s, "check")), None):
            if triggers.waiting(game):
                game.announce("checks_first", "check.before_effects")
            yield from check_one(game, seat)
        elif triggers.waiting(game):
            effect = yield from triggers.take_next(game, game.lead, "effect.order")
            yield from resolve(game, effect)
        else:
            return


def resolve(game: Holobeat, effect: triggers.Waiting) -> Asking[None]:
    printed, card = game.printed[effect.kind], game.table.cards.get(effect.handle)
    ability = printed.abilities[effect.ability]
    still_a_holobito = card is not None and game.is_holobito(card)
    if ability.when == "battle_end" and printed.kind == "holobito" and not still_a_holobito:
        return
    game.announce("resolves", Cause(ability.rule, effect.kind), kind=effect.kind)
    line = line_of(card) if card else effect.spot
    yield from carry_out(ability.effect, Resolution(game, effect.seat, effect.kind, card, line))


def check_one(game: Holobeat, seat: Seat) -> Asking[None]:
    """The owner is asked whatever the cards are, so that the opponent learns nothing."""
    offers = [offer for card in game.zone(seat, "check") for offer in _check_offers(game, card)]
    move = yield Decision(seat, "check_card", "check.order", offers)
    [card] = game.cards(move.all("card"))
    if move.kind == "keep":
        game.move(card, f"{seat}.hand", "check.to_hand")
        return
    trigger = game.printed[card.kind].trigger
    cause = Cause(f"trigger.{trigger}", card.kind)
    if move.kind == "overbeat":
        playing.overbeat(game, card, game.table.cards[move.one("onto")], cause)
    elif trigger == "entry":
        playing.summon(game, card, cause)
    elif trigger == "draw":
        game.move(card, f"{seat}.graveyard", cause)
        game.draw(seat, 3, cause)
    else:
        yield from last_over(game, card)


def _check_offers(game: Holobeat, card: Card) -> Iterator[Offer]:
    trigger = game.printed[card.kind].trigger
    yield game.option("keep", card)
    if trigger in ("draw", "last_over"):
        yield game.option("trigger", card)
        return
    if trigger == "entry":
        yield playing.offer(game, "trigger", card, playing.why_not_summon(game, card))
    else:
        yield Forbidden("trigger", {"card": card.handle}, ONLY_OVERBEAT)
    yield from playing.overbeat_offers(game, card, free=True)


def last_over(game: Holobeat, card: Card) -> Asking[None]:
    seat, rule = card.owner, "trigger.last_over"
    game.reveal([card], rule)
    game.move(card, f"{seat}.hand", by(rule, card), seen_by=EVERYONE)
    game.draw(seat, 1, by(rule, card))
    if len(game.zone(seat, "hearts")) <= 1:
        offers = [game.option("pass"), *playing.overbeat_offers(game, card, free=True)]
        move = yield Decision(seat, "last_over", rule, offers, card.kind)
        if move.kind == "overbeat":
            playing.overbeat(game, card, game.table.cards[move.one("onto")], by(rule, card))
    game.conceal([card], rule)
