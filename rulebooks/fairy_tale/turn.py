"""Set-up, and the steps of a turn."""

from typing import Literal

from adjudicator.engine.decisions import Decision, Slot
from adjudicator.engine.rulebook import Asking, Procedure, procedure
from adjudicator.engine.seats import SEATS, opponent
from rulebooks.common import modifiers, triggers
from rulebooks.fairy_tale import combat, defeat, stack
from rulebooks.fairy_tale.game import FairyTale

LIFE, OPENING_HAND, HAND_LIMIT = 40, 5, 7


@procedure("setup.deal")
def set_up(game: FairyTale) -> Procedure:
    for seat in SEATS:
        deck = game.setup.decks[seat]
        for section in ("world", "exceeds"):
            for kind in deck.get(section, ()):
                game.create(kind, f"{seat}.{section}", "setup.exceeds_hidden", owner=seat)
        for kind in deck.get("main", ()):
            game.create(kind, f"{seat}.deck", "setup.deal", owner=seat)
        game.shuffle(f"{seat}.deck", "setup.deal")
        game.set(f"{seat}.life", LIFE, "setup.deal")
        game.set(f"{seat}.liberations", 1, "setup.deal")
    game.set("turn", game.first_player("setup.first_player"), "setup.first_player")
    for seat in game.from_the_turn_player:
        game.draw(seat, OPENING_HAND, "setup.deal")
    game.set("turn_number", 1, "turn.order")
    return start_of_turn


def next_step(game: FairyTale) -> Procedure:
    """Where play goes when both pass on an empty stack."""
    return {
        "start": draw_step,
        "build": combat.declare_attackers,
        "attack": combat.declare_blockers,
        "block": combat.combat_damage,
        "second_build": end_of_turn,
        "end": clean_up,
    }[game.word("step")]


def _triggers_or_next_step(game: FairyTale, event: Literal["turn_start", "turn_end"]) -> Procedure:
    for card in game.with_abilities(game.turn):
        game.set_off(card, event)
    return stack.give_priority(game, game.turn) if triggers.waiting(game) else next_step(game)


@procedure("turn.order")
def start_of_turn(game: FairyTale) -> Procedure:
    game.set("step", "start", "turn.order")
    for card in game.zone(game.turn, "field"):
        game.mark(card, "asleep", None, "turn.wake" if game.is_unit(card) else "turn.wake_others")
    return _triggers_or_next_step(game, "turn_start")


@procedure("turn.draw")
def draw_step(game: FairyTale) -> Asking[Procedure]:
    game.set("step", "draw", "turn.order")
    count = 1
    if game.number("turn_number") > 1:
        count = yield from game.ask_how_many(game.turn, range(1, 3), "turn.draw")
    game.draw(game.turn, count, "turn.draw")
    game.set("step", "build", "turn.order")
    return stack.give_priority(game, game.turn)


@procedure("turn.order")
def second_build(game: FairyTale) -> Procedure:
    game.set("step", "second_build", "turn.order")
    return stack.give_priority(game, game.turn)


@procedure("turn.order")
def end_of_turn(game: FairyTale) -> Procedure:
    game.set("step", "end", "turn.order")
    return _triggers_or_next_step(game, "turn_end")


@procedure("turn.clean_up")
def clean_up(game: FairyTale) -> Asking[Procedure]:
    seat, hand = game.turn, game.hand(game.turn)
    if (excess := len(hand) - HAND_LIMIT) > 0:
        slot = Slot("cards", [card.handle for card in hand], excess, excess, "turn.hand_limit")
        offer = game.option("choose", slots=[slot])
        move = yield Decision(seat, "discard", "turn.hand_limit", [offer])
        for card in game.cards(move.all("cards")):
            game.send(card, "graveyard", "turn.hand_limit")
    modifiers.expire(game, game.in_play(), "turn", "turn.clean_up")
    for card in game.in_play():
        game.mark(card, "damage", None, "turn.clean_up")
        game.mark(card, "fresh", None, "turn.clean_up")
        game.mark(card, "activated", None, "turn.once")
    game.set("still_prevented", None, "turn.clean_up")
    for key in ("factor_placed", "abilities_used", "a.triggered", "b.triggered"):
        game.set(key, None, "turn.once")
    defeat.clear_the_field(game)
    game.set("turn", opponent(seat), "turn.order")
    game.set("turn_number", game.number("turn_number") + 1, "turn.order")
    return start_of_turn


PROCEDURES = [set_up, start_of_turn, draw_step, second_build, end_of_turn, clean_up]
